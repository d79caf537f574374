// Package klondike solves Klondike: turn-1, turn-3 and double, under any house rules. docs/solvers.md explains
// how, and has a glossary.
//
// A search moves between states, which forget the draws and which twin a card lies on: read state.go, talon.go,
// stride.go and generate.go. A depth-first search of those wins the easy positions. The others go to a prover
// that learns from its dead ends: read sketch.go, pattern.go, prover.go and enclosure.go, and then the reasons in
// crowding.go and reasons.go. A beam shortens lines.
package klondike

import (
	"fairdeal/internal/classic"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// Design says which rules the engine solves, and how to run it.
var Design = search.Design{
	Supports: func(r solitaire.Rules) bool {
		return classic.Is(r, classic.KlondikeTurn1, classic.KlondikeTurn3, classic.KlondikeDouble)
	},
	New: New, Version: Version, StateBudget: StateBudget, HintShare: 16,
}

// Version changes whenever a verdict or a line may change.
const Version = 2

// StateBudget is the default bound on the states of one search.
func StateBudget(solitaire.Rules) int { return 2_500_000 }

type klondike struct {
	deal          deal
	depthFirst    depthFirst
	prover, spare prover
	easier        *prover // spare, or nil
	follower      follower
	beam          beam
	writer        writer
	steps         []step
}

// New returns an engine for Klondike.
func New() search.Engine {
	k := &klondike{}
	d := &k.deal
	k.depthFirst.deal, k.follower.deal, k.beam.deal, k.writer.deal = d, d, d, d
	return k
}

// Solve implements search.Engine.
func (k *klondike) Solve(p *solitaire.Position, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	start := k.deal.load(p)
	verdict := k.decide(&start, p.Rules().Spec().FoundationReturns, meter)
	if verdict != search.Winnable {
		return verdict, nil
	}
	return verdict, k.writer.write(p, &start, k.steps)
}
