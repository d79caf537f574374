package clearing

import (
	"math"
	"slices"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A pairSearch clears the table in pairs. One of its moves removes a pair or a king, after as few draws as that takes.
type pairSearch struct {
	depthFirst
	talon    []card.Rank // the waste and then the stock
	recycles int         // the most times that the waste may still be turned back
	draws    int         // the most in a win
	// free drops the limits on passes and draws. Any card of the talon can then be reached, so its order is of no account.
	free bool
}

type pairState struct {
	spread
	talon    set
	cursor   int // the waste is the talon's cards before this place
	recycles int
	draws    int
}

func (s *pairSearch) run(p *solitaire.Position, meter *search.Meter, draws, states int) (search.Verdict, []solitaire.Move) {
	start := pairState{cursor: len(p.Waste())}
	s.talon = s.talon[:0]
	for i, c := range slices.Concat(p.Waste(), p.Stock()) {
		s.talon, start.talon = append(s.talon, c.Rank()), start.talon.or(only(i))
	}
	// The free search is far smaller. Its loss is a loss, and its win may keep to the limits.
	s.free, s.recycles, s.draws = true, math.MaxInt32, math.MaxInt32
	start.spread = s.begin(p, meter, states)
	verdict, line := s.result(s.search(start))
	if verdict != search.Winnable || countDraws(line) <= draws && p.Clone().Replay(line).Result == solitaire.Won {
		return verdict, line
	}
	if s.free, s.draws = false, draws; p.Rules().Spec().MaxPasses > 0 {
		s.recycles = p.Rules().Spec().MaxPasses - p.StockPasses()
	}
	s.begin(p, meter, states)
	return s.result(s.search(start))
}

func (s *pairSearch) search(now pairState) bool {
	if now.left.empty() {
		return true
	}
	if kings := now.open.and(s.ofRank[card.King]); !kings.empty() { // a king only covers, so it goes at once
		i, _ := kings.first()
		now.spread = s.without(now.spread, i)
		return s.search(now) && s.record(0, solitaire.Single(s.cards[i].place, solitaire.Home))
	}
	key, time := now.left.key()+now.talon.key()*3, now.recycles<<7+now.cursor
	if s.free {
		key, time = now.left.key()+uint64(s.ranksOf(now.talon))*0x9E3779B97F4A7C15, 0
	}
	return s.visit(key, time) && (s.pairOnTable(now) || s.useTalon(now))
}

func (s *pairSearch) ranksOf(talon set) (counts rankCounts) {
	for !talon.empty() {
		var i int
		i, talon = talon.first()
		counts += one(s.talon[i])
	}
	return counts
}

func (s *pairSearch) pairOnTable(now pairState) bool {
	for low := card.Ace; low < card.King-low; low++ {
		for firsts := s.worthPlaying(now.open.and(s.ofRank[low])); !firsts.empty(); {
			var i, j int
			i, firsts = firsts.first()
			for seconds := s.worthPlaying(now.open.and(s.ofRank[card.King-low])); !seconds.empty(); {
				j, seconds = seconds.first()
				next := now
				if next.spread = s.without(s.without(now.spread, i), j); s.search(next) {
					return s.record(0, solitaire.Single(s.cards[i].place, s.cards[j].place))
				}
			}
		}
	}
	return false
}

// useTalon draws until it has been all the way round, and at each stop tries the tops of the stock and the waste.
func (s *pairSearch) useTalon(now pairState) bool {
	for draws := 0; draws <= now.talon.size() && now.draws <= s.draws; draws++ {
		waste, stock := -1, -1
		for cards := now.talon; stock < 0 && !cards.empty(); {
			var i int
			if i, cards = cards.first(); i < now.cursor {
				waste = i
			} else {
				stock = i
			}
		}
		// After a draw, the waste's card has been tried as the stock's.
		if s.use(now, stock, solitaire.Stock, draws) || draws == 0 && s.use(now, waste, solitaire.Waste, 0) {
			return true
		}
		if next := now; !s.free && waste >= 0 && stock >= 0 && s.talon[waste]+s.talon[stock] == card.King {
			if next.talon = now.talon.without(only(waste)).without(only(stock)); s.search(next) {
				return s.record(draws, solitaire.Single(solitaire.Stock, solitaire.Waste))
			}
		}
		if now.cursor, now.draws = stock+1, now.draws+1; stock < 0 {
			if now.recycles++; now.recycles > s.recycles {
				break
			}
		}
	}
	return false
}

// use removes a card of the talon: a king alone, which only ever serves to reach another card, or else with one of the table.
func (s *pairSearch) use(now pairState, i int, from solitaire.Place, draws int) bool {
	if i < 0 {
		return false
	}
	if now.talon = now.talon.without(only(i)); s.talon[i] == card.King {
		return !s.free && s.search(now) && s.record(draws, solitaire.Single(from, solitaire.Home))
	}
	for partners := s.worthPlaying(now.open.and(s.ofRank[card.King-s.talon[i]])); !partners.empty(); {
		var j int
		j, partners = partners.first()
		next := now
		if next.spread = s.without(now.spread, j); s.search(next) {
			return s.record(draws, solitaire.Single(s.cards[j].place, from))
		}
	}
	return false
}
