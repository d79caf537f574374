package solitaire

import (
	"fmt"
	"strconv"
	"strings"

	"fairdeal/card"
)

// A MicrosoftDeal is the number of a Microsoft FreeCell deal, from 1 to MaxMicrosoftDeal.
type MicrosoftDeal uint64

// MaxMicrosoftDeal ends the range that FreeCell Pro defined.
const MaxMicrosoftDeal MicrosoftDeal = 1<<33 - 1

// ParseMicrosoftDeal reads a deal's decimal number.
func ParseMicrosoftDeal(text string) (MicrosoftDeal, error) {
	number, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil || number < 1 || MicrosoftDeal(number) > MaxMicrosoftDeal {
		return 0, fmt.Errorf("%.30q is not a Microsoft FreeCell deal: give a whole number from 1 to %d",
			text, MaxMicrosoftDeal)
	}
	return MicrosoftDeal(number), nil
}

// MicrosoftVariant returns the variant that Microsoft's deals are played as.
func MicrosoftVariant() *Variant { return builtIn["freecell"]()[0] }

// Layout returns the deal's opening layout.
func (n MicrosoftDeal) Layout() Layout { return n.Opening().layout() }

// Opening deals the game, under FreeCell's standard rules.
func (n MicrosoftDeal) Opening() *Position {
	deck := make([]card.Card, 0, deckSize)
	for rank := card.Ace; rank <= card.King; rank++ {
		for suit := range card.Suit(card.Suits) {
			deck = append(deck, card.New(rank, suit))
		}
	}
	dealt := make([]card.Card, 0, len(deck))
	state := uint32(n)
	for left := len(deck); left > 0; left-- {
		state = state*214013 + 2531011
		pick := n.random(state>>16) % uint32(left)
		dealt = append(dealt, deck[pick])
		deck[pick] = deck[left-1]
	}
	return MicrosoftVariant().layOut(dealt)
}

// random is the Microsoft C library's rand, widened by FreeCell Pro so that numbers which share a
// generator state still give different deals.
func (n MicrosoftDeal) random(bits uint32) uint32 {
	switch {
	case n < 1<<31:
		return bits & 0x7fff
	case n < 1<<32:
		return bits&0x7fff | 0x8000
	default:
		return bits + 1
	}
}
