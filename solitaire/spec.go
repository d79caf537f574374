package solitaire

import (
	"fmt"
	"slices"
	"strings"

	"fairdeal/card"
)

// A Spec is how a game is played, as plain data. The fields are the words of a game file, but for those of the deal.
type Spec struct {
	Goal         Goal
	Decks, Suits int

	// In a game whose goal is the waste or pairs, Build is NoBuild and Space is NoCard.
	Build    Build
	UpOrDown bool // a card also goes on one that is a rank lower
	Wrap     bool // king and ace are one rank apart
	Move     Grouping
	Space    Space

	FreeCells          int
	Reserve            int // the cards dealt to it
	ReserveStacked     bool
	ReserveFillsSpaces bool

	Stock          int  // the cards dealt to it
	Draw           int  // the cards that a draw turns or deals; 0 with no stock
	DealsOntoPiles bool // and not onto a waste
	DealOverSpaces bool
	MaxPasses      int // 0 for no limit, and with no stock

	FoundationReturns bool
}

// A Goal is how a game is won.
type Goal uint8

// The goals.
const (
	ToFoundations Goal = iota // every card goes to a foundation
	ToRuns                    // runs from king to ace in one suit leave the piles
	ToWaste                   // the table is cleared onto the waste, a rank up or down at a time
	ToPairs                   // the table is cleared in pairs that add up to 13
)

// A Build says which suits a card may lie on in a pile.
type Build uint8

// The builds.
const (
	OtherColour Build = iota
	SameColour
	SameSuit
	AnySuit
	NoBuild
)

// A Grouping says which cards of a pile move together.
type Grouping uint8

// The groupings.
const (
	OneCard  Grouping = iota // or a run that the empty cells and piles could carry card by card
	AnyRun                   // cards that each lie on the next as the build allows
	SuitRun                  // such a run in one suit
	AnyGroup                 // a face-up card with whatever lies on it
)

// A Space says what may fill an empty pile.
type Space uint8

// The kinds of space.
const (
	AnyCard Space = iota
	KingOnly
	NoCard
)

var (
	goalNames     = []string{"foundations", "runs", "waste", "pairs"}
	buildNames    = []string{"other-colour", "same-colour", "same-suit", "any-suit", "none"}
	groupingNames = []string{"card", "run", "suit-run", "any"}
	spaceNames    = []string{"any", "king", "none"}
)

func (g Goal) String() string     { return nameOf(goalNames, g) }
func (b Build) String() string    { return nameOf(buildNames, b) }
func (g Grouping) String() string { return nameOf(groupingNames, g) }
func (s Space) String() string    { return nameOf(spaceNames, s) }

// MarshalText writes the word of a game file.
func (b Build) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// MarshalText writes the word of a game file.
func (g Grouping) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// MarshalText writes the word of a game file.
func (s Space) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the word of a game file.
func (b *Build) UnmarshalText(text []byte) error { return parseName(buildNames, string(text), b) }

// UnmarshalText reads the word of a game file.
func (g *Grouping) UnmarshalText(text []byte) error { return parseName(groupingNames, string(text), g) }

// UnmarshalText reads the word of a game file.
func (s *Space) UnmarshalText(text []byte) error { return parseName(spaceNames, string(text), s) }

func nameOf[T ~uint8](names []string, value T) string {
	if int(value) >= len(names) {
		return fmt.Sprint(uint8(value))
	}
	return names[value]
}

var respell = strings.NewReplacer("_", "-", " ", "-", "color", "colour")

func parseName[T ~uint8](names []string, text string, into *T) error {
	at := slices.Index(names, text)
	if at < 0 {
		at = slices.Index(names, respell.Replace(strings.ToLower(strings.TrimSpace(text))))
	}
	if at < 0 {
		return fmt.Errorf("%.30q is unknown: use one of %s", text, strings.Join(names, ", "))
	}
	*into = T(at)
	return nil
}

// Builds reports whether cards move from pile to pile.
func (s *Spec) Builds() bool { return s.Goal == ToFoundations || s.Goal == ToRuns }

// HasWaste reports whether the game has a waste.
func (s *Spec) HasWaste() bool { return s.Goal == ToWaste || s.Stock > 0 && !s.DealsOntoPiles }

// Recycles reports whether the game has a waste that some limit on passes would let it turn back.
func (s *Spec) Recycles() bool { return s.HasWaste() && s.Goal != ToWaste }

func (s *Spec) fits(upper, lower card.Card) bool {
	return s.ranksFit(upper, lower) && s.Build.allows(upper, lower)
}

func (s *Spec) ranksFit(upper, lower card.Card) bool {
	return s.oneBelow(upper, lower) || s.UpOrDown && s.oneBelow(lower, upper)
}

func (s *Spec) oneBelow(a, b card.Card) bool {
	return a.Rank()+1 == b.Rank() || s.Wrap && a.Rank() == card.King && b.Rank() == card.Ace
}

func (b Build) allows(upper, lower card.Card) bool {
	switch b {
	case OtherColour:
		return upper.Red() != lower.Red()
	case SameColour:
		return upper.Red() == lower.Red()
	case SameSuit:
		return upper.Suit() == lower.Suit()
	}
	return b == AnySuit
}

// Fills reports whether a card may go on an empty pile.
func (s *Spec) Fills(c card.Card) bool {
	return s.Space == AnyCard || s.Space == KingOnly && c.Rank() == card.King
}

// Neighbours reports whether two cards are one rank apart.
func (s *Spec) Neighbours(a, b card.Card) bool { return s.oneBelow(a, b) || s.oneBelow(b, a) }
