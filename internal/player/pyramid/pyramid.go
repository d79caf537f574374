// Package pyramid is the simulated player's table for Pyramid.
package pyramid

import (
	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

const (
	stockSize              = 24
	allSlots  player.Slots = 1<<classic.Slots - 1
	bottomRow              = allSlots &^ (allSlots >> 7)
)

var board = player.NewBoard(1, 3, 4, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17, 18, 19, 21, 22, 23, 24, 25, 26)

// NewGame returns the game of an opening.
func NewGame(opening *solitaire.Position) player.Game { return player.NewGame(opening, newTable) }

type table struct {
	filled, free player.Slots
	ranks        [classic.Slots]card.Rank
	ofRank       [card.King + 1]player.Slots

	// talon is the waste and then the stock, as places in the opening's stock.
	talon        [stockSize]uint8
	size, drawn  int
	recycles     int       // that are left
	stock, waste card.Rank // of their top cards, or 0
}

func newTable(rules solitaire.Rules, layout solitaire.Layout) table {
	t := table{filled: allSlots, free: bottomRow, size: stockSize, recycles: rules.Spec().MaxPasses - 1, stock: layout.Stock[0].Rank()}
	for slot, c := range layout.Slots {
		t.ranks[slot] = c.Rank()
		t.ofRank[c.Rank()] |= 1 << slot
	}
	for i := range t.talon {
		t.talon[i] = uint8(i)
	}
	return t
}

func (t *table) Left() int { return t.filled.Count() }

func (t *table) Play(m solitaire.Move, dealer *player.Dealer) {
	switch {
	case m.Count > 0:
		t.remove(m.From)
		t.remove(m.To)
	case t.drawn < t.size:
		t.drawn++
	default:
		t.drawn, t.recycles = 0, t.recycles-1
	}
	t.stock, t.waste = 0, 0
	if t.drawn < t.size {
		t.stock = dealer.Stock(int(t.talon[t.drawn])).Rank()
	}
	if t.drawn > 0 {
		t.waste = dealer.Stock(int(t.talon[t.drawn-1])).Rank()
	}
}

func (t *table) remove(at solitaire.Place) {
	switch at.Area {
	case solitaire.InSlots:
		t.filled &^= 1 << at.Index
		t.free = t.free&t.filled | board.Freed(int(at.Index), t.filled)
	case solitaire.InWaste:
		t.drawn--
		fallthrough
	case solitaire.InStock:
		copy(t.talon[t.drawn:], t.talon[t.drawn+1:])
		t.size--
	}
}

// The merits of pairs. A draw has none.
const (
	perSlot    = 45
	perFreed   = 12
	perRival   = -12 // a card of the same rank that stays in the pyramid, and may need the partner more
	clearsNone = -10 // the stock's card with the waste's
	spare      = 40  // more, if the pyramid has no use for either
)

func (t *table) Offer(choice *player.Choice) {
	switch kings := t.free & t.ofRank[card.King]; {
	case t.filled == 0:
	case kings != 0:
		choice.Insist(solitaire.Single(solitaire.Slot(kings.First()), solitaire.Home))
	case t.stock == card.King:
		choice.Insist(solitaire.Single(solitaire.Stock, solitaire.Home))
	default:
		t.offerPairs(choice)
		if t.drawn < t.size || t.size > 0 && t.recycles > 0 {
			choice.Offer(solitaire.Draw, 0)
		}
	}
}

func (t *table) offerPairs(choice *player.Choice) {
	for free := t.free; free != 0; free &= free - 1 {
		slot := free.First()
		from, partner := solitaire.Slot(slot), card.King-t.ranks[slot]
		for others := free & t.ofRank[partner]; others != 0; others &= others - 1 {
			choice.Offer(solitaire.Single(from, solitaire.Slot(others.First())), t.merit(slot)+t.merit(others.First()))
		}
		if partner == t.stock {
			choice.Offer(solitaire.Single(from, solitaire.Stock), t.merit(slot))
		}
		if partner == t.waste {
			choice.Offer(solitaire.Single(from, solitaire.Waste), t.merit(slot))
		}
	}
	if t.stock+t.waste == card.King {
		merit := clearsNone
		if (t.ofRank[t.stock]|t.ofRank[t.waste])&t.filled == 0 {
			merit += spare
		}
		choice.Offer(solitaire.Single(solitaire.Stock, solitaire.Waste), merit)
	}
}

// merit is that of clearing a slot.
func (t *table) merit(slot int) int {
	rest := t.filled &^ (1 << slot)
	return perSlot + perFreed*board.Freed(slot, rest).Count() + perRival*(t.ofRank[t.ranks[slot]]&rest).Count()
}
