package klondike

import "fairdeal/internal/solver/cardset"

type (
	id  = cardset.ID
	set = cardset.Set
)

// A bag holds each card up to twice.
type bag struct{ once, twice set }

func (b *bag) add(c id) {
	b.twice |= b.once & c.Bit()
	b.once |= c.Bit()
}

func (b *bag) remove(c id) {
	b.once &^= c.Bit() &^ b.twice
	b.twice &^= c.Bit()
}

// A tally counts the cards of each class, in four bits. Classes are two bits apart, so it takes two words.
type tally [2]set

func (t *tally) add(c id)    { t[c>>1&1] += 1 << (c & 60) }
func (t *tally) remove(c id) { t[c>>1&1] -= 1 << (c & 60) }

// present returns both twins of every class that is counted at all.
func (t *tally) present() set {
	const toCarry, carries = 7 * cardset.EveryRank, 8 * cardset.EveryRank
	return ((t[0]+toCarry)&carries>>3 | (t[1]+toCarry)&carries>>1) * 3
}
