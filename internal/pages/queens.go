package pages

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"

	"fairdeal/internal/api"
	"fairdeal/internal/english"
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
	shown := shownBoard{
		Label:   fmt.Sprintf("%d × %[1]d, %s", board.Size, cmp.Or(board.Difficulty, "classic")),
		Promise: "It has exactly one solution.", Menus: queensMenus(board), Rows: queensRows(board.Regions),
		board: board, key: fmt.Sprint("/", board.Size),
	}
	if board.RulesVersion == puzzle.NoGuess {
		shown.Promise = "It has exactly one solution, and needs no guess."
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

func queensMenus(board boards.QueensBoard) []boardMenu {
	graded, size := board.RulesVersion == puzzle.NoGuess, queens.DefaultGradedSize
	if graded {
		size = board.Size
	}
	levels, sizes := boardMenu{"Level", []boardChoice{{Text: "Classic", IsShown: !graded}}}, boardMenu{Name: "Size"}
	for level := queens.Easy; level <= queens.Hard; level++ {
		name := level.String()
		levels.Items = append(levels.Items, boardChoice{english.Capital(name), name == board.Difficulty, gradedQuery(size, name)})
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

func queensRows(board queens.Board) (rows [][]queensCell) {
	lettered := 0 // regions are numbered as they first appear
	for row, regions := range board {
		cells := make([]queensCell, len(regions))
		for col, region := range regions {
			cells[col] = queensCell{
				Region: region, Label: fmt.Sprintf("Row %d, column %d, region %s", row+1, col+1, queens.Letter(region)),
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
