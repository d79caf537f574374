package solitaire

import (
	"fairdeal/card"
	"fairdeal/seed"
)

const deckSize = 52

// FreshDeck returns the deck before the shuffle: ace to king in each suit in turn, as often as it takes. A
// game with fewer than four suits has the last ones.
func (r Rules) FreshDeck() []card.Card {
	deck := make([]card.Card, 0, deckSize*r.Decks())
	for run := range card.Suits * r.decks {
		suit := card.Suit(card.Suits - r.suits + run%r.suits)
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
func (r Rules) Shuffle(s seed.Seed, record func(Swap)) []card.Card {
	deck, words := r.FreshDeck(), s.Stream()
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
func (r Rules) Deal(s seed.Seed) Layout { return r.game().deal(r, r.Shuffle(s, nil)) }
