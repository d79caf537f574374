// Package clearing solves any game that is won by clearing the table, onto the waste or in pairs, from its rules alone.
// Suits play no part in either. docs/solvers.md explains how.
package clearing

import (
	"math"
	"slices"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// Design says which rules the engine solves, and how to run it.
var Design = search.Design{
	Supports:    func(r solitaire.Rules) bool { return !r.Spec().Builds() },
	New:         func() search.Engine { return new(engine) },
	Version:     1,
	StateBudget: func(solitaire.Rules) int { return 12_000_000 },
	HintShare:   12,
}

type engine struct {
	waste wasteSearch
	pairs pairSearch
}

// A depthFirst holds what both searches need. Time is the number of draws from the start. The same cards at an earlier
// time are at least as good, since draws can always catch up, so a position is searched again only if it is reached sooner.
type depthFirst struct {
	table
	soonest search.Table[int32]
	meter   *search.Meter
	states  int // that may still be tried
	stopped bool
	line    []solitaire.Move // of a win, from its end
}

func (d *depthFirst) begin(p *solitaire.Position, meter *search.Meter, states int) spread {
	d.load(p)
	d.soonest.Reset()
	d.meter, d.states, d.stopped, d.line = meter, states, false, d.line[:0]
	return spread{d.all, d.uncovered(d.all, d.all)}
}

// visit reports whether a position is worth searching.
func (d *depthFirst) visit(key uint64, time int) bool {
	if d.stopped {
		return false
	}
	soonest, isNew := d.soonest.Entry(key)
	if !isNew && int(*soonest) <= time {
		return false
	}
	*soonest = int32(time)
	d.states--
	d.stopped = !d.meter.Spend(1, 1) || d.states < 0 || d.states%1024 == 0 && !d.meter.Fits(d.soonest.Bytes())
	return !d.stopped
}

// record notes a move of the win, and the draws before it.
func (d *depthFirst) record(draws int, m solitaire.Move) bool {
	d.line = append(append(d.line, m), make([]solitaire.Move, draws)...)
	return true
}

func (d *depthFirst) result(won bool) (search.Verdict, []solitaire.Move) {
	switch {
	case won:
		line := slices.Clone(d.line)
		slices.Reverse(line)
		return search.Winnable, line
	case d.stopped:
		return search.Inconclusive, nil
	}
	return search.Unwinnable, nil
}

// Solve implements search.Engine.
func (e *engine) Solve(start *solitaire.Position, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	return e.within(start, meter, math.MaxInt32, math.MaxInt32)
}

// within looks for a win with at most so many draws.
func (e *engine) within(start *solitaire.Position, meter *search.Meter, draws, states int) (search.Verdict, []solitaire.Move) {
	if start.Rules().Spec().Goal == solitaire.ToWaste {
		return e.waste.run(start, meter, draws, states)
	}
	return e.pairs.run(start, meter, draws, states)
}

// shortenStates bounds each search for a shorter line, for each unit of effort.
const shortenStates = 20_000

// Shorten implements search.Engine. Wins differ mostly in their draws, so it asks for fewer until it finds none.
func (e *engine) Shorten(start *solitaire.Position, line []solitaire.Move, effort int, meter *search.Meter) ([]solitaire.Move, bool) {
	s := start.Rules().Spec()
	for draws := countDraws(line); draws > 0; {
		verdict, other := e.within(start, meter, draws-1, effort*shortenStates)
		if verdict != search.Winnable {
			return line, verdict == search.Unwinnable && s.Goal == solitaire.ToWaste && s.FreeCells == 0
		}
		if draws = countDraws(other); len(other) < len(line) {
			line = other
		}
	}
	return line, s.Goal == solitaire.ToWaste && s.FreeCells == 0
}

func countDraws(line []solitaire.Move) (draws int) {
	for _, m := range line {
		if m == solitaire.Draw {
			draws++
		}
	}
	return draws
}
