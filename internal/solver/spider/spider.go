// Package spider solves Spider with one, two or four suits.
//
// It is a beam search under a fitted score, which starts narrow and widens each time that it fails.
// A beam proves nothing by failing, so the verdict is never Unwinnable. docs/solvers.md describes it.
package spider

import (
	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
)

// Version changes whenever the solver's verdicts or lines do.
const Version = 1

// StateBudget returns the default cap on the states of one search.
func StateBudget(*solitaire.Variant) int { return 750_000 }

// maxWidth keeps a search with no budget within a few hundred megabytes.
const maxWidth = 1 << 12

// A plan is a variant's first pass for a verdict, and its pass for a short line.
type plan struct{ solve, shorten pass }

var plans = map[*solitaire.Variant]plan{
	solitaire.Spider1Suit: {pass{width: 4, patience: 4, moveCost: 32}, pass{width: 32, patience: 4, moveCost: 64}},
	solitaire.Spider2Suit: {pass{width: 8, patience: 5, moveCost: 24}, pass{width: 64, patience: 5, moveCost: 48}},
	solitaire.Spider4Suit: {pass{width: 32, patience: 6, moveCost: 12}, pass{width: 128, patience: 6, moveCost: 24}},
}

type spider struct {
	plan    plan
	weights *weights
	stages  [maxRows + 1]stage
	beam    beam
}

// New returns a solver for a variant of Spider.
func New(v *solitaire.Variant) solver.Solver {
	s := &spider{plan: plans[v], weights: loadWeights(v)}
	s.beam.weights = &s.weights.Link
	return s
}

func (s *spider) prepare(start *solitaire.Position) {
	s.beam.stages = s.stages[:len(start.Stock)/columns+1]
	for i := range s.beam.stages {
		s.stages[i].prepare(s.weights, start.Stock[i*columns:])
	}
}

// Solve implements solver.Solver.
func (s *spider) Solve(start *solitaire.Position, meter *solver.Meter) (solver.Verdict, []solitaire.Move) {
	s.prepare(start)
	for p := s.plan.solve; p.width <= maxWidth && !meter.Exhausted(); p.width *= 2 {
		if won := s.beam.search(start, p, meter); won != noNode {
			return solver.Winnable, s.beam.lineTo(won)
		}
		if !s.beam.narrowed {
			break
		}
		p.patience++
	}
	return solver.Inconclusive, nil
}

// Shorten implements solver.Solver.
func (s *spider) Shorten(start *solitaire.Position, line []solitaire.Move) []solitaire.Move {
	s.prepare(start)
	p := s.plan.shorten
	p.toBeat = len(line)
	if won := s.beam.search(start, p, solver.NewMeter(solver.Budget{})); won != noNode {
		return s.beam.lineTo(won)
	}
	return line
}
