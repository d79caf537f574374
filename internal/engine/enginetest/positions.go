package enginetest

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// Spell returns a position as `fairdeal solve --layout` reads it.
func Spell(p *solitaire.Position) string {
	text := string(must(json.Marshal(p.Snapshot())))
	if v := p.Rules().Variant(); !v.BuiltIn() {
		text += " under the --rules " + v.File()
	}
	return text
}

// Opening returns the opening position of deal i of a label.
func Opening(r solitaire.Rules, label string, i int) *solitaire.Position {
	return r.Opening(seed.Candidate(label, i))
}

// Stray makes up to that many moves at random, and returns them.
func Stray(p *solitaire.Position, random *rand.Rand, moves int) (made []solitaire.Move) {
	for legal := p.LegalMoves(); len(made) < moves && len(legal) > 0; legal = p.LegalMoves() {
		made = append(made, legal[random.IntN(len(legal))])
		p.Replay(made[len(made)-1:])
	}
	return made
}

// Blunder is Stray for a player who is out to lose. Most random moves in Klondike are harmless, so there it lays
// the waste's card whenever it can, which takes up room, and otherwise nearly always draws.
func Blunder(p *solitaire.Position, random *rand.Rand, moves int) (made []solitaire.Move) {
	for len(made) < moves {
		legal := p.LegalMoves()
		i := slices.IndexFunc(legal, func(m solitaire.Move) bool { return m.From == solitaire.Waste && m.To != solitaire.Home })
		if i < 0 && random.IntN(20) > 0 {
			i = slices.Index(legal, solitaire.Draw)
		}
		if len(legal) == 0 {
			break
		} else if i < 0 || !p.Rules().Spec().HasWaste() || !p.Rules().HasFoundations() {
			i = random.IntN(len(legal))
		}
		made = append(made, legal[i])
		p.Replay(legal[i : i+1])
	}
	return made
}

// Wander returns positions that some random moves from an opening lead to. Many are lost.
func Wander(r solitaire.Rules, random *rand.Rand, count, moves int) []*solitaire.Position {
	positions := make([]*solitaire.Position, count**effortFlag)
	for i := range positions {
		positions[i] = Opening(r, "wander", i)
		Stray(positions[i], random, moves)
	}
	return positions
}

// Wins yields the deals of a label that the engine wins quickly, with their lines, for ever.
func Wins(r solitaire.Rules, e search.Engine, label string) func(yield func(*solitaire.Position, []solitaire.Move) bool) {
	return func(yield func(*solitaire.Position, []solitaire.Move) bool) {
		for deal := 0; ; deal++ {
			p := Opening(r, label, deal)
			if verdict, line := Solve(e, p, 50_000); verdict == search.Winnable && !yield(p, line) {
				return
			}
		}
	}
}

// LatePositions returns positions on the edge between won and lost: each follows the later part of
// the way along a winning line, and then makes a few moves at random.
func LatePositions(r solitaire.Rules, e search.Engine, random *rand.Rand, count int) (positions []*solitaire.Position) {
	for p, line := range Wins(r, e, "late") {
		p.Replay(line[:len(line)/2+random.IntN(len(line)/2)])
		Stray(p, random, random.IntN(12))
		if positions = append(positions, p); len(positions) == count**effortFlag {
			break
		}
	}
	return positions
}

// MidGames returns positions such as a player asks a hint for: each follows a shortened line for any part of
// the way, and then makes up to five moves at random.
func MidGames(r solitaire.Rules, e search.Engine, label string, count int) (positions []*solitaire.Position) {
	const perDeal = 5
	random := rand.New(rand.NewPCG(1, 1))
	for start, line := range Wins(r, e, label) {
		line = Shorten(e, start, line)
		for range perDeal {
			p := start.Clone()
			p.Replay(line[:random.IntN(len(line))])
			if Stray(p, random, random.IntN(6)); !p.Won() {
				positions = append(positions, p)
			}
		}
		if len(positions) >= count {
			break
		}
	}
	return positions[:count]
}

// Endgames returns small positions of Klondike or Yukon: most cards are home, and the rest are dealt afresh
// onto a few piles, the stock and the waste. Unlike the end of a real game, they are often lost, or won in only
// one way.
func Endgames(r solitaire.Rules, random *rand.Rand, count int) []*solitaire.Position {
	var positions []*solitaire.Position
	for len(positions) < Scaled(count) {
		s := Opening(r, "endgame", 0).Snapshot()
		var cards []card.Card
		for run := range card.Suits * r.Spec().Decks {
			suit, height := card.Suit(run%card.Suits), card.King-card.Rank(2+random.IntN(6))
			s.Foundations = append(s.Foundations, card.New(height, suit))
			for rank := height + 1; rank <= card.King; rank++ {
				cards = append(cards, card.New(rank, suit))
			}
		}
		random.Shuffle(len(cards), func(a, b int) { cards[a], cards[b] = cards[b], cards[a] })
		if r.Spec().Draw > 0 {
			talon := random.IntN(len(cards)/2 + 1)
			drawn := random.IntN(talon + 1)
			s.Waste, s.Stock, cards = cards[:drawn], cards[drawn:talon], cards[talon:]
			s.StockPasses = 1 + random.IntN(max(r.Spec().MaxPasses, 1))
		}
		dealEndgame(r, s.Tableau, cards, random)
		if p, err := s.Position(); err == nil { // a few have too many cards face down
			positions = append(positions, p)
		}
	}
	return positions
}

func dealEndgame(r solitaire.Rules, piles []solitaire.Pile, cards []card.Card, random *rand.Rand) {
	clear(piles)
	used := 2 + random.IntN(len(piles)-1)
	for _, c := range cards {
		pile := random.IntN(used)
		for len(piles[pile].Cards) == len(piles) { // no deal is deeper
			pile = (pile + 1) % len(piles)
		}
		piles[pile].Cards = append(piles[pile].Cards, c)
	}
	for i := range piles {
		pile := &piles[i]
		if pile.FaceDown = max(len(pile.Cards)-1, 0); r.Spec().Move == solitaire.AnyGroup {
			pile.FaceDown -= random.IntN(pile.FaceDown/2 + 1)
		}
	}
}
