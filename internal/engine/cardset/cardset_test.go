package cardset

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/classic"
)

// Each shift and mask is held against its meaning, spelt out card by card.
func TestSetsMeanWhatTheySay(t *testing.T) {
	deck, random := classic.FreeCell.FreshDeck(), rand.New(rand.NewPCG(1, 1))
	related := func(s Set, relation func(member, c card.Card) bool) (found Set) {
		for _, member := range deck {
			for _, c := range deck {
				if s.Has(Of(member)) && relation(member, c) {
					found |= Of(c).Bit()
				}
			}
		}
		return found
	}
	fits := func(upper, lower card.Card) bool { return upper.Rank()+1 == lower.Rank() && upper.Red() != lower.Red() }
	before := func(a, b card.Card) bool { return a.Suit() == b.Suit() && a.Rank() < b.Rank() }
	for range 200 {
		s := Set(random.Uint64()&random.Uint64()&random.Uint64()) & Deck
		require.Equal(t, related(s, fits), s.Hosts())
		require.Equal(t, related(s, func(m, c card.Card) bool { return fits(c, m) }), s.Guests())
		require.Equal(t, related(s, func(m, c card.Card) bool { return before(c, m) }), s.Below())
		require.Equal(t, related(s, func(m, c card.Card) bool { return before(m, c) && m.Rank()+1 == c.Rank() }), s.Successors())
		require.Equal(t, Deck&^s&^related(s, before), (Deck &^ s).Homeable())
	}
	for _, c := range deck {
		require.Equal(t, c.Suit(), Of(c).Suit())
		require.Equal(t, related(Of(c).Bit(), before), Of(c).Higher())
		require.Equal(t, Of(c).Bit().Below(), Of(c).Lower())
	}
}
