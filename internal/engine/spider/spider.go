// Package spider solves Spider, and the games that differ from it only in their deal. docs/solvers.md describes how.
//
// A beam under a fitted score finds most wins. It starts narrow, and widens each time that it fails. Between its
// passes a complete search takes turns, which proves losses with the help of a relaxation of the game.
package spider

import (
	"math"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// Design says which rules the engine solves, and how to run it.
var Design = search.Design{
	Supports: Supports, New: New, Version: Version, StateBudget: StateBudget, HintShare: 3,
}

// Supports reports whether a game is Spider but for its deal, or for dealing over spaces.
func Supports(r solitaire.Rules) bool {
	s := r.Spec()
	if s.Goal != solitaire.ToRuns || s.Build != solitaire.AnySuit || s.Move != solitaire.SuitRun || s.Space != solitaire.AnyCard {
		return false
	}
	piles := len(r.Opening(0).Tableau())
	return !s.Wrap && !s.UpOrDown && s.FreeCells == 0 && s.Reserve == 0 && !s.HasWaste() && piles <= maxColumns && s.Stock <= maxRows*piles
}

// Version changes whenever the solver's verdicts or lines do.
const Version = 2

// StateBudget returns the default cap on the states of one search.
func StateBudget(r solitaire.Rules) int { return planFor(r.Spec()).states }

// A plan is a variant's weights, its first pass for a verdict, and its pass for a short line.
type plan struct {
	weights        *weights
	solve, shorten pass
	treeShare      int // multiplies the complete search's turns
	states         int
}

// plans is by the number of suits.
var plans = [...]plan{
	1: {&weights1Suit, pass{width: 4, patience: 4, moveCost: 32}, pass{width: 32, patience: 4, moveCost: 64}, 1, 750_000},
	2: {&weights2Suit, pass{width: 8, patience: 5, moveCost: 24}, pass{width: 64, patience: 5, moveCost: 48}, 1, 750_000},
	4: {&weights4Suit, pass{width: 32, patience: 6, moveCost: 12}, pass{width: 128, patience: 6, moveCost: 24}, 1, 750_000},
}

// oneDeck is the plan for four suits in one deck. Such a game is short, and often lost, which takes long to prove.
var oneDeck = plan{&weights4Suit, pass{width: 8, patience: 5, moveCost: 12}, pass{width: 64, patience: 6, moveCost: 24}, 4, 4_000_000}

func planFor(s *solitaire.Spec) plan {
	if s.Decks == 1 && s.Suits == card.Suits {
		return oneDeck
	}
	return plans[s.Suits]
}

type spider struct {
	plan   plan
	stages [maxRows + 1]stage
	beam   beam
	tree   tree
}

// New returns an engine for Spider.
func New() search.Engine { return &spider{} }

func (s *spider) prepare(start *solitaire.Position) {
	s.plan = planFor(start.Rules().Spec())
	s.beam.weights, s.tree.weights = &s.plan.weights.Link, &s.plan.weights.Link
	stock, columns := start.Stock(), len(start.Tableau())
	s.beam.stages = s.stages[:(len(stock)+columns-1)/columns+1]
	for i := range s.beam.stages {
		row := stock[:min(columns, len(stock))]
		s.stages[i].prepare(&s.plan.weights.Stage[len(s.beam.stages)-1-i], row)
		stock = stock[len(row):]
	}
}

// Solve implements search.Engine.
func (s *spider) Solve(start *solitaire.Position, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	s.prepare(start)
	for p := s.plan.solve; !meter.Exhausted(); p.width, p.patience = 2*p.width, p.patience+1 {
		before := meter.States()
		if won := s.beam.search(start, p, meter); won != noNode {
			return search.Winnable, lineTo(s.beam.nodes, won)
		}
		if p == s.plan.solve {
			s.tree.begin(start, s.beam.stages, meter)
		}
		if !s.beam.narrowed || !s.beam.fits() { // a wider one would do no better
			return s.tree.resume(math.MaxInt)
		}
		if verdict, line := s.tree.resume(s.plan.treeShare * treeTurn(meter.States()-before, len(s.beam.stages)-1)); verdict != search.Inconclusive {
			return verdict, line
		}
	}
	return search.Inconclusive, nil
}

// treeTurn returns the states that the complete search may spend after a beam has spent some in vain. The more rows
// are left, the less likely it is to end, so it gets little until the beam has failed for long.
func treeTurn(spent, rows int) int {
	const long = 50_000
	switch {
	case rows <= 1:
		return 2 * spent
	case spent > long:
		return spent / 2
	case rows == maxRows:
		return 0
	}
	return spent >> rows
}

// Shorten implements search.Engine.
func (s *spider) Shorten(start *solitaire.Position, line []solitaire.Move, effort int, meter *search.Meter) ([]solitaire.Move, bool) {
	for scale := range search.Efforts(effort) {
		ending := func(from *solitaire.Position, toBeat int) []solitaire.Move {
			s.prepare(from)
			p := s.plan.shorten
			p.width, p.toBeat = scale*p.width, toBeat
			if won := s.beam.search(from, p, meter); won != noNode {
				return lineTo(s.beam.nodes, won)
			}
			return nil
		}
		if short := ending(start, len(line)); short != nil {
			line = short
		} else if len(start.Stock()) <= len(start.Tableau()) { // the line may be the complete search's, which wanders
			line = search.Reroute(start, line, ending)
		}
	}
	piles := s.beam.load(start)
	return line, len(start.Stock()) == 0 && len(line) == s.beam.movesNeeded(&piles)
}
