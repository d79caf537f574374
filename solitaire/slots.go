package solitaire

import (
	"fmt"
	"slices"

	"fairdeal/card"
)

// SlotCount is the number of slots on a Pyramid or TriPeaks board.
const SlotCount = 28

// A board is the shape of a slot game. Entry i is the left one of the two neighbouring slots that
// cover slot i; the slots of the bottom row have no entry. Slots count from 0.
type board []int

// freeCard returns the card in a slot, if it is there and uncovered.
func (b board) freeCard(p *Position, at Place) (card.Card, error) {
	slot := int(at.Index)
	if slot >= len(p.slots) {
		return card.None, fmt.Errorf("there is no slot %d: this game has %d", slot+1, len(p.slots))
	}
	if p.slots[slot] == card.None {
		return card.None, fmt.Errorf("slot %d is empty", slot+1)
	}
	if cover, covered := b.cover(p.slots, slot); covered {
		return card.None, fmt.Errorf("slot %d is still covered by the card in slot %d", slot+1, cover+1)
	}
	return p.slots[slot], nil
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

// freeSlots lists the slots that hold an uncovered card.
func (b board) freeSlots(p *Position) (free []Place) {
	for slot, c := range p.slots {
		if _, covered := b.cover(p.slots, slot); c != card.None && !covered {
			free = append(free, Slot(slot))
		}
	}
	return free
}

// check refuses a gap beneath a card.
func (b board) check(p *Position) error {
	for slot, c := range p.slots {
		if cover, covered := b.cover(p.slots, slot); c == card.None && covered {
			return fmt.Errorf("slot %d is empty, though the card in slot %d still covers it: list the slots row by row from the top", slot+1, cover+1)
		}
	}
	return nil
}

// SlotFaceDown reports whether a player sees only the back of the card in a slot of the layout.
func (r Rules) SlotFaceDown(l Layout, slot int) bool {
	_, covered := triPeaksBoard.cover(l.Slots, slot)
	return r.kind == KindTriPeaks && covered
}

func (p *Position) slotsCleared() bool {
	return !slices.ContainsFunc(p.slots, func(c card.Card) bool { return c != card.None })
}
