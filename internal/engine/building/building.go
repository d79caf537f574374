// Package building solves any game in which cards are built on piles, from its rules alone. docs/solvers.md explains how.
//
// A best-first search (tree.go) makes and unmakes moves (moves.go, play.go) on one board, in the order of a fitted
// estimate (cost.go, weights.go). The rules decide which pruning is sound (pruning.go), and whether a relaxation can
// drop lost branches (sketch.go, room.go).
package building

import (
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// Design says which rules the engine solves, and how to run it.
var Design = search.Design{
	Supports:    func(r solitaire.Rules) bool { return r.Spec().Builds() },
	New:         func() search.Engine { return new(engine) },
	Version:     1,
	StateBudget: func(solitaire.Rules) int { return 5_000_000 },
	HintShare:   8,
}

type engine struct{ tree }

// Solve implements search.Engine. Few wins take a card back from a foundation, and a search that does is far larger, so it
// comes second.
func (e *engine) Solve(start *solitaire.Position, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	verdict, line := e.decide(start, false, meter)
	if verdict == search.Unwinnable && e.FoundationReturns {
		return e.decide(start, true, meter)
	}
	return verdict, line
}

func (e *engine) decide(start *solitaire.Position, returns bool, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	merged := e.begin(start, returns, meter)
	e.plan, e.moveCost = unbounded, e.weights[perMove]
	for {
		switch e.run() {
		case won:
			return search.Winnable, e.line()
		case stopped:
			return search.Inconclusive, nil
		}
		if twinsNeedRefining.holds(merged&e.wanted == 0) || e.sketch.refutes() {
			return search.Unwinnable, nil
		}
		// The next rank is told apart too, since a finer search often gets a little further.
		merged &^= e.withTwins((e.wanted | e.wanted<<4) & allFaces)
		e.load(start, merged)
	}
}

// begin sets up a first search, and returns the cards that it takes for their twins.
func (e *engine) begin(start *solitaire.Position, returns bool, meter *search.Meter) (merged set) {
	if e.rules.load(start); e.mergesTwins() {
		merged = allFaces
	}
	e.meter, e.returns = meter, returns
	e.load(start, merged)
	e.sketch.load(&e.board)
	return merged
}
