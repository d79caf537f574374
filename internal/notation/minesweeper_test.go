package notation

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/minesweeper"
)

const cleanField = "* . . .\n. . . .\n. * . .\n"

var fieldForms = []string{
	"*...\n....\n.*..", "X100\n2210\n1M10", "1,0,0,0\n0,0,0,0\n0,1,0,0", "[[1,0,0,0],\n[0,0,0,0],[0,1,0,0]]", "4 3 2\n*---\n----\n-*--",
	"minesweeper: 0049875TJ66MY\n* . o .\n. . . .\n. * . .\n# by me", "💣⬜️⬜️⬜️\n⬜️⬜️⬜️⬜️\n⬜️💣⬜️⬜️",
	`{"width": 4, "height": 3, "mine_cells": [[2, 1], [0, 0]]}`,
}

func TestAFieldReadsTheSameInEveryForm(t *testing.T) {
	forms := fieldForms
	for _, saved := range asSaved(t, cleanField) {
		forms = append(forms, read(t, saved))
	}
	for _, text := range forms {
		field, err := MinesweeperField(text, nil, nil)
		require.NoError(t, err, text)
		assert.Equal(t, minesweeper.Plan{Width: 4, Height: 3, Mines: 2, Row: 0, Col: 2}, field.Plan, text)
		assert.Equal(t, []puzzle.Cell{{0, 0}, {2, 1}}, field.MineCells(), text)
	}
}

func TestAFaultyFieldIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "no field",
		"*..\n.#.\n...":                    `line 2: "#" is no cell`,
		"*..\n..":                          "line 2: it has 2 cells",
		"o.o\n*..":                         "o once",
		"**\n**":                           "not at the first cell",
		strings.Repeat(".\n", 101):         "from 1 to 100",
		`{"mines": 3}`:                     `no "mine_cells"`,
		`{"width": 3, "mine_cells": [[]]}`: "mine_cells[0] is not a cell",
	} {
		_, err := MinesweeperField(text, nil, nil)
		assert.ErrorContains(t, err, want, text)
	}
}

func FuzzMinesweeperField(f *testing.F) {
	for _, text := range fieldForms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		field, err := MinesweeperField(text, nil, nil)
		if err != nil {
			assert.Less(t, len(err.Error()), 1000)
		} else if field.Width*field.Height <= 400 {
			assert.Equal(t, minesweeper.Start, field.Steps()[0].Rule)
		}
	})
}
