// Package solitaire deals and referees the solitaire games.
//
// It is the judge of every proof, so it is written to be read and shares no move logic with the
// solvers. It has no I/O and no clock. Deals and rules are permanent: docs/deals.md and docs/rules.md
// state them, and the files in vectors/ pin them.
//
//	position := solitaire.KlondikeTurn1.Start(solitaire.KlondikeTurn1.Deal(code))
//	report := position.Replay(moves)
package solitaire

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fairdeal/internal/card"
)

// RulesVersion names the shuffle, layouts and rules of this package.
const RulesVersion = 1

// DefaultVariant is the name of a game's only variant.
const DefaultVariant = "default"

// A Variant is one way of playing a game. There is one value of each, so compare pointers.
type Variant struct {
	Game     string // as in routes and file names: "klondike"
	Name     string // as in routes and file names: "turn-1"
	Title    string // for players: "Klondike, turn 1"
	Summary  string // the rules in a few sentences
	HasDaily bool   // whether it has a library and a daily challenge

	suits []card.Suit // the fresh deck is a run of ace to king for each
	rules rules
}

// rules is what a game must define.
type rules interface {
	// deal lays out a shuffled deck.
	deal(deck []card.Card) Layout
	// play makes a move, or leaves the position as it was and says why the move is illegal.
	play(p *Position, m Move) error
	won(p *Position) bool
}

var (
	oneDeck  = []card.Suit{card.Clubs, card.Diamonds, card.Hearts, card.Spades}
	twoDecks = slices.Repeat(oneDeck, 2)
)

// The variants.
var (
	KlondikeTurn1 = &Variant{
		Game: "klondike", Name: "turn-1", Title: "Klondike, turn 1", HasDaily: true,
		Summary: klondikeSummary + " Turn one card at a time, with unlimited passes.",
		suits:   oneDeck, rules: klondike{piles: 7, turn: 1},
	}
	KlondikeTurn3 = &Variant{
		Game: "klondike", Name: "turn-3", Title: "Klondike, turn 3", HasDaily: true,
		Summary: klondikeSummary + " Turn three cards at a time, with unlimited passes.",
		suits:   oneDeck, rules: klondike{piles: 7, turn: 3},
	}
	KlondikeDouble = &Variant{
		Game: "klondike", Name: "double", Title: "Double Klondike",
		Summary: klondikeSummary + " Two decks and nine piles; turn one card at a time, with unlimited passes.",
		suits:   twoDecks, rules: klondike{piles: 9, turn: 1},
	}
	FreeCell = &Variant{
		Game: "freecell", Name: DefaultVariant, Title: "FreeCell", HasDaily: true,
		Summary: freeCellSummary, suits: oneDeck, rules: freeCell{},
	}
	Spider1Suit = &Variant{
		Game: "spider", Name: "1-suit", Title: "Spider, one suit", HasDaily: true,
		Summary: spiderSummary, suits: slices.Repeat([]card.Suit{card.Spades}, 8), rules: spider{},
	}
	Spider2Suit = &Variant{
		Game: "spider", Name: "2-suit", Title: "Spider, two suits", HasDaily: true,
		Summary: spiderSummary, suits: slices.Repeat([]card.Suit{card.Hearts, card.Spades}, 4), rules: spider{},
	}
	Spider4Suit = &Variant{
		Game: "spider", Name: "4-suit", Title: "Spider, four suits", HasDaily: true,
		Summary: spiderSummary, suits: twoDecks, rules: spider{},
	}
	Yukon = &Variant{
		Game: "yukon", Name: DefaultVariant, Title: "Yukon", HasDaily: true,
		Summary: yukonSummary, suits: oneDeck, rules: yukon{},
	}
	Pyramid = &Variant{
		Game: "pyramid", Name: DefaultVariant, Title: "Pyramid", HasDaily: true,
		Summary: pyramidSummary, suits: oneDeck, rules: pyramid{},
	}
	TriPeaks = &Variant{
		Game: "tripeaks", Name: DefaultVariant, Title: "TriPeaks", HasDaily: true,
		Summary: triPeaksSummary, suits: oneDeck, rules: triPeaks{},
	}
)

// Variants lists every variant, in the order shown to users.
var Variants = []*Variant{
	KlondikeTurn1, KlondikeTurn3, KlondikeDouble, FreeCell,
	Spider1Suit, Spider2Suit, Spider4Suit, Yukon, Pyramid, TriPeaks,
}

// DailyVariants lists the variants that have a library and a daily challenge.
func DailyVariants() []*Variant {
	return slices.DeleteFunc(slices.Clone(Variants), func(v *Variant) bool { return !v.HasDaily })
}

// String returns "{game}-{variant}", the stem of the variant's file names.
func (v *Variant) String() string { return v.Game + "-" + v.Name }

// Find's errors wrap these.
var (
	ErrUnknownGame    = errors.New("unknown game")
	ErrUnknownVariant = errors.New("unknown variant")
)

// Find returns the variant of a game, reading both names in any letter case.
func Find(game, name string) (*Variant, error) {
	var names []string
	for _, v := range Variants {
		if strings.EqualFold(v.Game, game) {
			if strings.EqualFold(v.Name, name) {
				return v, nil
			}
			names = append(names, v.Name)
		}
	}
	if names == nil {
		return nil, fmt.Errorf("%w %.30q: use one of %s", ErrUnknownGame, game, strings.Join(Games(), ", "))
	}
	return nil, fmt.Errorf("%w %.30q of %s: use one of %s",
		ErrUnknownVariant, name, strings.ToLower(game), strings.Join(names, ", "))
}

// Games lists the games' names.
func Games() []string {
	games := make([]string, len(Variants))
	for i, v := range Variants {
		games[i] = v.Game
	}
	return slices.Compact(games)
}
