package solitaire

import (
	"fmt"
	"slices"

	"fairdeal/internal/card"
)

// SlotCount is the number of slots on a Pyramid or TriPeaks board.
const SlotCount = 28

// A board is the shape of a slot game. Entry i is the left one of the two neighbouring slots that
// cover slot i; the slots of the bottom row have no entry. Slots count from 0.
type board []int

// freeCard returns the card in a slot, if it is there and uncovered.
func (b board) freeCard(p *Position, at Place) (card.Card, error) {
	slot := int(at.Index)
	if slot >= len(p.Slots) {
		return card.None, fmt.Errorf("there is no slot %d: this game has %d", slot+1, len(p.Slots))
	}
	if p.Slots[slot] == card.None {
		return card.None, fmt.Errorf("slot %d is empty", slot+1)
	}
	if cover, covered := b.cover(p.Slots, slot); covered {
		return card.None, fmt.Errorf("slot %d is still covered by the card in slot %d", slot+1, cover+1)
	}
	return p.Slots[slot], nil
}

// cover returns a slot whose card lies on the given one.
func (b board) cover(slots []card.Card, slot int) (int, bool) {
	if slot < len(b) {
		for _, cover := range [2]int{b[slot], b[slot] + 1} {
			if slots[cover] != card.None {
				return cover, true
			}
		}
	}
	return 0, false
}

// SlotFaceDown reports whether a player sees only the back of the card in a slot of the layout.
func (v *Variant) SlotFaceDown(l Layout, slot int) bool {
	_, covered := triPeaksBoard.cover(l.Slots, slot)
	return v == TriPeaks && covered
}

func (p *Position) slotsCleared() bool {
	return !slices.ContainsFunc(p.Slots, func(c card.Card) bool { return c != card.None })
}
