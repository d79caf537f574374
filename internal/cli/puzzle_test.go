package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestABoardThatIsPrintedReadsBackAtItsLevel(t *testing.T) {
	for _, level := range []string{"easy", "medium", "hard"} {
		for _, format := range []string{"", " --json"} {
			board := succeed(t, "puzzle queens --rules-version 2 --difficulty "+level+format, "")
			report := objects(t, succeed(t, "puzzle queens --board - --json", board))[0]
			assert.Equal(t, []any{8.0, 1.0, level}, []any{report["size"], report["solutions"], report["difficulty"]})
			assert.Len(t, report["queens"], 8)
			assert.Regexp(t, `^8 × 8: one solution, `+level+`\n1\. (?s:.*)\nThe queens are at( r\dc\d){8}\.\n$`, succeed(t, "puzzle queens --board -", board))
		}
	}
}

func TestABoardWithoutOneSolutionHasNoDifficulty(t *testing.T) {
	const stripes = "AAAA\nBBBB\nCCCC\nDDDD"
	assert.Regexp(t, "^4 × 4: more than one solution\n", succeed(t, "puzzle queens --board -", stripes))
	assert.Contains(t, succeed(t, "puzzle queens --board - --json", stripes), `"solutions":2,"difficulty":null,"steps":[`)
	assert.Contains(t, succeed(t, "puzzle queens --board - --json", "AB\nAB"), `"solutions":0,"difficulty":null,"steps":[`)
}

func TestOtherPeoplesQueensBoardsAreSolved(t *testing.T) {
	for _, file := range []string{"queens-board-key.json", "queens-one-line.txt"} {
		report := objects(t, succeed(t, "puzzle queens --json --board testdata/"+file, ""))[0]
		assert.Equal(t, []any{4.0, 1.0}, []any{report["size"], report["solutions"]}, file)
	}
	// Each row but the last has a region of one cell, a knight's move from the one before.
	for _, size := range []int{17, 18, 19} {
		var board string
		var queens []any
		for row := range size {
			cells, col := []byte(strings.Repeat("Z", size)), (2*row+1)%(size|1)
			if row < size-1 {
				cells[col] = byte('A' + row)
			}
			board, queens = board+string(cells)+"\n", append(queens, []any{float64(row), float64(col)})
		}
		assert.Equal(t, queens, objects(t, succeed(t, "puzzle queens --board - --json", board))[0]["queens"])
	}
}

func TestAnyonesFieldIsSolved(t *testing.T) {
	for _, format := range []string{"", " --json"} {
		field := succeed(t, "puzzle minesweeper --rules-version 2 0049875TJ66MY --row 1 --col 2"+format, "")
		assert.Contains(t, succeed(t, "puzzle minesweeper --board - --json", field), `{"width":9,"height":9,"mines":10,"row":1,"col":2,"guesses":0,`)
	}
	assert.Regexp(t, `^2 × 2, 1 mine: the deductions stick 2 times\n1\. Start at row 1, column 2, which has no mine\.\n   Open r1c2\.`,
		succeed(t, "puzzle minesweeper --board - --row 0 --col 1", "*.\n.."))
}
