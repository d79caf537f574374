package solitaire

import (
	"regexp"
	"strings"
	"testing"

	"fairdeal/internal/movelist"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestIllegalMovesSayWhy(t *testing.T) {
	// Microsoft deal 1 has 6S, 9C, 2H, 6H, 6C, 3D, 8C and TC on top.
	for moves, reason := range map[string]string{
		"t1-f":        "the 6 of spades cannot go to a foundation until one shows the 5 of spades",
		"t1-t2":       "the 6 of spades cannot go on the 9 of clubs: piles build down, one rank at a time",
		"t2-t8":       "the 9 of clubs cannot go on the 10 of clubs: colours must alternate",
		"t1-c1 t2-c1": "cell 1 already holds the 6 of spades",
		"t9-c1":       "there is no pile 9: this game has 8",
		"draw":        "this game has no stock to draw from",
	} {
		line, err := ParseMoves(movelist.Split(moves))
		require.NoError(t, err)
		assert.Equal(t, reason, MicrosoftDeal(1).Opening().Replay(line).Illegal.Reason)
	}
}

// FuzzMoves holds the reader to the notation's grammar, and every game to playing any readable move safely.
func FuzzMoves(f *testing.F) {
	grammar := regexp.MustCompile(`^(draw|([tcpr][1-9]\d?|w|s|f[cdhs])-([tcpr][1-9]\d?|w|s|f)(x[1-9]\d?)?)$`)
	for _, text := range []string{"draw DRAW w-f", "t3-t5x4,t99-c1", "fh-t1 s-w p28-p27", "t0-t1 t1-t2x0 t1-fs"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, v := range Variants() {
			p := v.Opening(0)
			for _, word := range movelist.Split(text) {
				move, err := ParseMove(word)
				require.Equal(t, grammar.MatchString(strings.ToLower(word)), err == nil, word)
				if before := p.Clone(); err == nil && p.Play(move) != nil {
					require.Equal(t, before.Snapshot(), p.Snapshot(), "an illegal move changed the position")
				}
			}
		}
	})
}
