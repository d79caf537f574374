package solitaire

import (
	"slices"

	"fairdeal/card"
)

// A Layout is where the cards lie in an opening. What a game lacks, or its deal leaves empty, is nil; but a game of
// slots always lists its waste.
type Layout struct {
	Tableau     []Pile       `json:"tableau,omitzero"`
	Slots       []card.Card  `json:"slots,omitzero" doc:"Row by row from the top."`
	Cells       []*card.Card `json:"cells,omitzero" doc:"If the deal fills any. From c1; null is an empty cell."`
	Reserve     []card.Card  `json:"reserve,omitzero" doc:"In the order dealt, so a stacked reserve's top card is last."`
	Foundations []card.Card  `json:"foundations,omitzero" doc:"The cards that start there."`
	Waste       []card.Card  `json:"waste,omitzero" doc:"Top card last."`
	Stock       []card.Card  `json:"stock" doc:"Next card first."`
}

// Layout returns a copy of where the cards lie. A Snapshot says all of a game in progress.
func (p *Position) Layout() Layout { return p.Clone().layout() }

// layout shares the position's memory.
func (p *Position) layout() Layout {
	d, l := &p.rules.variant.deal, Layout{Stock: orEmpty(p.stock)}
	if len(p.tableau) > 0 {
		l.Tableau = p.tableau
	}
	if len(p.slots) > 0 {
		l.Slots = p.slots
	}
	if len(p.waste) > 0 || len(p.slots) > 0 && p.rules.spec.HasWaste() {
		l.Waste = orEmpty(p.waste)
	}
	if d.cellsFilled > 0 {
		l.Cells = withNulls(p.Cells())
	}
	if len(p.reserve) > 0 {
		l.Reserve = p.reserve
	}
	if d.foundations != emptyFoundations {
		l.Foundations = p.FoundationTops()
	}
	return l
}

// orEmpty keeps JSON from writing null for no cards.
func orEmpty(cards []card.Card) []card.Card {
	if cards == nil {
		return []card.Card{}
	}
	return cards
}

// A Pile is one pile of the tableau.
type Pile struct {
	Cards    []card.Card `json:"cards" doc:"Bottom first, each a rank and a suit, as in TH."`
	FaceDown int         `json:"face_down" doc:"How many, from the bottom."`
}

// Top returns the pile's top card, or card.None.
func (p Pile) Top() card.Card { return top(p.Cards) }

func top(cards []card.Card) card.Card {
	if len(cards) == 0 {
		return card.None
	}
	return cards[len(cards)-1]
}

// take removes the top count cards and turns up the card beneath.
func (p *Pile) take(count int) {
	p.Cards = p.Cards[:len(p.Cards)-count]
	if p.FaceDown > 0 && p.FaceDown == len(p.Cards) {
		p.FaceDown--
	}
}

func (p *Pile) put(cards ...card.Card) { p.Cards = append(p.Cards, cards...) }

// runLength counts the face-up cards at the top of a pile of which each follows the one beneath it.
func (p *Pile) runLength(follows func(upper, lower card.Card) bool) int {
	bottom := max(len(p.Cards)-1, 0)
	for bottom > p.FaceDown && follows(p.Cards[bottom], p.Cards[bottom-1]) {
		bottom--
	}
	return len(p.Cards) - bottom
}

func (p *Pile) endsInFinishedRun() bool {
	return p.Top().Rank() == card.Ace && p.runLength(func(upper, lower card.Card) bool {
		return upper.Suit() == lower.Suit() && upper.Rank()+1 == lower.Rank()
	}) == int(card.King)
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

func cloneTableau(piles []Pile) []Pile {
	clone := newTableau(len(piles))
	for i, pile := range piles {
		clone[i] = Pile{append(clone[i].Cards, pile.Cards...), pile.FaceDown}
	}
	return clone
}

func isEmpty(p Pile) bool { return len(p.Cards) == 0 }

func countCards(places []card.Card) int {
	return len(slices.DeleteFunc(slices.Clone(places), func(c card.Card) bool { return c == card.None }))
}
