package minesweeper

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/movelist"
	"fairdeal/internal/puzzle"
	"fairdeal/seed"
)

func TestMinesAreUniformOverTheAllowedCells(t *testing.T) {
	const fields, allowed = 5000, 72
	counts := map[puzzle.Cell]float64{}
	for i := range fields {
		field, err := Lay(seed.Candidate("mines", i), Centred(9, 9, 10))
		require.NoError(t, err)
		require.Len(t, field.MineCells(), 10)
		for _, cell := range field.MineCells() {
			require.False(t, min(cell[0], cell[1]) >= 3 && max(cell[0], cell[1]) <= 5, "%v is by the first cell", cell)
			counts[cell]++
		}
	}
	require.Len(t, counts, allowed)
	expected, chiSquared := fields*10.0/allowed, 0.0
	for _, count := range counts {
		chiSquared += (count - expected) * (count - expected) / expected
	}
	assert.Less(t, chiSquared, 113.6, "the 0.1% point for 71 degrees of freedom")
}

func TestPlansThatCannotBeLaidAreRefused(t *testing.T) {
	for plan, want := range map[Plan]string{
		Centred(9, 9, 73): "to 72", Centred(9, 9, -1): "from 0", {9, 9, 78, 0, 0}: "to 77",
		Centred(101, 9, 1): "from 1 to 100", Centred(9, 0, 1): "from 1 to 100", {9, 9, 1, 9, 0}: "off the field",
	} {
		_, err := Lay(0, plan)
		assert.ErrorContains(t, err, want)
	}
	_, err := Lay(0, Centred(9, 9, 72))
	assert.NoError(t, err)
}

// play runs moves on a field of 3 rows and 5 columns, with mines at 0.3 and 2.3 and the first cell at 1.0.
func play(t *testing.T, list string) (*Game, *puzzle.Refusal) {
	field := Field{Plan{5, 3, 2, 1, 0}, make([]bool, 15)}
	field.mined[3], field.mined[13] = true, true
	moves, err := movelist.Parse(strings.Fields(list), ParseMove)
	require.NoError(t, err)
	game := field.Start()
	return game, puzzle.Replay(moves, game.Play)
}

func TestPlay(t *testing.T) {
	for _, test := range []struct {
		name, moves, view string
		won, lost         bool
	}{
		{"zeros flood", "r1.0", "001## 002## 001##", false, false},
		{"a flag stops the flood and a reveal", "f0.0 R1.0 r0.0", "F01## 002## 001##", false, false},
		{"a flag comes off", "r1.0 f0.4 f0.4 f1.1", "001## 002## 001##", false, false},
		{"a chord needs its flags", "r1.0 f0.3 c1.2", "001F# 002## 001##", false, false},
		{"chords win", "r1.0 f0.3 f2.3 c1.2 c1.3", "001F1 00222 001F1", true, false},
		{"a wrong flag loses a chord", "r1.0 f1.3 c0.2", "001*# 002F# 001##", false, true},
		{"a mine loses", "r1.0 r2.3", "001## 002## 001*#", false, true},
	} {
		game, refusal := play(t, test.moves)
		assert.Nil(t, refusal, test.name)
		assert.Equal(t, strings.Fields(test.view), game.View(), test.name)
		assert.Equal(t, [2]bool{test.won, test.lost}, [2]bool{game.Won(), game.Lost()}, test.name)
	}
}

func TestIllegalMoves(t *testing.T) {
	for moves, reason := range map[string]string{"r0.0": "first reveal", "r1.0 r3.0": "rows 0 to 2", "r1.0 r0.3 r0.4": "over"} {
		_, refusal := play(t, moves)
		require.NotNil(t, refusal, moves)
		assert.Equal(t, len(strings.Fields(moves))-1, refusal.Index)
		assert.Contains(t, refusal.Reason, reason)
	}
}

func TestTheLargestFieldFloodsAtOnce(t *testing.T) {
	field, err := Lay(0, Centred(MaxSide, MaxSide, 0))
	require.NoError(t, err)
	game := field.Start()
	require.NoError(t, game.Play(Move{'r', 50, 50}))
	assert.True(t, game.Won())
}

func TestUnreadableMoves(t *testing.T) {
	for _, text := range []string{"", "r", "r3", "x3.4", "r-1.2", "r3.4.5", "r3,4"} {
		_, err := ParseMove(text)
		assert.ErrorContains(t, err, "as in r3.4", text)
	}
}
