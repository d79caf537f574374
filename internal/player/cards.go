package player

import (
	"math/bits"

	"fairdeal/card"
)

// Cards is a set of cards.
type Cards uint64

// Some sets of cards.
const (
	Aces  Cards = 0xf << (card.Ace * card.Suits)
	Kings Cards = 0xf << (card.King * card.Suits)
	deck        = Kings | (Kings-1)&^0xf
)

// Only returns the set of one card.
func Only(c card.Card) Cards { return 1 << (c & 63) }

// Has reports whether a card is in the set.
func (s Cards) Has(c card.Card) bool { return s&Only(c) != 0 }

// First returns the lowest card of a set that is not empty.
func (s Cards) First() card.Card { return card.Card(bits.TrailingZeros64(uint64(s))) }

// Guests returns the cards that can lie on one of the set, in a pile built down in alternating colours.
func (s Cards) Guests() Cards { return s.otherColour() >> card.Suits & deck }

// Hosts returns the cards on which one of the set can lie, in such a pile.
func (s Cards) Hosts() Cards { return s.otherColour() << card.Suits & deck }

// otherColour returns, for each card, the two of its rank in the other colour.
func (s Cards) otherColour() Cards {
	const clubs = 0x1111_1111_1111_1111
	return (s|s>>3)&clubs*0b0110 | (s>>1|s>>2)&clubs*0b1001
}

// Fits reports whether guest can lie on host, in a pile built down in alternating colours.
func Fits(guest, host card.Card) bool { return Only(host).Guests().Has(guest) }

// Foundations are the four foundations of one deck. The zero value has no card home.
type Foundations struct{ home Cards }

// Add sends a card home.
func (f *Foundations) Add(c card.Card) { f.home |= Only(c) }

// Away counts the cards that are not home.
func (f Foundations) Away() int { return bits.OnesCount64(uint64(deck &^ f.home)) }

// Wanted returns the cards that can go home next.
func (f Foundations) Wanted() Cards { return (f.home<<card.Suits | Aces) & deck &^ f.home }

// Safe returns the wanted cards that no other card needs to lie on. An ace never needs to.
func (f Foundations) Safe() Cards { return f.Wanted() &^ (deck &^ f.home &^ Aces).Hosts() }
