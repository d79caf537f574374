// Package general simulates a person at any game, from its rules alone. A game that builds on piles has one table
// (table.go, offer.go), and a game that clears the table another (clearing.go).
package general

import (
	"fairdeal/card"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

// NewGame returns the game of an opening.
func NewGame(opening *solitaire.Position) player.Game {
	if opening.Rules().Spec().Builds() {
		r := newRules(opening)
		return player.NewGame(opening, func(_ solitaire.Rules, l solitaire.Layout) table { return newTable(r, l) })
	}
	return player.NewGame(opening, newClearing)
}

// A talon is the stock and the waste, as a person sees them: the cards that have been turned, in their order.
type talon struct {
	turned     [104]card.Card
	size       int8 // of turned
	waste      int8 // its first so many are the waste, and the rest are back in the stock
	drawn      int8 // the cards that the dealer has shown
	pass       int8
	idlePasses int8 // since a card was played
}

// mostIdlePasses lets the player see the whole stock twice before giving up.
const mostIdlePasses = 3

func (t *talon) top() card.Card {
	if t.waste == 0 {
		return card.None
	}
	return t.turned[t.waste-1]
}

func (t *talon) stock(s *solitaire.Spec) int { return s.Stock - int(t.drawn) + int(t.size-t.waste) }

func (t *talon) canDraw(s *solitaire.Spec) bool {
	return t.stock(s) > 0 || t.waste > 0 && s.Recycles() && int(t.pass)+1 != s.MaxPasses && t.idlePasses < mostIdlePasses-1
}

func (t *talon) draw(s *solitaire.Spec, dealer *player.Dealer) {
	count := min(s.Draw, t.stock(s))
	if count == 0 {
		t.waste, t.pass, t.idlePasses = 0, min(t.pass+1, solitaire.MaxPassLimit), t.idlePasses+1
	}
	for range count {
		t.show(dealer)
		t.waste++
	}
}

// show sees that the stock's next card is among those turned.
func (t *talon) show(dealer *player.Dealer) {
	if t.waste == t.size {
		t.turned[t.size] = dealer.Stock(int(t.drawn))
		t.size++
		t.drawn++
	}
}

func (t *talon) remove(at int8) card.Card {
	c := t.turned[at]
	copy(t.turned[at:], t.turned[at+1:t.size])
	if t.size--; at < t.waste {
		t.waste--
	}
	return c
}
