package klondike

import "fairdeal/internal/engine/cardset"

type (
	id  = cardset.ID
	set = cardset.Set
)

// A bag holds each card up to twice. With one deck, second is empty.
type bag struct{ first, second set }

func (b *bag) add(c id) {
	b.second |= b.first & c.Bit()
	b.first |= c.Bit()
}

func (b *bag) remove(c id) {
	b.first &^= c.Bit() &^ b.second
	b.second &^= c.Bit()
}

// less returns the copies that another bag lacks, each in the set that it was in.
func (b bag) less(other bag) bag { return bag{b.first &^ other.first, b.second &^ other.second} }

func (b bag) any() set { return b.first | b.second }

// A tally counts the cards of each class, in four bits. Classes are two bits apart, so it takes two words.
type tally struct{ even, odd set }

func (t tally) plus(cards set) tally {
	const ones = cardset.EveryRank
	return tally{t.even + cards&ones + cards>>1&ones, t.odd + cards>>2&ones + cards>>3&ones}
}

func (t tally) plusBag(b bag) tally { return t.plus(b.first).plus(b.second) }

// below moves each count to the class that can lie on it.
func (t tally) below() tally { return tally{t.even >> 4, t.odd >> 4} }

// exceeds returns both twins of each class that t counts more often than other does.
func (t tally) exceeds(other tally) set {
	const toCarry, carries = 7 * cardset.EveryRank, 8 * cardset.EveryRank
	return ((t.even+toCarry-other.even)&carries>>3 | (t.odd+toCarry-other.odd)&carries>>1) * 3
}
