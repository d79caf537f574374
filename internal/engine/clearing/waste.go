package clearing

import (
	"slices"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A wasteSearch clears the table onto the waste. One of its moves plays a card, after as few draws as that takes.
type wasteSearch struct {
	depthFirst
	stock      []card.Rank
	neighbours [card.King + 1][2]card.Rank // 0 where there is none
	cells      int
	tours      tours
	// ahead counts, for each time, the cards of each rank that are still to be drawn.
	ahead []rankCounts
}

type wasteState struct {
	spread
	held   set // in the cells
	cellOf [solitaire.MaxFreeCells]uint8
	counts rankCounts // of the cards to be cleared
	top    card.Rank
	time   int
}

func (w *wasteSearch) run(p *solitaire.Position, meter *search.Meter, draws, states int) (search.Verdict, []solitaire.Move) {
	spec := p.Rules().Spec()
	s := wasteState{spread: w.begin(p, meter, states), top: p.Top(solitaire.Waste).Rank()}
	for rank := card.Ace; rank <= card.King; rank++ {
		w.neighbours[rank] = [2]card.Rank{rank - 1, (rank + 1) % (card.King + 1)}
		s.counts += one(rank) * rankCounts(w.ofRank[rank].size())
	}
	if spec.Wrap {
		w.neighbours[card.Ace][0], w.neighbours[card.King][1] = card.King, card.Ace
	}
	w.cells, w.stock = spec.FreeCells, w.stock[:0]
	for _, c := range p.Stock()[:min(draws, len(p.Stock()))] {
		w.stock = append(w.stock, c.Rank())
	}
	w.ahead = append(w.ahead[:0], make([]rankCounts, len(w.stock)+1)...)
	for i, rank := range slices.Backward(w.stock) {
		w.ahead[i] = w.ahead[i+1] + one(rank)
	}
	w.tours.load(spec.Wrap)
	for cards := w.inCells; !cards.empty(); {
		var i int
		i, cards = cards.first()
		s.spread, s.held, s.cellOf[w.cards[i].place.Index] = w.without(s.spread, i), s.held.or(only(i)), uint8(i+1)
	}
	return w.result(w.search(&s))
}

func (w *wasteSearch) search(s *wasteState) bool {
	if s.counts == 0 {
		return true
	}
	if !w.ranksSuffice(s) || !w.visit(s.left.key()+s.held.key()*3+uint64(s.top), s.time) {
		return false
	}
	// A rank is played at the first time that it can be, since sooner is at least as good.
	tried := 1
	for time, top := s.time, s.top; ; time, top = time+1, w.stock[time] {
		var buffer [16]int
		choices := buffer[:0]
		for _, rank := range w.neighbours[top] {
			if tried>>rank&1 == 0 {
				tried |= 1 << rank
				choices = w.appendChoices(choices, s, rank)
			}
		}
		slices.Sort(choices)
		for _, choice := range choices {
			if w.play(s, choice&127, time) {
				return true
			}
		}
		if time == len(w.stock) {
			return w.useCell(s)
		}
	}
}

// appendChoices ranks the cards of a rank that may be played: first the deepest, and those of a rank with many left. A card
// in a cell comes before any that covers nothing, since it leaves the cell empty.
func (w *wasteSearch) appendChoices(choices []int, s *wasteState, rank card.Rank) []int {
	cards := w.worthPlaying(s.open.and(w.ofRank[rank]))
	if held := s.held.and(w.ofRank[rank]); !held.empty() {
		i, _ := held.first()
		cards = cards.and(w.covers).or(only(i))
	}
	for !cards.empty() {
		var i int
		i, cards = cards.first()
		choices = append(choices, -(w.cards[i].depth+s.counts.of(rank))<<7|i)
	}
	return choices
}

func (w *wasteSearch) play(s *wasteState, i, time int) bool {
	next, from := *s, w.cards[i].place
	if cell := slices.Index(s.cellOf[:w.cells], uint8(i+1)); cell >= 0 {
		next.held, next.cellOf[cell], from = s.held.without(only(i)), 0, solitaire.Cell(cell)
	} else {
		next.spread = w.without(s.spread, i)
	}
	next.top, next.time = w.cards[i].rank, time
	next.counts -= one(next.top)
	return w.search(&next) && w.record(time-s.time, solitaire.Single(from, solitaire.Waste))
}

// useCell tries each card that covers another in an empty cell. To move any other gains nothing.
func (w *wasteSearch) useCell(s *wasteState) bool {
	cell := slices.Index(s.cellOf[:w.cells], 0)
	for cards := s.open.and(w.covers); cell >= 0 && !cards.empty(); {
		var i int
		i, cards = cards.first()
		next := *s
		next.spread, next.held, next.cellOf[cell] = w.without(s.spread, i), s.held.or(only(i)), uint8(i+1)
		if w.search(&next) {
			return w.record(0, solitaire.Single(w.cards[i].place, solitaire.Cell(cell)))
		}
	}
	return false
}

// ranksSuffice reports whether the cards could be cleared if none covered another. Each is played on a card of its own, one
// rank away.
func (w *wasteSearch) ranksSuffice(s *wasteState) bool {
	if s.time == len(w.stock) {
		return w.tours.exists(s.counts, s.top)
	}
	hosts := s.counts + w.ahead[s.time] + one(s.top)
	for rank := card.Ace; rank <= card.King; rank++ {
		if s.counts.of(rank) > hosts.of(w.neighbours[rank][0])+hosts.of(w.neighbours[rank][1]) {
			return false
		}
	}
	return true
}
