package solitaire

import (
	"errors"
	"fmt"
	"math/bits"

	"fairdeal/card"
)

// A SlotShape is where a slot lies on the table.
type SlotShape struct {
	Row, Column int    // from 0; a column is half a card wide
	CoveredBy   uint64 // bit i is set if slot i, in the next row, lies on this one
}

const maxSlotColumns = 48

// parseSlots reads a picture, in which a # is a card and each character is half a card wide.
func parseSlots(rows []string) (slots []SlotShape, err error) {
	for row, text := range rows {
		first := len(slots)
		for column, mark := range []rune(text) {
			switch {
			case mark == ' ' || mark == '.':
				continue
			case mark != '#':
				return nil, fmt.Errorf("row %d has %q: draw a card as #, and a gap as a space", row+1, mark)
			case len(slots) > first && slots[len(slots)-1].Column == column-1:
				return nil, fmt.Errorf("two cards of row %d overlap: a card is two characters wide, so put a space between them", row+1)
			case len(slots) == MaxSlots || column >= maxSlotColumns:
				return nil, fmt.Errorf("it is too large: draw at most %d cards, in rows of at most %d characters", MaxSlots, maxSlotColumns)
			}
			for i, above := range slots {
				if above.Row == row-1 && max(above.Column-column, column-above.Column) <= 1 {
					slots[i].CoveredBy |= 1 << len(slots)
				}
			}
			slots = append(slots, SlotShape{Row: row, Column: column})
		}
		if len(slots) == first {
			return nil, fmt.Errorf("row %d has no card: leave it out", row+1)
		}
	}
	if slots == nil {
		return nil, errors.New("it has no rows")
	}
	return slots, nil
}

// cover returns a slot whose card lies on the given one.
func (d *deal) cover(slots []card.Card, slot int) (int, bool) {
	for covers := d.slots[slot].CoveredBy; covers != 0; covers &= covers - 1 {
		if cover := bits.TrailingZeros64(covers); slots[cover] != card.None {
			return cover, true
		}
	}
	return 0, false
}

// SlotFaceDown reports whether a player sees only the back of the card in one of some slots.
func (r Rules) SlotFaceDown(slots []card.Card, slot int) bool {
	_, covered := r.variant.deal.cover(slots, slot)
	return covered && r.variant.deal.slotsFaceDown
}
