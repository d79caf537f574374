// Package noguess checks the boards of rules version 2 with solvers of its own. They follow docs/puzzles.md by the
// plainest means, and share no code with the generators.
package noguess

import (
	"flag"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/puzzle/minesweeper"
	"fairdeal/internal/puzzle/queens"
	"fairdeal/seed"
)

var seeds = flag.Int("seeds", 12, "the number of boards to check of each kind")

func sample(i int) seed.Seed { return seed.Candidate("no guess", i) }

func TestQueensBoardsHaveTheLevelThatWasAskedFor(t *testing.T) {
	for size := 5; size <= 12; size++ {
		for _, name := range []string{"easy", "medium", "hard"} {
			t.Run(fmt.Sprint(size, "/", name), func(t *testing.T) {
				level, err := queens.ParseLevel(name)
				require.NoError(t, err)
				for i := range *seeds {
					board, err := queens.NewGraded(sample(i), size, level)
					require.NoError(t, err)
					require.Len(t, board, size)
					require.Equal(t, name, grade(board), "seed %s", sample(i))
				}
			})
		}
	}
}

// Version 1 has boards of every level and of none, so this also shows that the checker can tell them apart.
func TestAnalyseGradesAsTheCheckerDoes(t *testing.T) {
	found := map[string]int{}
	const beyondHard = 12507 // such a board is one in thousands
	for i := range 100 + *seeds {
		board, err := queens.New(seed.Seed(beyondHard+i), 8)
		require.NoError(t, err)
		analysis, err := board.Analyse(nil)
		require.NoError(t, err)
		require.Equal(t, grade(board), analysis.Level.String(), "%v", board)
		found[analysis.Level.String()]++
	}
	assert.Len(t, found, 4, found)
}

func requireNoGuess(t *testing.T, plan minesweeper.Plan, seeds int) {
	t.Helper()
	for i := range seeds {
		field, err := minesweeper.LayNoGuess(sample(i), plan)
		require.NoError(t, err, "%+v, seed %s", plan, sample(i))
		require.Len(t, field.MineCells(), plan.Mines)
		require.Equal(t, "cleared", sweep(field), "%+v, seed %s", plan, sample(i))
	}
}

func TestTheClassicFieldsNeedNoGuess(t *testing.T) {
	for _, size := range [][3]int{{9, 9, 10}, {16, 16, 40}, {30, 16, 99}} {
		requireNoGuess(t, minesweeper.Centred(size[0], size[1], size[2]), max(*seeds, 50))
	}
}

func TestFieldsAtTheBoundsNeedNoGuess(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {5, 6}, {7, 7}, {10, 5}, {100, 5}, {5, 100}, {30, 16}} {
		width, height := size[0], size[1]
		for _, mines := range []int{(width*height + 24) / 25, width * height / 4} {
			for _, first := range [][2]int{{0, 0}, {1, 1}, {height / 2, width - 1}, {height / 2, width / 2}} {
				requireNoGuess(t, minesweeper.Plan{Width: width, Height: height, Mines: mines, Row: first[0], Col: first[1]}, 1+*seeds/10)
			}
		}
	}
	requireNoGuess(t, minesweeper.Centred(100, 100, 2500), 1+*seeds/200)
}

// Version 1 has fields of each outcome, so this also shows that the checker can fail.
func TestHintsGiveACellAwayJustWhereTheCheckerSticks(t *testing.T) {
	found := map[string]int{}
	for i := range 300 + *seeds {
		field, err := minesweeper.Lay(sample(i), minesweeper.Centred(7, 6, 1+i%12))
		require.NoError(t, err)
		game, hinted := field.Start(), "cleared"
		for count := 0; !game.Won(); count++ {
			hint := game.Hint()
			for _, cell := range hint.Cells {
				if !game.Won() {
					require.NoError(t, game.Play(minesweeper.Move{Action: hint.Action[0], Row: cell[0], Col: cell[1]}))
				}
			}
			if hint.Rule == "giveaway" {
				hinted = "stuck"
			} else if count == 0 && game.Won() {
				hinted = "won at once"
			}
		}
		require.Equal(t, sweep(field), hinted, "%+v, seed %s", field.Plan, sample(i))
		found[hinted]++
	}
	assert.Len(t, found, 3, found)
}
