package solitaire

import (
	"slices"

	"fairdeal/card"
)

// A Layout is where the cards lie. It has a Tableau, or else Slots and a Waste; what a game lacks is nil.
type Layout struct {
	Tableau []Pile      `json:"tableau,omitzero"`
	Slots   []card.Card `json:"slots,omitzero" doc:"Row by row from the top."` // card.None once removed
	Waste   []card.Card `json:"waste,omitzero" doc:"Top card last."`
	Stock   []card.Card `json:"stock" doc:"Next card first."`
}

// A Pile is one pile of the tableau.
type Pile struct {
	Cards    []card.Card `json:"cards" doc:"Bottom first, each a rank and a suit, as in TH."`
	FaceDown int         `json:"face_down" doc:"How many, from the bottom."`
}

// Top returns the pile's top card, or card.None.
func (p *Pile) Top() card.Card { return top(p.Cards) }

func top(cards []card.Card) card.Card {
	if len(cards) == 0 {
		return card.None
	}
	return cards[len(cards)-1]
}

// Clone returns a copy that shares no memory with l.
func (l Layout) Clone() Layout {
	clone := Layout{nil, slices.Clone(l.Slots), slices.Clone(l.Waste), slices.Clone(l.Stock)}
	if len(l.Tableau) > 0 {
		clone.Tableau = newTableau(len(l.Tableau))
	}
	for i, pile := range l.Tableau {
		clone.Tableau[i] = Pile{append(clone.Tableau[i].Cards, pile.Cards...), pile.FaceDown}
	}
	return clone
}

// newTableau returns empty piles, in one allocation, with more room than most games ever fill.
func newTableau(piles int) []Pile {
	const room = 20
	tableau, cards := make([]Pile, piles), make([]card.Card, piles*room)
	for i := range tableau {
		tableau[i].Cards = cards[i*room : i*room : (i+1)*room]
	}
	return tableau
}

// dealAcross deals cards round the piles from the left.
func dealAcross(piles []Pile, cards []card.Card) {
	for i, c := range cards {
		pile := &piles[i%len(piles)]
		pile.Cards = append(pile.Cards, c)
	}
}

func hideAllButTops(piles []Pile) {
	for i := range piles {
		piles[i].FaceDown = len(piles[i].Cards) - 1
	}
}
