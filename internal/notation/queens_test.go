package notation

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/puzzle/queens"
)

const cleanQueens = "R R G G\nR B B G\nR B Y G\nY Y Y G\n"

var queensForms = []string{
	"RRGG\nRBBG\nRBYG\nYYYG",
	"Queens #212, by me\n\n" + cleanQueens + "# solved in 1:02",
	"4\n3344\n3114\n3124\n2224",
	"r,r,g,g,,\nr,b,b,g,,\nr,b,y,g,,\ny,y,y,g,,\n,,,,,",
	`"10";"10";"2";"2"` + "\n10; 3; 3; 2\n10;03;4.0;2\n4;4;4;2",
	"| R | R | G | G |\n|---|---|---|---|\n| R | B | B | G |\n| R | B | Y | G |\n| Y | Y | Y | G |",
	"red red green green\nred blue blue green\nred blue yellow green\nyellow yellow yellow green",
	"🟥🟥🟩🟩\n🟥⬜️⬜️🟩\n🟥⬜️🟨🟩\n🟨🟨🟨🟩",
	"[\n ['R', 'R', 'G', 'G'],\n ['R', 'B', 'B', 'G'],\n ['R', 'B', 'Y', 'G'],\n ['Y', 'Y', 'Y', 'G'],\n]",
	`[[1,1,0,0],[1,2,2,0],[1,2,3,0],[3,3,3,0]]`,
	`{"size": 4, "regions": [[1,1,0,0],[1,2,2.0,0],[1,"2",3,0],[3,3,3,0]]}`,
	`{"regions": ["RRGG", "RBBG", "R B Y G", "yyyg"]}`,
	`{"gridSize": 4, "board": [[0, 0, 1, 1], [0, 2, 2, 1], [0, 2, 3, 1], [3, 3, 3, 1]], "solution": [0, 1]}`,
	`{"cells": ["RRGG", "RBBG", "RBYG", "YYYG"]}`,
	"RRGG|RBBG|RBYG|YYYG", "Level 3\nRRGG/RBBG/RBYG/YYYG", "RRGGRBBGRBYGYYYG", "1,1,0,0;1,2,2,0;1,2,3,0;3,3,3,0",
}

func TestAQueensBoardReadsTheSameInEveryForm(t *testing.T) {
	want := queens.Board{{0, 0, 1, 1}, {0, 2, 2, 1}, {0, 2, 3, 1}, {3, 3, 3, 1}}
	for name, saved := range asSaved(t, cleanQueens) {
		text, err := ReadText(strings.NewReader(saved))
		require.NoError(t, err, name)
		board, names, err := QueensBoard(text)
		require.NoError(t, err, name)
		assert.Equal(t, want, board, name)
		assert.Equal(t, []string{"R", "G", "B", "Y"}, names, name)
	}
	for _, text := range queensForms {
		board, _, err := QueensBoard(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, board, text)
	}
}

func TestAFaultyQueensBoardIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "no board",
		`{"board": []}`:                    `JSON with "regions"`,
		"{\n\"regions\": [}":               "line 2: the JSON is broken",
		`{"regions": [[0, null], [0, 1]]}`: "regions[0]: a cell is neither",
		`{"regions": [0, 0, 1, 1]}`:        "regions[0] is not a row",
		"AAB\nAB\nCCC":                     "line 2: it has 2 cells, and the board has 3 rows",
		"Mine\nAAB\nAB\nCCC":               "line 3: it has 2 cells",
		"AAB\nABB\nCCC\nCCC":               "line 1: it has 3 cells, and the board has 4 rows",
		"RRGG|RBB|RBYG|YYYG":               "row 2: it has 3 cells",
		"A,A,B\nA,,B\nC,C,C":               `line 2: "" names no region`,
		"AAB\nA.B\nCCC":                    `line 2: "." names no region`,
		"AAB\nADB\nCCC":                    "this has 4 (A B D C)",
		"AAB\nABB\nAAA":                    "this has 2 (A B)",
		cleanQueens + "7":                  "the board has 5 rows",
		cleanQueens + cleanQueens:          "the board has 8 rows",
		strings.Repeat("A\n", 20):          "at most 19",
	} {
		_, _, err := QueensBoard(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func FuzzQueensBoard(f *testing.F) {
	for _, text := range queensForms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		board, names, err := QueensBoard(text)
		if err != nil {
			assert.Less(t, len(err.Error()), 1000)
			return
		}
		require.Len(t, names, len(board))
		if len(board) <= queens.MaxGradedSize { // a larger one may be too hard to count
			analysis, err := board.Analyse(names)
			require.NoError(t, err)
			assert.True(t, analysis.Level == queens.Ungraded || analysis.Solutions == 1)
		}
	})
}
