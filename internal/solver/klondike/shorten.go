package klondike

import (
	"math/bits"

	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
	"fairdeal/internal/solver/cardset"
	"fairdeal/internal/solver/search"
)

const (
	beamWidth = 200
	// plainStates is the effort spent on a win without returns when the beam finds none.
	plainStates = 2_000_000
)

// Shorten implements solver.Solver.
func (k *klondike) Shorten(p *solitaire.Position, line []solitaire.Move) []solitaire.Move {
	if short := k.ending(p, solver.ToBeat(line)); short != nil {
		return short
	}
	if solver.FirstReturn(line) < len(line) {
		start := k.deal.load(p)
		if k.diver.search(&start, solver.NewMeter(solver.Budget{States: plainStates}), false) == solver.Winnable {
			line = k.scribe.write(p, &start, k.diver.path)
		}
	}
	return solver.Reroute(p, line, k.ending)
}

// ending is a solver.Ending. Its beam counts draws, but not the few crossings between twins.
func (k *klondike) ending(p *solitaire.Position, toBeat int) []solitaire.Move {
	d := &k.deal
	start := d.load(p)
	var next state
	steps := k.beam.Run(start, beamWidth, toBeat, func(s *state) {
		m, isForced := d.forced(s)
		// A safe card in the stock may cost fewer draws later.
		if k.steps = append(k.steps[:0], m); !isForced || m.from == fromStock {
			k.steps = d.appendSteps(k.steps[:0], s, false)
		}
		for _, m := range k.steps {
			moves := 1
			if m.from == fromStock {
				moves += d.draws(s, m.at)
			}
			next = *s
			d.play(&next, m)
			k.beam.Offer(m, &next, d.outlook(&next, moves))
		}
	})
	if steps == nil {
		return nil
	}
	if line := k.scribe.write(p, &start, steps); len(line) < toBeat {
		return line
	}
	return nil
}

func (d *deal) outlook(s *state, moves int) search.Outlook {
	away := cardset.Count - s.home.once.Len()
	if d.twoDecks {
		away += cardset.Count - s.home.twice.Len()
	}
	buried := 0
	for column, depth := range s.depth[:d.piles] {
		buried += int(d.burden[column][depth&15])
	}
	stock := bits.OnesCount64(s.stockLeft)
	return search.Outlook{
		Key: search.Mix(s.key) + uint64(s.waste), Moves: moves, Needed: away,
		Guess: search.GuessUnit*(away+stock) + buried - int(s.waste),
	}
}

// weighColumns guesses, for each depth of each column, the moves that digging it out will add, in
// search.GuessUnits.
func (d *deal) weighColumns(s *state) {
	for column, depth := range s.depth[:d.piles] {
		var beneath set
		for i := 1; i <= int(depth); i++ {
			c, burden := d.columns[column][i], 5
			if c.Bit().Below()&beneath != 0 {
				burden += search.GuessUnit // it must move aside before it can go home
			}
			if beneath.Lowest().Rank() < c.Rank() {
				burden += 4 // it may have to
			}
			d.burden[column][i] = d.burden[column][i-1] + int16(burden)
			beneath |= c.Bit()
		}
	}
}
