// Package card defines playing cards and their two-letter names, such as TH and AS.
package card

import (
	"fmt"
	"strings"
)

// A Rank runs from Ace (1) to King (13).
type Rank uint8

// The ranks that have names in place of numbers.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// A Suit is one of the four suits.
type Suit uint8

// The suits, in the order of a fresh deck.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Suits is the number of suits.
const Suits = 4

const (
	rankLetters = "-A23456789TJQK"
	suitLetters = "CDHS"
)

var (
	rankNames = [...]string{"", "ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"}
	suitNames = [...]string{"clubs", "diamonds", "hearts", "spades"}
)

// Name is the rank as a player says it: "ace", "7", "queen".
func (r Rank) Name() string { return rankNames[r] }

// String returns the rank's letter: "A", "7", "T".
func (r Rank) String() string { return rankLetters[r : r+1] }

// MarshalText returns the rank's letter.
func (r Rank) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rank as Parse reads a card's.
func (r *Rank) UnmarshalText(text []byte) error {
	c, err := Parse(string(text) + Spades.String())
	if *r = c.Rank(); err != nil {
		return fmt.Errorf("%.20q is not a rank: write one of %s", text, rankLetters[Ace:])
	}
	return nil
}

// String returns the suit's letter: "H".
func (s Suit) String() string { return suitLetters[s : s+1] }

// Name is the suit as a player says it: "hearts".
func (s Suit) Name() string { return suitNames[s] }

// Red reports whether the suit is diamonds or hearts.
func (s Suit) Red() bool { return s == Diamonds || s == Hearts }

// A Card is rank<<2 | suit, so every card is below 56 and a set of cards fits in a uint64.
type Card uint8

// The values that are no card.
const (
	None   Card = 0 // an empty cell or slot
	Unseen Card = 1 // in a view, a card that the player has not seen; it is written ??
)

// New returns the card of a rank and a suit.
func New(rank Rank, suit Suit) Card { return Card(rank)<<2 | Card(suit) }

// Rank returns the card's rank, or 0 for None.
func (c Card) Rank() Rank { return Rank(c >> 2) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c & 3) }

// Valid reports whether c is one of the 52 cards.
func (c Card) Valid() bool { return c.Rank() >= Ace && c.Rank() <= King }

// Red reports whether the card is a diamond or a heart.
func (c Card) Red() bool { return c.Suit().Red() }

// Name is the card as a player says it: "10 of hearts".
func (c Card) Name() string { return c.Rank().Name() + " of " + c.Suit().Name() }

// String returns the card's two letters, or "--" for None.
func (c Card) String() string { return string(letters[c][:]) }

// Spell joins cards' letters with spaces.
func Spell(cards []Card) string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = c.String()
	}
	return strings.Join(names, " ")
}

// MarshalText returns the card's two letters, which the caller must not change.
func (c Card) MarshalText() ([]byte, error) { return letters[c][:], nil }

// letters holds each card's name, so that writing a layout allocates nothing for its cards.
var letters = func() (names [(King + 1) << 2][2]byte) {
	for c := range names {
		names[c] = [2]byte{rankLetters[Card(c).Rank()], suitLetters[Card(c).Suit()]}
	}
	names[None][1], names[Unseen] = '-', [2]byte{'?', '?'}
	return names
}()

// byLetters is the inverse of letters, with None for any other pair of bytes up to Z.
var byLetters = func() (cards ['Z' + 1]['Z' + 1]Card) {
	for c := New(Ace, Clubs); c.Valid(); c++ {
		cards[letters[c][0]][letters[c][1]] = c
	}
	return cards
}()

// named returns the card of two capital letters, or None.
func named(name []byte) Card {
	if len(name) != 2 || max(name[0], name[1]) > 'Z' {
		return None
	}
	return byLetters[name[0]][name[1]]
}

// UnmarshalText reads Unseen, or a card as Parse does. One that is written as MarshalText writes it takes far less time.
func (c *Card) UnmarshalText(text []byte) (err error) {
	if *c = named(text); *c != None {
		return nil
	}
	if *c = Unseen; string(text) == Unseen.String() {
		return nil
	}
	*c, err = Parse(string(text))
	return err
}

// asTyped maps the ways people write a card to its two letters. The variation selectors follow
// suit symbols that were typed as emoji.
var asTyped = strings.NewReplacer(
	"10", "T",
	"♣", "C", "♧", "C", "♦", "D", "♢", "D", "♥", "H", "♡", "H", "♠", "S", "♤", "S",
	"\ufe0e", "", "\ufe0f", "",
)

// Parse reads a card in any letter case, with 10 for T and with suit symbols.
func Parse(text string) (Card, error) {
	if c := named([]byte(asTyped.Replace(strings.ToUpper(strings.TrimSpace(text))))); c != None {
		return c, nil
	}
	return None, fmt.Errorf("%.20q is not a card: write a rank (A23456789TJQK) and then a suit (CDHS), as in TH", text)
}
