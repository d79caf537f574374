package rating

import (
	"container/heap"
	"math/rand/v2"
	"slices"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// The second player checks the ratings, and shares nothing with the ladder. It has no idea of a good move:
// it tries every legal one on the referee, judges each position by the cards that show, and goes on from the best
// that it has not yet gone on from.
type secondPlayer struct {
	effort int // the positions that it may reach; in Spider, before each deal from the stock
	random *rand.Rand
}

func (s secondPlayer) wins(opening *solitaire.Position) bool {
	if opening.Rules().Spec().Goal == solitaire.ToRuns {
		return s.winsSpider(opening)
	}
	return s.search(opening, func(p *solitaire.Position, open *agenda) {
		for _, m := range p.LegalMoves() {
			s.plan(open, p, m, cost(after(p, m)))
		}
	}).Won()
}

// search returns the position of least cost that it came to. expand plans the moves from one.
func (s secondPlayer) search(start *solitaire.Position, expand func(*solitaire.Position, *agenda)) *solitaire.Position {
	best, least, seen, open := start, cost(start), map[uint64]bool{keyOf(start): true}, &agenda{}
	for expand(start, open); len(seen) < s.effort && open.Len() > 0; {
		next := heap.Pop(open).(plan)
		p := after(next.from, next.move)
		if p.Won() {
			return p
		}
		if key := keyOf(p); !seen[key] {
			seen[key] = true
			expand(p, open)
			if c := cost(p); c < least {
				best, least = p, c
			}
		}
	}
	return best
}

func after(p *solitaire.Position, m solitaire.Move) *solitaire.Position {
	next := p.Clone()
	if err := next.Play(m); err != nil {
		panic(err)
	}
	return next
}

// keyOf hashes a position, whatever the order of its cells and of its piles with no card face down.
func keyOf(p *solitaire.Position) uint64 {
	hash := func(h uint64, cards []card.Card) uint64 {
		for _, c := range cards {
			h = (h ^ h>>29 + uint64(c) + 1) * 0x9e3779b97f4a7c15
		}
		return h ^ h>>32
	}
	key := hash(uint64(len(p.Stock())), p.Slots())
	if p.Rules().Spec().Goal == solitaire.ToWaste {
		return hash(key, p.Waste()[len(p.Waste())-1:])
	}
	if key = hash(key, p.Waste()); p.Rules().Spec().MaxPasses > 0 {
		key += uint64(p.StockPasses())
	}
	for _, pile := range p.Tableau() {
		key += hash(0, pile.Cards)
	}
	return key + uint64(p.CardsHome())<<8
}

// A plan is a move that the player may go on with.
type plan struct {
	from *solitaire.Position
	move solitaire.Move
	cost int
}

// plan blurs each cost a little, so that no two games are alike.
func (s secondPlayer) plan(open *agenda, from *solitaire.Position, m solitaire.Move, cost int) {
	heap.Push(open, plan{from, m, 8*cost + s.random.IntN(16)})
}

// cost is how far from a win a position looks.
func cost(p *solitaire.Position) int {
	if p.Won() {
		return -1000
	}
	switch p.Rules().Spec().Goal {
	case solitaire.ToPairs:
		return 8*held(p.Slots()) + len(p.Stock())/2 + 6*(3-p.StockPasses())
	case solitaire.ToWaste:
		return 4*held(p.Slots()) - len(p.Stock())
	case solitaire.ToRuns:
		return spiderCost(p)
	}
	total := 2*(52-p.CardsHome()) + 3*(len(p.Stock())+len(p.Waste())) + 3*held(p.Cells())
	for _, pile := range p.Tableau() {
		total += 8 * pile.FaceDown
		up := pile.Cards[pile.FaceDown:]
		for i := 1; i < len(up); i++ {
			if up[i].Rank()+1 != up[i-1].Rank() || up[i].Red() == up[i-1].Red() {
				total += 2
				if up[i].Rank() > slices.Min(up[:i]).Rank() {
					total += 3
				}
			}
		}
	}
	return total
}

func held(places []card.Card) (cards int) {
	for _, c := range places {
		if c != card.None {
			cards++
		}
	}
	return cards
}

// An agenda is a heap of plans, the cheapest first.
type agenda []plan

func (a agenda) Len() int           { return len(a) }
func (a agenda) Less(i, j int) bool { return a[i].cost < a[j].cost }
func (a agenda) Swap(i, j int)      { a[i], a[j] = a[j], a[i] }
func (a *agenda) Push(p any)        { *a = append(*a, p.(plan)) }

func (a *agenda) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}
