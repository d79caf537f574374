package solitaire

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fairdeal/internal/card"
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
	clone := Layout{slices.Clone(l.Tableau), slices.Clone(l.Slots), slices.Clone(l.Waste), slices.Clone(l.Stock)}
	for i, pile := range l.Tableau {
		clone.Tableau[i].Cards = slices.Clone(pile.Cards)
	}
	return clone
}

// newTableau returns empty piles with room for the deepest pile that any game deals.
func newTableau(piles int) []Pile {
	const deepest = 11
	tableau, room := make([]Pile, piles), make([]card.Card, piles*deepest)
	for i := range tableau {
		tableau[i].Cards = room[i*deepest : i*deepest : (i+1)*deepest]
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

// CheckOpening says why a layout from outside is not an opening position of the variant: some
// order of its deck must deal exactly this.
func (v *Variant) CheckOpening(l Layout) error {
	if err := v.checkCards(l); err != nil {
		return err
	}
	want := v.rules.deal(v.FreshDeck())
	for _, part := range []struct {
		name      string
		got, want int
	}{
		{"tableau piles", len(l.Tableau), len(want.Tableau)},
		{"slots", len(l.Slots), len(want.Slots)},
		{"cards in the waste", len(l.Waste), len(want.Waste)},
		{"cards in the stock", len(l.Stock), len(want.Stock)},
	} {
		if part.got != part.want {
			return fmt.Errorf("the layout has %d %s, but %s opens with %d", part.got, part.name, v.Title, part.want)
		}
	}
	for i, pile := range l.Tableau {
		if dealt := want.Tableau[i]; len(pile.Cards) != len(dealt.Cards) || pile.FaceDown != dealt.FaceDown {
			return fmt.Errorf("pile %d has %d cards, %d face down, but in %s it opens with %d, %d face down",
				i+1, len(pile.Cards), pile.FaceDown, v.Title, len(dealt.Cards), dealt.FaceDown)
		}
	}
	return nil
}

// checkCards names the cards that are missing from the layout or too often in it.
func (v *Variant) checkCards(l Layout) error {
	cards := slices.Concat(l.Slots, l.Waste, l.Stock)
	for _, pile := range l.Tableau {
		cards = append(cards, pile.Cards...)
	}
	var surplus [256]int
	for _, c := range cards {
		surplus[c]++
	}
	for _, c := range v.FreshDeck() {
		surplus[c]--
	}
	var missing, doubled, faults []string
	for c, extra := range surplus {
		if extra < 0 {
			missing = append(missing, card.Card(c).String())
		} else if extra > 0 {
			doubled = append(doubled, card.Card(c).String())
		}
	}
	if missing != nil {
		faults = append(faults, "missing: "+strings.Join(missing, " "))
	}
	if doubled != nil {
		faults = append(faults, "too often: "+strings.Join(doubled, " "))
	}
	if faults != nil {
		return errors.New("the layout is not the deck of " + v.Title + " (" + strings.Join(faults, "; ") + ")")
	}
	return nil
}
