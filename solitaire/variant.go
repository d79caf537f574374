// Package solitaire deals and referees the solitaire games.
//
// It is the judge of every proof, so it is written to be read and shares no move logic with the
// solvers. It has no I/O and no clock. Deals and rules are permanent: docs/deals.md and docs/rules.md
// state them, and the files in vectors/ pin them.
//
//	position := solitaire.KlondikeTurn3.Opening(code)
//	position, err := position.With(solitaire.HouseRules{MaxPasses: new(3)})
//	report := position.Replay(moves)
package solitaire

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// RulesVersion names the shuffle, layouts and rules of this package.
const RulesVersion = 1

// DefaultVariant is the name of a game's only variant.
const DefaultVariant = "default"

// A Variant is a named preset of rules. Its String is "{game}-{variant}", the stem of its file names.
type Variant struct {
	Rules
	Game     string // as in routes and file names: "klondike"
	Name     string // as in routes and file names: "turn-1"
	Title    string // for players: "Klondike, turn 1"
	Summary  string // the rules in a few sentences
	HasDaily bool   // whether it has a library and a daily challenge
}

// The variants.
var (
	KlondikeTurn1 = &Variant{
		Game: "klondike", Name: "turn-1", Title: "Klondike, turn 1", HasDaily: true,
		Summary: klondikeSummary + " Turn one card at a time, with unlimited passes.",
		Rules:   Rules{kind: KindKlondike, decks: 1, suits: 4, turn: 1, returns: true},
	}
	KlondikeTurn3 = &Variant{
		Game: "klondike", Name: "turn-3", Title: "Klondike, turn 3", HasDaily: true,
		Summary: klondikeSummary + " Turn three cards at a time, with unlimited passes.",
		Rules:   Rules{kind: KindKlondike, decks: 1, suits: 4, turn: 3, returns: true},
	}
	KlondikeDouble = &Variant{
		Game: "klondike", Name: "double", Title: "Double Klondike",
		Summary: klondikeSummary + " Two decks and nine piles; turn one card at a time, with unlimited passes.",
		Rules:   Rules{kind: KindKlondike, decks: 2, suits: 4, turn: 1, returns: true},
	}
	FreeCell = &Variant{
		Game: "freecell", Name: DefaultVariant, Title: "FreeCell", HasDaily: true, Summary: freeCellSummary,
		Rules: Rules{kind: KindFreeCell, decks: 1, suits: 4, freeCells: MaxFreeCells},
	}
	Spider1Suit = &Variant{
		Game: "spider", Name: "1-suit", Title: "Spider, one suit", HasDaily: true, Summary: spiderSummary,
		Rules: Rules{kind: KindSpider, decks: 2, suits: 1, turn: spiderPiles, maxPasses: 1},
	}
	Spider2Suit = &Variant{
		Game: "spider", Name: "2-suit", Title: "Spider, two suits", HasDaily: true, Summary: spiderSummary,
		Rules: Rules{kind: KindSpider, decks: 2, suits: 2, turn: spiderPiles, maxPasses: 1},
	}
	Spider4Suit = &Variant{
		Game: "spider", Name: "4-suit", Title: "Spider, four suits", HasDaily: true, Summary: spiderSummary,
		Rules: Rules{kind: KindSpider, decks: 2, suits: 4, turn: spiderPiles, maxPasses: 1},
	}
	Yukon = &Variant{
		Game: "yukon", Name: DefaultVariant, Title: "Yukon", HasDaily: true, Summary: yukonSummary,
		Rules: Rules{kind: KindYukon, decks: 1, suits: 4, returns: true},
	}
	Pyramid = &Variant{
		Game: "pyramid", Name: DefaultVariant, Title: "Pyramid", HasDaily: true, Summary: pyramidSummary,
		Rules: Rules{kind: KindPyramid, decks: 1, suits: 4, turn: 1, maxPasses: 3},
	}
	TriPeaks = &Variant{
		Game: "tripeaks", Name: DefaultVariant, Title: "TriPeaks", HasDaily: true, Summary: triPeaksSummary,
		Rules: Rules{kind: KindTriPeaks, decks: 1, suits: 4, turn: 1, maxPasses: 1},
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
	names := make([]string, len(Variants))
	for i, v := range Variants {
		names[i] = v.Game
	}
	return slices.Compact(names)
}
