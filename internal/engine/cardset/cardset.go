// Package cardset holds sets of cards as single words, for the games that build down in alternating
// colours and send suits home from the ace. Those rules become shifts and masks.
package cardset

import (
	"math/bits"

	"fairdeal/card"
)

// An ID numbers a card. Each rank has four bits of a word, from the aces up. Twins, the two cards of
// one rank and colour, are neighbours and form a class. The colours change places from rank to rank, so
// the cards that a card can lie on are always four bits above it and its twin.
type ID uint8

// A Set holds one bit for each ID.
type Set uint64

// Count is the number of IDs.
const Count = 52

// Some useful sets.
const (
	EveryRank     = 0x1111111111111 // times a pattern of four bits, that pattern in each rank
	Deck      Set = 0xF * EveryRank
	Aces      Set = 0xF
	Kings         = Aces << (Count - 4)
	// FirstTwins holds one card of each class.
	FirstTwins Set = 5 * EveryRank
	// Clubs is one suit; its twins and its other colour give the rest.
	Clubs Set = 0x1414141414141
)

// suits lists the aces by ID.
var suits = [card.Suits]card.Suit{card.Clubs, card.Spades, card.Diamonds, card.Hearts}

// Of returns a card's ID.
func Of(c card.Card) ID {
	rank := ID(c.Rank() - card.Ace)
	return rank<<2 | [card.Suits]ID{card.Clubs: 0, card.Spades: 1, card.Diamonds: 2, card.Hearts: 3}[c.Suit()] ^ rank&1<<1
}

// Home returns the cards on one deck's foundations, given their heights.
func Home(heights [card.Suits]card.Rank) (home Set) {
	for suit, height := range heights {
		for rank := card.Ace; rank <= height; rank++ {
			home |= Of(card.New(rank, card.Suit(suit))).Bit()
		}
	}
	return home
}

// Bit returns the set of this card alone.
func (c ID) Bit() Set { return 1 << (c & 63) }

// Rank counts from 0.
func (c ID) Rank() int { return int(c >> 2) }

// IsKing reports whether the card is a king.
func (c ID) IsKing() bool { return c >= Count-4 }

// Ace returns the ace of the card's suit.
func (c ID) Ace() ID { return c&3 ^ c>>1&2 }

// Suit returns the card's suit.
func (c ID) Suit() card.Suit { return suits[c.Ace()] }

// FitsOn reports whether the card can lie on the other.
func (c ID) FitsOn(other ID) bool { return other>>1 == (c+4)>>1 }

// Higher returns the cards of the suit that go home after this one.
func (c ID) Higher() Set { return higher[c&63] }

var higher = func() (table [64]Set) {
	for c := range ID(Count) {
		for next := c.Bit().Successors(); next != 0; next = next.Successors() {
			table[c] |= next
		}
	}
	return table
}()

// Lower returns the cards of the suit that go home before this one.
func (c ID) Lower() Set { return lower[c&63] }

var lower = func() (table [64]Set) {
	for c := range ID(Count) {
		table[c] = c.Bit().Below()
	}
	return table
}()

// Has reports whether the card is in the set.
func (s Set) Has(c ID) bool { return s&c.Bit() != 0 }

// Len counts the cards.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Lowest returns a card of the lowest rank, or 64 for the empty set.
func (s Set) Lowest() ID { return ID(bits.TrailingZeros64(uint64(s))) }

// Highest returns a card of the highest rank.
func (s Set) Highest() ID { return ID(bits.Len64(uint64(s)) - 1) }

// OtherColour maps each card to one of its rank in the other colour.
func (s Set) OtherColour() Set { return s&(3*EveryRank)<<2 | s>>2&(3*EveryRank) }

// Twins maps each card to its twin.
func (s Set) Twins() Set { return s&FirstTwins<<1 | s>>1&FirstTwins }

// Classes adds each card's twin.
func (s Set) Classes() Set { return (s | s>>1) & FirstTwins * 3 }

// Counted counts the cards by class: a class's first bit means one or more, and its second two.
func (s Set) Counted() Set { return (s|s>>1)&FirstTwins | s&(s<<1)&^FirstTwins }

// Guests returns the cards that can lie on some card of the set.
func (s Set) Guests() Set { return s.Classes() >> 4 }

// Hosts returns the cards that some card of the set can lie on.
func (s Set) Hosts() Set { return s.Classes() << 4 & Deck }

// Successors maps each card to the next of its suit.
func (s Set) Successors() Set { return s.OtherColour() << 4 & Deck }

// Predecessors maps each card to the one before it in its suit.
func (s Set) Predecessors() Set { return s.OtherColour() >> 4 }

// Below returns the cards that must go home before some card of the set.
func (s Set) Below() Set {
	s = s.Predecessors()
	s |= s.Predecessors()
	s |= s >> 8
	s |= s >> 16
	return s | s>>32
}

// Homeable returns the cards whose suits are in the set unbroken, from the ace up to them.
func (s Set) Homeable() Set {
	gaps := ^s
	gaps |= gaps.OtherColour() << 4
	gaps |= gaps << 8
	gaps |= gaps << 16
	gaps |= gaps << 32
	return ^gaps & Deck
}

// Wanted returns the cards that foundations holding this set would take.
func (s Set) Wanted() Set { return (s.Successors() | Aces) &^ s }

// Returnable returns the top cards of foundations holding this set.
func (s Set) Returnable() Set { return s &^ s.Predecessors() }

// Safe returns the wanted cards that can go home at no risk: both cards two ranks lower in the other
// colour are home, and both three ranks lower in its own. Whatever could lie on such a card, or on that
// in turn, can go home instead, so no line needs it in the tableau.
func (s Set) Safe() Set {
	both := (s & s.Twins()).OtherColour()
	return s.Wanted() & (both<<8 | 0xFF) & (both<<12 | 0xFFF)
}
