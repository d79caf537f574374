package yukon

import (
	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// What a unit of effort buys.
const (
	beamWidth   = 200
	strictLimit = 5000 // states of the tree, to look for a win without returns
)

// Shorten implements search.Engine.
func (e *engine) Shorten(p *solitaire.Position, line []solitaire.Move, effort int, meter *search.Meter) ([]solitaire.Move, bool) {
	start := load(p).withoutReturns()
	if search.FirstReturn(line) < len(line) {
		e.strict.begin(start, meter)
		if verdict, strict := e.tree.search(&e.strict, effort*strictLimit); verdict == search.Winnable {
			line = strict
		}
	}
	least := start.movesNeeded()
	for scale := range search.Efforts(effort) {
		if len(line) == least {
			break
		}
		ending := func(from *solitaire.Position, toBeat int) []solitaire.Move {
			return e.sweep(load(from).withoutReturns(), scale*beamWidth, toBeat, meter)
		}
		if short := ending(p, search.ToBeat(line)); short != nil {
			line = short
		} else {
			line = search.Reroute(p, line, ending)
		}
	}
	return line, len(line) == least
}

// movesNeeded is a lower bound on the moves of a win. Each card goes home. And a card that lies over a lower one of
// its suit must be parted from it by a move to another pile, of itself or of a card between them; stretches that
// do not overlap need a move each.
func (s *state) movesNeeded() int {
	moves := cardset.Count - s.home.Len()
	for _, top := range s.top {
		var above set
		for c := top; c != table; c = s.under[c] {
			if c.Higher()&above != 0 {
				moves, above = moves+1, 0
			}
			above |= c.Bit()
		}
	}
	return moves
}

// maxLevels ends a beam that is only shuffling cards. A win takes about 50 levels.
const maxLevels = 70

// sweep is one run of the beam. It returns a win in fewer than toBeat moves, or nil.
func (e *engine) sweep(start state, width, toBeat int, meter *search.Meter) []solitaire.Move {
	first, next := start, start
	forced := first.settle()
	if first.home == cardset.Deck {
		return write(start, nil)
	}
	left := width * maxLevels
	path := e.beam.Run(first, width, toBeat-forced, meter, func(s *state) {
		if left--; left < 0 {
			return
		}
		e.moves = s.appendMoves(e.moves[:0])
		var burdens [piles + 1]int // the last is for the foundations
		total := 0
		for pile := range uint8(piles) {
			burdens[pile] = s.burden(pile)
			total += burdens[pile]
		}
		for _, m := range e.moves {
			next = *s
			next.play(m)
			guess := total - burdens[m.from] - burdens[m.to] + next.burden(m.from) + next.burden(m.to)
			moves := 1 + next.settle()
			away := cardset.Count - next.home.Len()
			guess += awayCost*away + hiddenCost*(cardset.Count-next.up.Len())
			e.beam.Offer(m, &next, search.Outlook{Key: next.key, Moves: moves, Needed: away, Guess: guess})
		}
	})
	if path == nil {
		return nil
	}
	return write(start, path)
}

// What a card adds to the guess, in search.GuessUnits. They were fitted to win most often with a narrow beam.
const (
	awayCost       = 13
	hiddenCost     = 45
	misplacedCost  = 12 // it lies on a card that it does not fit, or on the table though it is no king
	blockingCost   = 5  // and over a lower card
	hostInPileCost = 7  // and a card that it could go on is in its own pile
	spaceBonus     = 6
)

// burden guesses the moves that a pile's disorder will add.
func (s *state) burden(pile uint8) (cost int) {
	if pile == atHome {
		return 0
	}
	cards := s.cards[pile]
	if cards == 0 {
		return -spaceBonus
	}
	for c, beneath := s.top[pile], cards; c != table; c = s.under[c] {
		beneath &^= c.Bit()
		if under := s.under[c]; c.FitsOn(under) && s.up.Has(under) || under == table && c.IsKing() {
			continue
		}
		cost += misplacedCost
		if beneath.Lowest() < c {
			cost += blockingCost
		}
		if c.Bit().Hosts()&cards != 0 {
			cost += hostInPileCost
		}
	}
	return cost
}
