// Package klondike solves Klondike: turn-1, turn-3 and double. docs/solvers.md explains how.
package klondike

import (
	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
)

// Version changes whenever a verdict or a line may change.
const Version = 1

// StateBudget is the default bound on the states of one search.
func StateBudget(*solitaire.Variant) int { return maxStates }

const maxStates = 4_000_000

type klondike struct {
	deal   deal
	diver  diver
	scribe scribe
}

// New returns a solver for one of the Klondike variants.
func New(v *solitaire.Variant) solver.Solver {
	k := &klondike{deal: deal{turn: 1, twoDecks: v == solitaire.KlondikeDouble}}
	if v == solitaire.KlondikeTurn3 {
		k.deal.turn = 3
	}
	k.diver.deal, k.scribe.deal = &k.deal, &k.deal
	return k
}

func (k *klondike) Solve(p *solitaire.Position, meter *solver.Meter) (solver.Verdict, []solitaire.Move) {
	start := k.deal.load(p)
	verdict := solver.Inconclusive
	for round := 0; round < 30 && verdict == solver.Inconclusive && !meter.Exhausted(); round++ {
		verdict = k.diver.dive(&start, meter, 500+200*round, false, uint64(round))
	}
	if verdict != solver.Winnable && !meter.Exhausted() {
		verdict = k.diver.dive(&start, meter, maxStates, true, 0)
	}
	if verdict != solver.Winnable {
		return verdict, nil
	}
	return verdict, k.scribe.write(p, &start, k.diver.path)
}

func (k *klondike) Shorten(_ *solitaire.Position, line []solitaire.Move) []solitaire.Move {
	return line
}
