package spider

import (
	"math/bits"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// A census has the facts about a view that hold throughout a search.
type census struct {
	density [16]uint8 // by rank: how common it is among the unseen cards
	supply  [16]uint8 // by rank: how many more hosts than cards are face up
	gap     [4]uint8  // by suit: the ranks of which no card is face up
	fixed   [2]int    // features of the whole table
}

func (c *census) take(tableau []solitaire.Pile, unseen []card.Card) {
	var up, hidden [16]int
	var faces uint64
	for _, pile := range tableau {
		for _, f := range pile.Cards[pile.FaceDown:] {
			up[f.Rank()]++
			faces |= bit(f)
		}
	}
	for _, f := range unseen {
		hidden[f.Rank()]++
	}
	surplus := 0
	for rank := card.Ace; rank <= card.King; rank++ {
		// A rank with just its share of the unseen cards comes to 2.5, which is rounded up.
		c.density[rank] = uint8(min((hidden[rank]*fullRun*5/2+len(unseen)-1)/max(len(unseen), 1), densities-1))
		if c.supply[rank] = supplies / 2; rank < card.King {
			c.supply[rank] = uint8(min(max(up[rank+1]-up[rank]+supplies/2, 0), supplies-1))
			surplus += max(up[rank]-up[rank+1], 0)
		}
	}
	least, next := fullRun, fullRun
	for suit := range c.gap {
		missing := fullRun - bits.OnesCount64(faces>>suit&clubs)
		c.gap[suit] = uint8(min(missing, gaps-1))
		least, next = min(least, missing), min(next, max(least, missing))
	}
	c.fixed = [2]int{imbalance + min(surplus, 23), suitGap + min(least, 5)*6 + min(next, 5)}
}
