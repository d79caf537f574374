package puzzles

import (
	"slices"

	"fairdeal/internal/api"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
	"fairdeal/internal/puzzle/queens"
)

// A QueensBody is a placing of queens.
type QueensBody struct {
	Queens  []puzzle.Cell `json:"queens" maxItems:"100" doc:"Each as [row, col], from 0."`
	Regions queens.Board  `json:"regions,omitempty" maxItems:"12" doc:"Not needed. Any but the seed's own are refused."`
}

// A QueensVerdict says whether queens solve a board.
type QueensVerdict struct {
	RulesVersion int             `json:"rules_version" doc:"Of the board that was checked."`
	Solved       bool            `json:"solved"`
	BrokenRules  []queens.Breach `json:"broken_rules"`
}

func queensRoutes() []api.Route {
	k := kind[boards.QueensOptions, boards.QueensBoard]{puzzle.Queens, "Queens", true}
	return append(k.boardRoutes(), playRoute(k, "check", "Check a placing of queens", `{"size": 7, "queens": [[0, 0], [1, 1]]}`, checkQueens))
}

func checkQueens(origin boards.Origin, options boards.QueensOptions, body QueensBody) (QueensVerdict, error) {
	board, err := options.Board(origin)
	if err != nil {
		return QueensVerdict{}, err
	}
	if err := api.CheckEcho("regions", body.Regions, board.Regions); err != nil {
		return QueensVerdict{}, err
	}
	breaches, err := board.Regions.Check(body.Queens)
	solved := err == nil && len(breaches) == 0
	if !solved && options.RulesVersion == nil && solvesVersion2(origin, body.Queens) {
		return QueensVerdict{}, errMeantVersion2
	}
	return QueensVerdict{options.Version(), solved, append([]queens.Breach{}, breaches...)}, err
}

// solvesVersion2 makes boards only for queens that break no rule but that of the regions.
func solvesVersion2(origin boards.Origin, placed []puzzle.Cell) bool {
	stripes := make(queens.Board, len(placed))
	for row := range stripes {
		stripes[row] = slices.Repeat([]int{row}, len(placed))
	}
	solves := func(board queens.Board) bool {
		breaches, err := board.Check(placed)
		return err == nil && len(breaches) == 0
	}
	for level := queens.Easy; level <= queens.Hard && solves(stripes); level++ {
		if board, err := queens.NewGraded(origin.Seed, len(placed), level); err == nil && solves(board) {
			return true
		}
	}
	return false
}
