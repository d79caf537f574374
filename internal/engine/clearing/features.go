package clearing

import (
	"math/bits"
	"slices"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// This file describes a blind's position to the coach's networks. Rank 0 is a card that is unseen. A rank's friends are those
// that it is played on or paired with. Any change here needs new networks.

const rankSlots = ranks + 1

// The first number of each kind of feature.
const (
	cardDepth    = 0
	cardOnCard   = cardDepth + rankSlots*7*7
	slotState    = cardOnCard + 14*4*5
	rankSupply   = slotState + 64*3*2
	rankOpen     = rankSupply + ranks*5*7*7
	wasteCard    = rankOpen + 4*4*7*5
	wholeState   = wasteCard + rankSlots*5*5*3
	topState     = wholeState + 41*26
	featureCount = topState + 5*16*3
	_            = uint(search.Features - 1 - featureCount)
)

// A census counts, by rank, the cards that the player knows of.
type census struct {
	*blind
	features                  []uint16
	left, open, talon, unseen [rankSlots]int
}

func (c *census) add(feature int) { c.features = append(c.features, uint16(feature)) }

func (b *blind) AppendFeatures(features []uint16) []uint16 {
	c, s := census{blind: b, features: features}, b.known()
	for _, unseen := range b.then.Unseen {
		c.unseen[unseen.Rank()]++
	}
	for _, pile := range s.Tableau {
		c.addStack(pile.Cards)
	}
	c.addSlots(s.Slots)
	var stacked []card.Card
	for i, loose := range slices.Concat(s.Reserve, s.Cells) {
		if i < len(s.Reserve) && b.rules.Spec().ReserveStacked {
			stacked = append(stacked, *loose)
		} else if loose != nil {
			c.addCard(*loose, 0, 0)
		}
	}
	c.addStack(stacked)
	c.addTalon(s)
	for rank := card.Ace; rank <= card.King; rank++ {
		unseen, known := min(c.friends(&c.unseen, rank), 6), min(c.friends(&c.left, rank)+c.friends(&c.talon, rank), 6)
		c.add(rankSupply + ((int(rank-1)*5+min(c.left[rank], 4))*7+unseen)*7 + known)
		c.add(rankOpen + ((min(c.open[rank], 3)*4+min(c.friends(&c.open, rank), 3))*7+unseen)*5 + min(c.unseen[rank], 4))
	}
	c.add(wholeState + min(len(onTable(s)), 40)*26 + min(len(s.Stock), 25))
	return c.features
}

func (c *census) friends(counts *[rankSlots]int, rank card.Rank) (sum int) {
	spec := c.rules.Spec()
	if spec.Goal == solitaire.ToPairs && rank != 0 && rank != card.King {
		return counts[card.King-rank]
	}
	for _, other := range [...]card.Rank{rank%card.King + 1, (rank+card.King-2)%card.King + 1} {
		if spec.Goal == solitaire.ToWaste && rank != 0 && spec.Neighbours(card.New(rank, 0), card.New(other, 0)) {
			sum += counts[other]
		}
	}
	return sum
}

func (c *census) addCard(it card.Card, above, below int) {
	if c.left[it.Rank()]++; above == 0 {
		c.open[it.Rank()]++
	}
	c.add(cardDepth + (int(it.Rank())*7+min(above, 6))*7 + min(below, 6))
}

// addPair relates a card to one that lies on it.
func (c *census) addPair(lower, upper card.Card, above, below int) {
	if lower == card.Unseen || upper == card.Unseen {
		return
	}
	gap := max(lower.Rank(), upper.Rank()) - min(lower.Rank(), upper.Rank())
	if c.rules.Spec().Goal == solitaire.ToPairs && lower.Rank()+upper.Rank() == card.King {
		gap = card.King
	}
	c.add(cardOnCard + (int(gap)*4+min(above-1, 3))*5 + min(below, 4))
}

func (c *census) addStack(cards []card.Card) {
	for below, it := range cards {
		above := len(cards) - 1 - below
		if c.addCard(it, above, below); above > 0 {
			c.addPair(it, cards[below+1], above, below)
		}
	}
}

func (c *census) addSlots(slots []*card.Card) {
	var filled uint64
	var over [solitaire.MaxSlots]uint64 // all the cards that must go before each
	for i, it := range slices.Backward(slots) {
		if it == nil {
			continue
		}
		filled |= 1 << i
		covers := c.shapes[i].CoveredBy & filled
		for left := covers; left != 0; left &= left - 1 {
			over[i] |= left&-left | over[bits.TrailingZeros64(left)]
		}
		above := bits.OnesCount64(over[i])
		for left := covers; left != 0; left &= left - 1 {
			c.addPair(*it, *slots[bits.TrailingZeros64(left)], above, c.shapes[i].Row)
		}
		c.addCard(*it, above, c.shapes[i].Row)
		c.add(slotState + (i*3+min(bits.OnesCount64(covers), 2))*2 + min(int(it.Rank()), 1))
	}
}

func (c *census) addTalon(s solitaire.Snapshot) {
	spec := c.rules.Spec()
	if spec.Goal == solitaire.ToWaste {
		top := s.Waste[len(s.Waste)-1].Rank()
		c.add(topState + (min(c.friends(&c.open, top), 4)*16+min(c.left[0], 15))*3 + min(int(top), 1))
		return
	}
	passes := min(max(spec.MaxPasses-s.StockPasses, 0), 2)
	for i, it := range slices.Concat(s.Waste, s.Stock) {
		if c.talon[it.Rank()]++; it != card.Unseen {
			c.add(wasteCard + ((int(it.Rank())*5+min(max(len(s.Waste)-i, 0), 4))*5+min(c.friends(&c.left, it.Rank()), 4))*3 + passes)
		}
	}
}
