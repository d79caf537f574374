// Package yukon solves Yukon. docs/solvers.md explains how.
//
// It knows a position at three levels. A state is the real thing. A sketch forgets the moves that can be
// undone, and a dream nearly all that one card's move takes from another. Wins are found on states, and
// losses are proven at the highest level that shows them.
package yukon

import (
	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
	"fairdeal/internal/solver/search"
)

// Version changes whenever a verdict or a line may change.
const Version = 1

// StateBudget is the default bound on the states of one search.
func StateBudget(*solitaire.Variant) int { return 1_500_000 }

// These bound the memory of a search whose budget does not.
const (
	maxStates = 8_000_000
	maxWidth  = 4096
)

type yukon struct {
	planner planner
	diver   diver
	beam    search.Beam[state, move]
	moves   []move
}

// New returns a solver for Yukon.
func New(*solitaire.Variant) solver.Solver { return &yukon{} }

// Solve implements solver.Solver. A depth-first search may stay for very long below one bad move, where a
// beam would not, but only it can prove a loss. So they take turns of growing length.
func (y *yukon) Solve(p *solitaire.Position, meter *solver.Meter) (solver.Verdict, []solitaire.Move) {
	start := load(p)
	y.planner.begin(start)
	y.diver.begin(start)
	for width := 4; !meter.Exhausted() && meter.States() < maxStates && !y.diver.tooDeep(); width *= 2 {
		turn := min(100*width, maxStates/4)
		verdict, stumped := y.planner.resume(meter, turn)
		path := y.planner.path
		if stumped {
			verdict = y.diver.resume(meter, turn)
			path = y.diver.path()
		}
		switch {
		case verdict == solver.Winnable:
			return verdict, write(start, path)
		case verdict == solver.Unwinnable:
			return verdict, nil
		case width <= maxWidth:
			if line := y.sweep(start, sweep{width, solitaire.MaxMoves, width > 256}, meter); line != nil {
				return solver.Winnable, line
			}
		}
		width = min(width, maxWidth)
	}
	return solver.Inconclusive, nil
}

// Shorten implements solver.Solver.
func (y *yukon) Shorten(p *solitaire.Position, line []solitaire.Move) []solitaire.Move {
	ending := func(from *solitaire.Position, toBeat int) []solitaire.Move {
		return y.sweep(load(from), sweep{width: shortenWidth, toBeat: toBeat}, solver.NewMeter(solver.Budget{}))
	}
	if short := ending(p, solver.ToBeat(line)); short != nil {
		return short
	}
	if solver.FirstReturn(line) < len(line) {
		start := load(p)
		y.planner.begin(start)
		y.planner.player.returns = false
		if verdict, _ := y.planner.resume(solver.NewMeter(solver.Budget{}), plainStates); verdict == solver.Winnable {
			line = write(start, y.planner.path)
		}
	}
	return solver.Reroute(p, line, ending)
}

const (
	shortenWidth = 200
	// plainStates is the effort spent on a win without returns when the beam finds none.
	plainStates = 100_000
)
