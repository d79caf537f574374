package puzzles

import (
	"slices"

	"fairdeal/internal/api"
	"fairdeal/internal/movelist"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
	"fairdeal/internal/puzzle/minesweeper"
)

// A MinesweeperBody is the moves on a field.
type MinesweeperBody struct {
	Moves     movelist.List `json:"moves" doc:"r3.4 reveals row 3, column 4; f3.4 flags or unflags it; c3.4 chords."`
	MineCells []puzzle.Cell `json:"mine_cells,omitempty" maxItems:"10000" doc:"Not needed. Any but the seed's own are refused."`
}

// A MinesweeperState is a game after some moves.
type MinesweeperState struct {
	RulesVersion int             `json:"rules_version" doc:"Of the field that was played."`
	Result       string          `json:"result" doc:"won, lost, incomplete or illegal."`
	MovesPlayed  int             `json:"moves_played"`
	View         []string        `json:"view" doc:"What the player sees, a string a row: # hidden, F a flag, 0 to 8, or * a mine that went off."`
	Illegal      *puzzle.Refusal `json:"illegal,omitempty"`
}

func minesweeperRoutes() []api.Route {
	k := kind[boards.MinesweeperOptions, boards.MinesweeperBoard]{puzzle.Minesweeper, "Minesweeper", true}
	return append(k.boardRoutes(), playRoute(k, "replay", "What the player sees after some moves", `{"moves": ["r4.4"]}`, replayMinesweeper))
}

func replayMinesweeper(origin boards.Origin, options boards.MinesweeperOptions, body MinesweeperBody) (MinesweeperState, error) {
	moves, err := movelist.Parse(body.Moves, minesweeper.ParseMove)
	if err != nil {
		return MinesweeperState{}, err
	}
	field, err := options.Field(origin)
	if err != nil {
		return MinesweeperState{}, err
	}
	slices.SortFunc(body.MineCells, func(a, b puzzle.Cell) int { return slices.Compare(a[:], b[:]) })
	if err := api.CheckEcho("mine_cells", body.MineCells, field.MineCells()); err != nil {
		return MinesweeperState{}, err
	}
	state := playMinesweeper(field, moves)
	if state.RulesVersion = options.Version(); options.RulesVersion == nil && state.Result != "won" {
		options.RulesVersion = new(puzzle.NoGuess)
		if other, err := options.Field(origin); err == nil && playMinesweeper(other, moves).Result == "won" {
			return MinesweeperState{}, errMeantVersion2
		}
	}
	return state, nil
}

func playMinesweeper(field minesweeper.Field, moves []minesweeper.Move) MinesweeperState {
	game := field.Start()
	state := MinesweeperState{Result: "incomplete", MovesPlayed: len(moves), Illegal: puzzle.Replay(moves, game.Play)}
	switch state.View = game.View(); {
	case state.Illegal != nil:
		state.Result, state.MovesPlayed = "illegal", state.Illegal.Index
	case game.Won():
		state.Result = "won"
	case game.Lost():
		state.Result = "lost"
	}
	return state
}
