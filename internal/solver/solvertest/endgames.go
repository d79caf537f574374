package solvertest

import (
	"math/rand/v2"

	"fairdeal/internal/card"
	"fairdeal/internal/solitaire"
)

// Endgames returns small positions of a game with foundations and face-down cards: most cards are home,
// and the rest are dealt afresh onto a few piles and the stock. Unlike the end of a real game, they are
// often lost, or won in only one way.
func Endgames(v *solitaire.Variant, random *rand.Rand, count int) []*solitaire.Position {
	positions := make([]*solitaire.Position, count**effortFlag)
	for i := range positions {
		p := Opening(v, "endgame", i)
		var cards []card.Card
		decks := len(v.FreshDeck()) / 52
		if decks == 2 {
			p.Tableau = p.Tableau[:4] // with all nine piles, next to none is lost
		}
		for deck := range decks {
			for suit := range card.Suit(card.Suits) {
				p.Foundations[deck][suit] = card.King - card.Rank((2+random.IntN(6))/decks)
				for rank := p.Foundations[deck][suit] + 1; rank <= card.King; rank++ {
					cards = append(cards, card.New(rank, suit))
				}
			}
		}
		random.Shuffle(len(cards), func(a, b int) { cards[a], cards[b] = cards[b], cards[a] })
		if len(p.Stock) > 0 {
			inStock := random.IntN(len(cards)/2 + 1)
			p.Stock, cards = cards[:inStock:inStock], cards[inStock:]
		}
		dealEndgame(p, cards, random)
		positions[i] = p
	}
	return positions
}

func dealEndgame(p *solitaire.Position, cards []card.Card, random *rand.Rand) {
	const deepest = 7
	clear(p.Tableau)
	used := 2 + random.IntN(len(p.Tableau)-1)
	for _, c := range cards {
		pile := random.IntN(used)
		for len(p.Tableau[pile].Cards) == deepest {
			pile = (pile + 1) % len(p.Tableau)
		}
		p.Tableau[pile].Cards = append(p.Tableau[pile].Cards, c)
	}
	for i := range p.Tableau {
		pile := &p.Tableau[i]
		if pile.FaceDown = max(len(pile.Cards)-1, 0); p.Variant == solitaire.Yukon {
			pile.FaceDown -= random.IntN(pile.FaceDown/2 + 1)
		}
	}
}
