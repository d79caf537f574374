package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/minesweeper"
)

// The marks of a field's cells, in lower case. A field of 0 and 1 alone has its mines at the ones.
var (
	mineMarks = []string{"*", "x", "m", "b", "9", "-1", "true", "💣"}
	safeMarks = []string{".", "-", "_", "·", "false", "0", "1", "2", "3", "4", "5", "6", "7", "8", "⬜"}
)

const firstMark = "o"

// A fieldFile is a field as the API writes one.
type fieldFile struct {
	Width, Height int
	Row, Col      *int
	MineCells     [][]int `json:"mine_cells"`
}

// MinesweeperField reads a field: the API's JSON, or rows of marks. The first cell is at the row and column that are
// given, or else where the file says, or else at minesweeper.Opening.
func MinesweeperField(text string, row, col *int) (minesweeper.Field, error) {
	var file fieldFile
	var err error
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		if err = decodeJSON(text, &file); err == nil && file.MineCells == nil {
			err = errors.New(`the JSON has no "mine_cells": give them with "width" and "height", or give rows with * for a mine`)
		}
	} else {
		err = file.readRows(text)
	}
	if err != nil {
		return minesweeper.Field{}, err
	}
	mines := make([]puzzle.Cell, len(file.MineCells))
	for i, mine := range file.MineCells {
		if len(mine) != 2 {
			return minesweeper.Field{}, fmt.Errorf("mine_cells[%d] is not a cell: write [row, col]", i)
		}
		mines[i] = puzzle.Cell(mine)
	}
	first := minesweeper.Opening(file.Width, file.Height, mines)
	plan := minesweeper.Plan{Width: file.Width, Height: file.Height, Row: *cmp.Or(row, file.Row, &first[0]), Col: *cmp.Or(col, file.Col, &first[1])}
	return minesweeper.FieldOf(plan, mines)
}

// fieldSize is a size, and perhaps a count of mines: "9 9 10", or "30x16".
var fieldSize = pattern(`^\s*([2-9]|\d\d+)\s*[x×, ]\s*([2-9]|\d\d+)([, ]+\d+)?\s*$`)

var commentLine = pattern(`^\s*#\s*\pL\pL`)

// isFieldTitle takes a line above the field for a title if it has a word that is no row of marks, or is the size.
func isFieldTitle(line string) bool {
	return fieldSize().MatchString(line) || slices.ContainsFunc(plainWord().FindAllString(line, -1), func(word string) bool {
		return strings.Trim(word, " *.,;-_01xmbo") != "" && !strings.Contains(word, "true") && !strings.Contains(word, "false")
	})
}

func (f *fieldFile) readRows(text string) error {
	if strings.HasPrefix(strings.TrimSpace(text), "[") && json.Valid([]byte(text)) {
		text = strings.ReplaceAll(strings.Join(strings.Fields(text), ""), "],", "\n")
	}
	var rows []gridRow
	for i, l := range strings.Split(strings.ToLower(text), "\n") { // not lines, for which a # in a row would be a comment
		if cells := splitRow(l); len(cells) > 0 && (rows != nil || !isFieldTitle(l)) && !commentLine().MatchString(l) {
			rows = append(rows, gridRow{fmt.Sprintf("line %d", i+1), cells})
		}
	}
	if rows == nil {
		return errors.New("it has no field: give a line for each row, with * for a mine and . for any other cell")
	}
	f.Width, f.Height = len(rows[0].cells), len(rows)
	isBinary := !slices.ContainsFunc(rows, func(row gridRow) bool { return strings.Trim(strings.Join(row.cells, ""), "01o") != "" })
	for r, row := range rows {
		if len(row.cells) != f.Width {
			return fmt.Errorf("%s: it has %d cells, and the first row has %d: give every row as many", row.place, len(row.cells), f.Width)
		}
		for c, mark := range row.cells {
			switch {
			case slices.Contains(mineMarks, mark), isBinary && mark == "1":
				f.MineCells = append(f.MineCells, []int{r, c})
			case mark == firstMark && f.Row == nil:
				f.Row, f.Col = &r, &c
			case !slices.Contains(safeMarks, mark):
				return fmt.Errorf("%s: %.20q is no cell: write * for a mine, o once for the first cell, and . for any other", row.place, mark)
			}
		}
	}
	return nil
}
