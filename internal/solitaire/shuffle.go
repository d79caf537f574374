package solitaire

import (
	"fairdeal/internal/card"
	"fairdeal/internal/seed"
)

// FreshDeck returns the variant's deck before the shuffle.
func (v *Variant) FreshDeck() []card.Card {
	deck := make([]card.Card, 0, len(v.suits)*int(card.King))
	for _, suit := range v.suits {
		for rank := card.Ace; rank <= card.King; rank++ {
			deck = append(deck, card.New(rank, suit))
		}
	}
	return deck
}

// A Swap is one step of the shuffle: the cards at Index and at the drawn Value change places.
type Swap struct {
	Index int
	seed.Draw
}

// Shuffle returns the seed's deck, by Fisher-Yates from the last card down. If record is not nil it
// is told of each swap, so a ledger comes from the very code that deals.
func (v *Variant) Shuffle(s seed.Seed, record func(Swap)) []card.Card {
	deck, words := v.FreshDeck(), s.Stream()
	for i := len(deck) - 1; i > 0; i-- {
		draw := words.Draw(i + 1)
		deck[i], deck[draw.Value] = deck[draw.Value], deck[i]
		if record != nil {
			record(Swap{i, draw})
		}
	}
	return deck
}

// Deal returns the seed's opening layout.
func (v *Variant) Deal(s seed.Seed) Layout { return v.rules.deal(v.Shuffle(s, nil)) }
