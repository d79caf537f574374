package solitaire_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// firstDaily has TS, QS, 3S, 8C, JH, 7C and 2S on top. Its stock begins AS 5D KS 6C 9D AC, and pile 7 has 2D and 5S
// under its top card.
func firstDaily(t *testing.T, v *solitaire.Variant) *solitaire.Position {
	code, err := seed.Parse("3J6N7J40TQETT")
	require.NoError(t, err)
	return v.Opening(code)
}

func TestKlondikeScores(t *testing.T) {
	const opening = "draw w-f t7-f t7-t3 t5-t2 t1-t2 draw draw w-t1 " // 10, 15, 5, 5, 0 and 5 points
	draws := func(count int) string { return strings.Repeat("draw ", count) }
	for _, c := range []struct {
		variant               *solitaire.Variant
		line                  string
		standard, vegas, home int
	}{
		{classic.KlondikeTurn1, "", 0, -52, 0},
		{classic.KlondikeTurn1, opening, 40, -42, 2},
		{classic.KlondikeTurn1, opening + draws(21), 40, -42, 2},
		{classic.KlondikeTurn1, opening + draws(22), 0, -42, 2},                               // 100 off, but never below 0
		{classic.KlondikeTurn1, "draw w-f t7-f t5-t2 fs-t5", 15, -47, 1},                      // onto the 3D that t5-t2 turns up
		{classic.KlondikeTurn3, "t5-t2 t7-t5 t7-t3 t1-t2 draw w-t1 " + draws(17), 20, -52, 0}, // two free recycles
		{classic.KlondikeTurn3, "t5-t2 t7-t5 t7-t3 t1-t2 draw w-t1 " + draws(25), 20, -52, 0},
		{classic.KlondikeTurn3, "t5-t2 t7-t5 t7-t3 t1-t2 draw w-t1 " + draws(26), 0, -52, 0},
	} {
		a := firstDaily(t, c.variant).ReplayScored(moves(t, c.line))
		require.Nil(t, a.Illegal, c.line)
		assert.Equal(t, []int{c.standard, c.vegas, c.home}, []int{*a.Scores.Standard, *a.Scores.Vegas, *a.CardsHome}, c.line)
	}
	assert.Equal(t, -104, *classic.KlondikeDouble.Opening(1).ReplayScored(nil).Scores.Vegas)
}

func TestSpiderScoresEachMoveAndRun(t *testing.T) {
	entry, proof := storedWin(t, classic.Spider2Suit, 0)
	a := entry.Opening().ReplayScored(proof)
	assert.Equal(t, solitaire.Scores{Standard: new(500 - len(proof) + 800)}, a.Scores)
	assert.Nil(t, a.CardsHome)
}

func TestAGameInProgressHasNoStandardScore(t *testing.T) {
	p := firstDaily(t, classic.KlondikeTurn1)
	p.Replay(moves(t, "draw w-f"))
	assert.Equal(t, solitaire.Scores{Vegas: new(-42)}, p.ReplayScored(moves(t, "t7-f")).Scores)
	assert.Zero(t, solitaire.MicrosoftDeal(1).Opening().ReplayScored(nil).Scores)
}

func TestGamesThatClearTheTableHaveScores(t *testing.T) {
	entry, proof := storedWin(t, classic.Pyramid, 0)
	r := entry.Opening().ReplayScored(proof)
	assert.Equal(t, 28*5-10*(r.StockPasses-1)+100, *r.Scores.Standard)

	entry, proof = storedWin(t, classic.TriPeaks, 0)
	want, streak := 3*15, 0
	for _, move := range proof {
		if streak++; move == solitaire.Draw {
			want, streak = want-5, 0
		}
		want += streak
	}
	assert.Equal(t, want, *entry.Opening().ReplayScored(proof).Scores.Standard)

	golf, err := everyVariant(t).Find("golf", "")
	require.NoError(t, err)
	code, err := seed.Parse("0049875TJ66MY") // 2S is on the waste, AH on pile 6, and KH is drawn next
	require.NoError(t, err)
	assert.Equal(t, 34, *golf.Opening(code).ReplayScored(moves(t, "t6-w draw")).Scores.Standard)
}
