package tripeaks

import (
	"math/bits"
	"slices"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/solitaire"
)

// A board has a bit for each slot that still holds a card.
type board uint32

// free returns the slots that nothing covers. Each term is a group of slots that lie the same
// distance before the left one of their two covers.
func (b board) free() board {
	either := b | b>>1
	peaks := either>>3&0b001 | either>>4&0b010 | either>>5&0b100
	shoulders := either>>6&(0b11<<3) | either>>7&(0b11<<5) | either>>8&(0b11<<7)
	return b &^ (peaks | shoulders | either>>9&(0x1FF<<9))
}

func (b board) count() int { return bits.OnesCount32(uint32(b)) }

const (
	stockCards = 23
	never      = 0xFF
)

// A deal holds what does not change during a search.
type deal struct {
	ranks [classic.Slots]card.Rank
	// takes holds the slots whose cards may go on a rank.
	takes [card.King + 1]board
	// wait[n][r] is how many cards have been drawn when, after the first n, one comes that takes
	// rank r; or never.
	wait [stockCards + 1][card.King + 1]uint8
}

// neighbours holds the ranks above and below each rank.
var neighbours = func() (table [16][2]card.Rank) {
	for r := card.Ace; r <= card.King; r++ {
		table[r] = [2]card.Rank{r%card.King + 1, (r+card.King-2)%card.King + 1}
	}
	return table
}()

// load reads a position, and returns its board and the rank on its waste.
func (d *deal) load(p *solitaire.Position) (b board, shown card.Rank) {
	clear(d.takes[:])
	for slot, c := range p.Slots() {
		if c != card.None {
			b |= 1 << slot
			d.ranks[slot] = c.Rank()
			for _, r := range neighbours[c.Rank()] {
				d.takes[r] |= 1 << slot
			}
		}
	}
	for r := range d.wait[0] {
		d.wait[len(p.Stock())][r] = never
	}
	for n, drawn := range slices.Backward(p.Stock()) {
		d.wait[n] = d.wait[n+1]
		for _, r := range neighbours[drawn.Rank()] {
			d.wait[n][r] = uint8(n + 1)
		}
	}
	return b, p.Waste()[len(p.Waste())-1].Rank()
}
