package pages

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"

	"fairdeal/internal/api"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
	"fairdeal/internal/puzzle/queens"
)

// showQueens keeps the board of rules version 1 for an address with no options.
func showQueens(r *api.Request, origin boards.Origin) (shownBoard, error) {
	options, err := api.Bind[boards.QueensOptions](r)
	if err != nil {
		return shownBoard{}, err
	}
	if options.Size != nil || options.Difficulty != "" {
		preferNoGuess(&options.PuzzleRules)
	}
	board, err := options.Board(origin)
	w := wordingOf(r)
	shown := shownBoard{
		Label:   w.list([]string{w.say("choice.size.count", "count", board.Size), w.level(cmp.Or(board.Difficulty, "classic"))}),
		Promise: w.say("board.promise.one"), Menus: queensMenus(w, board), Rows: queensRows(w, board.Regions),
		board: board, key: fmt.Sprint("/", board.Size),
	}
	if board.RulesVersion == puzzle.NoGuess {
		shown.Promise = w.say("board.promise.one_no_guess")
		shown.key, shown.query = shown.key+"/v2/"+board.Difficulty, gradedQuery(board.Size, board.Difficulty)
	} else if board.Size != queens.DefaultSize {
		shown.query = url.Values{"rules_version": {"1"}, "size": {strconv.Itoa(board.Size)}}
	}
	return shown, err
}

// gradedQuery always has the level, which is what tells it from the classic board's.
func gradedQuery(size int, level string) url.Values {
	query := url.Values{"difficulty": {level}}
	setUnless(query, "size", size, queens.DefaultGradedSize)
	return query
}

func queensMenus(w wording, board boards.QueensBoard) []boardMenu {
	graded, size := board.RulesVersion == puzzle.NoGuess, queens.DefaultGradedSize
	if graded {
		size = board.Size
	}
	levels := boardMenu{w.say("menu.level"), []boardChoice{{Text: capital(w.level("classic")), IsShown: !graded}}}
	sizes := boardMenu{Name: w.say("menu.size")}
	for level := queens.Easy; level <= queens.Hard; level++ {
		name := level.String()
		levels.Items = append(levels.Items, boardChoice{capital(w.level(name)), name == board.Difficulty, gradedQuery(size, name)})
	}
	for other := queens.MinSize; other <= queens.MaxGradedSize; other++ {
		query := gradedQuery(other, cmp.Or(board.Difficulty, queens.Medium.String()))
		sizes.Items = append(sizes.Items, boardChoice{strconv.Itoa(other), graded && other == size, query})
	}
	return []boardMenu{levels, sizes}
}

// A queensCell shows its region by walls as well as by colour. A region's first cell has its letter.
type queensCell struct {
	Region              int
	Letter, Label       string
	WallAbove, WallLeft bool
}

func queensRows(w wording, board queens.Board) (rows [][]queensCell) {
	lettered := 0 // regions are numbered as they first appear
	for row, regions := range board {
		cells := make([]queensCell, len(regions))
		for col, region := range regions {
			cells[col] = queensCell{
				Region: region, Label: w.say("grid.region_cell", "row", row+1, "column", col+1, "region", queens.Letter(region)),
				WallAbove: row > 0 && board[row-1][col] != region, WallLeft: col > 0 && regions[col-1] != region,
			}
			if region == lettered {
				cells[col].Letter = queens.Letter(region)
				lettered++
			}
		}
		rows = append(rows, cells)
	}
	return rows
}
