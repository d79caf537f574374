package player

import (
	"fairdeal/card"
	"fairdeal/solitaire"
)

// A Dealer keeps the hidden cards, by their places in the opening.
type Dealer struct{ layout solitaire.Layout }

// Pile shows a face-down card, counted from the bottom of its pile.
func (d *Dealer) Pile(pile, index int) card.Card { return d.layout.Tableau[pile].Cards[index] }

// Slot shows the card in a slot.
func (d *Dealer) Slot(slot int) card.Card { return d.layout.Slots[slot] }

// Reserve shows a card of a stacked reserve, counted from the bottom.
func (d *Dealer) Reserve(index int) card.Card { return d.layout.Reserve[index] }

// Stock shows a card of the stock, counted from the first that is drawn.
func (d *Dealer) Stock(index int) card.Card { return d.layout.Stock[index] }

// visible returns an opening's layout with card.None for each card that a person cannot see.
func visible(opening *solitaire.Position) solitaire.Layout {
	rules, layout := opening.Rules(), opening.Layout()
	for _, pile := range layout.Tableau {
		clear(pile.Cards[:pile.FaceDown])
	}
	for slot := range layout.Slots {
		if rules.SlotFaceDown(opening.Slots(), slot) {
			layout.Slots[slot] = card.None
		}
	}
	if rules.Spec().ReserveStacked {
		clear(layout.Reserve[:len(layout.Reserve)-1])
	}
	if rules.Spec().Goal == solitaire.ToPairs && len(layout.Stock) > 0 {
		clear(layout.Stock[1:])
	} else {
		clear(layout.Stock)
	}
	return layout
}
