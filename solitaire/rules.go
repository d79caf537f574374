package solitaire

import (
	"slices"

	"fairdeal/card"
)

// A Kind is a game, whatever its variant and house rules.
type Kind uint8

// The kinds.
const (
	KindKlondike Kind = iota
	KindFreeCell
	KindSpider
	KindYukon
	KindPyramid
	KindTriPeaks
)

// Rules are all that decides how cards are dealt and played. Equal values are the same game. They come from
// a Variant, and With tightens them.
type Rules struct {
	kind         Kind
	decks, suits uint8
	turn         uint8 // cards that a draw turns; 0 in a game with no stock
	maxPasses    uint8 // 0 for no limit
	freeCells    uint8
	returns      bool
}

// A game is the logic of one Kind.
type game interface {
	// deal lays out a shuffled deck.
	deal(r Rules, deck []card.Card) Layout
	// play makes a move, or leaves the position as it was and says why the move is illegal.
	play(p *Position, m Move) error
	// appendMoves lists the legal moves of a game that is not yet won.
	appendMoves(moves []Move, p *Position) []Move
	won(p *Position) bool
	// check says why play could not have led to a position whose parts have the right sizes.
	check(p *Position) error
}

var games = [...]game{
	KindKlondike: klondike{}, KindFreeCell: freeCell{}, KindSpider: spider{},
	KindYukon: yukon{}, KindPyramid: pyramid{}, KindTriPeaks: triPeaks{},
}

func (r Rules) game() game { return games[r.kind] }

// Kind returns the game.
func (r Rules) Kind() Kind { return r.kind }

// Decks is the number of cards in the game, in 52s.
func (r Rules) Decks() int { return int(r.decks) }

// Suits is the number of different suits in the game.
func (r Rules) Suits() int { return int(r.suits) }

// Turn is the number of cards that a draw turns or deals, or 0 in a game with no stock.
func (r Rules) Turn() int { return int(r.turn) }

// MaxPasses is the limit on passes through the stock, or 0 if there is none.
func (r Rules) MaxPasses() int { return int(r.maxPasses) }

// FreeCells is the number of cells.
func (r Rules) FreeCells() int { return int(r.freeCells) }

// FoundationReturns reports whether a card may come back from a foundation.
func (r Rules) FoundationReturns() bool { return r.returns }

// HasFoundations reports whether the game is won by sending cards home one by one.
func (r Rules) HasFoundations() bool {
	return r.kind == KindKlondike || r.kind == KindFreeCell || r.kind == KindYukon
}

func (r Rules) hasStock() bool { return r.turn > 0 }

func (r Rules) hasWaste() bool { return r.hasStock() && r.kind != KindSpider }

// Variant returns the preset that the rules are, but for any house rules.
func (r Rules) Variant() *Variant {
	return Variants[slices.IndexFunc(Variants, func(v *Variant) bool {
		return v.kind == r.kind && v.decks == r.decks && v.suits == r.suits && v.turn == r.turn
	})]
}

// String names the rules: "klondike-turn-3", or with house rules "klondike-turn-3,max_passes=3".
func (r Rules) String() string {
	v := r.Variant()
	if r == v.Rules {
		return v.Game + "-" + v.Name
	}
	return v.String() + "," + r.House().String()
}
