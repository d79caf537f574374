package player

import "math/bits"

// Slots is a set of a game's slots.
type Slots uint32

// First returns the lowest slot of a set that is not empty.
func (s Slots) First() int { return bits.TrailingZeros32(uint32(s)) }

// Count returns the size of the set.
func (s Slots) Count() int { return bits.OnesCount32(uint32(s)) }

// A Board is the shape of a game of slots.
type Board struct {
	covers, covered [32]Slots // by slot: those that lie on it, and those that it lies on
}

// NewBoard returns the board on which each slot in turn lies under the given one and its right neighbour.
func NewBoard(leftCovers ...int) *Board {
	b := &Board{}
	for slot, left := range leftCovers {
		b.covers[slot] = 0b11 << left
		b.covered[left] |= 1 << slot
		b.covered[left+1] |= 1 << slot
	}
	return b
}

// Freed returns the slots under the given one that none of the filled slots covers.
func (b *Board) Freed(slot int, filled Slots) (freed Slots) {
	for under := b.covered[slot]; under != 0; under &= under - 1 {
		if b.covers[under.First()]&filled == 0 {
			freed |= under & -under
		}
	}
	return freed
}
