// Package yukon solves Yukon. docs/solvers.md explains how, with an example.
//
// It knows a position at two levels. A state is the real thing. Its sketch says only which cards have left their
// first places and which have been home. Nearly every loss is proven on sketches, by a search that learns from its
// dead ends, and that search's wins lead a search of states straight to a real one.
//
// To follow the proof, read sketch.go, trap.go, room.go and relaxation.go, in that order.
package yukon

import (
	"fairdeal/internal/classic"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// Design says which rules the engine solves, and how to run it.
var Design = search.Design{
	Supports: func(r solitaire.Rules) bool { return classic.Is(r, classic.Yukon) },
	New:      New, Version: Version, StateBudget: StateBudget, HintShare: 3,
}

// Version changes whenever a verdict or a line may change.
const Version = 2

// StateBudget is the default bound on the states of one search.
func StateBudget(solitaire.Rules) int { return 1_500_000 }

type engine struct {
	strict, lenient relaxation // without returns from the foundations, and with them
	tree            tree
	beam            search.Beam[state, move]
	moves           []move
}

// New returns an engine for Yukon.
func New() search.Engine { return &engine{} }

// statesPerWidth sets the beam's width by the states spent so far, to which it adds about half.
const statesPerWidth = 100

// Solve implements search.Engine. Few wins need a return, and the others are easier to find and to follow without.
// So where returns are allowed the two games take turns, of growing length. A beam has a turn too: it follows no
// plan, and so wins some deals whose plans all fail in the same way.
func (e *engine) Solve(p *solitaire.Position, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	start := load(p)
	e.strict.begin(start.withoutReturns(), meter)
	games := []*relaxation{&e.strict}
	if start.returns {
		// A loss is proven once here, and not once for each game.
		e.lenient.begin(start, meter)
		if _, verdict := e.lenient.solve(e.lenient.sketch); verdict != search.Winnable {
			return verdict, nil
		}
		games = append(games, &e.lenient)
	}
	for limit := firstLimit; meter.Limit() == search.LimitSearch; limit *= 2 {
		for _, game := range games {
			switch verdict, line := e.tree.search(game, limit); {
			case verdict == search.Inconclusive:
			case verdict == search.Unwinnable && game.start.returns != start.returns:
				games = games[1:]
			default:
				return verdict, line
			}
		}
		if line := e.sweep(games[0].start, meter.States()/statesPerWidth+1, solitaire.MaxMoves, meter); line != nil {
			return search.Winnable, line
		}
	}
	return search.Inconclusive, nil
}
