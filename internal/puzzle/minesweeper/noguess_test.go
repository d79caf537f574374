package minesweeper

import (
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/puzzle"
	"fairdeal/seed"
)

func TestFieldsPastTheBoundsOfVersion2AreRefused(t *testing.T) {
	for plan, want := range map[Plan]string{
		Centred(9, 9, 3): "from 4 to 20", Centred(9, 9, 21): "from 4 to 20", Centred(30, 16, 121): "from 20 to 120",
		Centred(4, 9, 5): "from 5 to 100", Centred(9, 101, 99): "from 5 to 100", {9, 9, 10, 9, 0}: "off the field",
	} {
		_, err := LayNoGuess(0, plan)
		assert.ErrorContains(t, err, want)
	}
}

func TestTheWorkOnAFieldIsBounded(t *testing.T) {
	_, err := layNoGuess(new(seed.Seed(0).Stream()), Centred(20, 2, 20), 10)
	assert.ErrorContains(t, err, "try another seed")
}

// The smallest fields have the fewest layouts that will do, so every plan of theirs is tried.
func TestEverySmallPlanHasAField(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {6, 5}, {6, 6}, {7, 5}} {
		least, most := Centred(size[0], size[1], 0).mineRange()
		for mines := least; mines <= most; mines++ {
			for first := range size[0] * size[1] {
				plan := Plan{size[0], size[1], mines, first / size[0], first % size[0]}
				_, err := layNoGuess(new(seed.Seed(first).Stream()), plan, maxPasses/5)
				require.NoError(t, err, plan)
			}
		}
	}
}

// followHints wins a game, and returns its hints.
func followHints(t *testing.T, game *Game) (hints []puzzle.Step) {
	for hint := game.Hint(); hint != nil; hint = game.Hint() {
		hints = append(hints, *hint)
		require.Less(t, len(hints), 2*len(game.view), "the hints circle")
		action := map[puzzle.Action]byte{puzzle.Reveal: 'r', puzzle.Flag: 'f', puzzle.Unmark: 'f'}[hint.Action]
		for _, cell := range hint.Cells {
			require.Equal(t, hint.Action == puzzle.Flag, game.mined[cell[0]*game.Width+cell[1]], hint)
			if !game.Won() {
				require.NoError(t, game.Play(Move{action, cell[0], cell[1]}))
			}
		}
	}
	require.True(t, game.Won())
	return hints
}

func TestHintsAloneClearAFieldOfVersion2(t *testing.T) {
	for i := range 20 {
		field, err := LayNoGuess(seed.Seed(i), Centred(30, 16, 99))
		require.NoError(t, err)
		assert.False(t, slices.ContainsFunc(followHints(t, field.Start()), func(s puzzle.Step) bool { return s.Rule == puzzle.Giveaway }))
	}
}

func TestAWrongFlagComesFirst(t *testing.T) {
	field, err := LayNoGuess(0, Centred(9, 9, 10))
	require.NoError(t, err)
	game, mine := field.Start(), field.MineCells()[0]
	require.Nil(t, puzzle.Replay([]Move{{'f', mine[0], mine[1]}, {'f', 3, 4}, {'r', 4, 4}}, game.Play))
	hints := followHints(t, game)
	assert.Equal(t, puzzle.Step{
		Rule: puzzle.Mistake, Action: puzzle.Unmark, Cells: []puzzle.Cell{{3, 4}}, Clues: []puzzle.Cell{},
		Reason: "The flag at row 4, column 5 is wrong: that cell has no mine.", Message: hints[0].Message,
	}, hints[0])
	assert.NotEqual(t, puzzle.Mistake, hints[1].Rule)
}

func TestEachWordingOfAHint(t *testing.T) {
	place, reasons := regexp.MustCompile(`row \d+, column \d+`), map[string]bool{}
	for i := range 300 {
		field, err := Lay(seed.Seed(i), Centred(7, 7, 10))
		require.NoError(t, err)
		for _, hint := range followHints(t, field.Start()) {
			reasons[hint.Rule+" "+string(hint.Action)+": "+place.ReplaceAllString(hint.Reason, "X")] = true
		}
	}
	for _, want := range []string{
		"start reveal: Start at X, which has no mine in or round it.",
		"one_number reveal: The 1 at X has no mine left to find, so its other hidden neighbours are safe.",
		"one_number flag: The 3 at X needs 2 more mines and has just 2 hidden neighbours, so those are mines.",
		"two_numbers reveal: The 1 at X needs 1 mine, and all its hidden neighbours touch the 1 at X. " +
			"That number needs no more than this, so its other hidden neighbour is safe.",
		"two_numbers reveal: The 2 at X needs 2 mines, and has room for only 1 away from the 1 at X. " +
			"So they share 1, which is all that the second needs, and its other hidden neighbour is safe.",
		"two_numbers flag: The 2 at X needs 2 mines, and the cells that it shares with the 1 at X hold only 1. " +
			"So its other hidden neighbour is a mine.",
		"total reveal: Every mine is flagged, so all the hidden cells are safe.",
		"total reveal: The 2 at X needs 1 more mine, and the field has no others left. So every hidden cell that does not touch it is safe.",
		"total flag: The 2 at X needs 1 more mine, and the field has 2 left. That leaves a mine for each hidden cell that does not touch it.",
		"giveaway reveal: No number, pair of numbers or count of mines settles a cell here. To spare you a guess: X is safe.",
	} {
		assert.True(t, reasons[want], want)
	}
}
