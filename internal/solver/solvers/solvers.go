// Package solvers picks each variant's solver, and runs it under a clock and under the referee's eye.
package solvers

import (
	"context"
	"fmt"
	"time"

	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
	"fairdeal/internal/solver/freecell"
	"fairdeal/internal/solver/klondike"
	"fairdeal/internal/solver/pyramid"
	"fairdeal/internal/solver/spider"
	"fairdeal/internal/solver/tripeaks"
	"fairdeal/internal/solver/yukon"
)

// A kit is what each solver's package exports.
type kit struct {
	new         func(*solitaire.Variant) solver.Solver
	version     int
	stateBudget func(*solitaire.Variant) int
}

var kits = map[string]kit{
	"klondike": {klondike.New, klondike.Version, klondike.StateBudget},
	"freecell": {freecell.New, freecell.Version, freecell.StateBudget},
	"yukon":    {yukon.New, yukon.Version, yukon.StateBudget},
	"spider":   {spider.New, spider.Version, spider.StateBudget},
	"pyramid":  {pyramid.New, pyramid.Version, pyramid.StateBudget},
	"tripeaks": {tripeaks.New, tripeaks.Version, tripeaks.StateBudget},
}

// Version numbers a variant's solver. It changes whenever a verdict or a line may.
func Version(v *solitaire.Variant) int { return kits[v.Game].version }

// StateBudget is a variant's default cap on states, which a search reaches well within ten seconds.
func StateBudget(v *solitaire.Variant) int { return kits[v.Game].stateBudget(v) }

// Options bound the work on one deal. A zero field sets no bound.
type Options struct {
	States, Moves int
	Timeout       time.Duration
	Shorten       bool
}

// A Result is what became of one deal.
type Result struct {
	Verdict  solver.Verdict
	Line     []solitaire.Move
	States   int
	Elapsed  time.Duration
	TimedOut bool // so another machine may answer otherwise
}

// A Worker solves deals of one variant, one at a time.
type Worker struct {
	solver  solver.Solver
	options Options
}

// NewWorker returns a worker with a solver of its own.
func NewWorker(v *solitaire.Variant, options Options) *Worker {
	return &Worker{kits[v.Game].new(v), options}
}

// Solve returns a verdict, and for a winnable position a line that the rules engine has replayed to
// a win. An error means that the engine refused the line, which is a fault in the solver.
func (w *Worker) Solve(ctx context.Context, start *solitaire.Position) (Result, error) {
	began := time.Now()
	meter := solver.NewMeter(solver.Budget{States: w.options.States, Moves: w.options.Moves, Expired: func() bool {
		return ctx.Err() != nil || w.options.Timeout > 0 && time.Since(began) > w.options.Timeout
	}})
	verdict, line := w.solver.Solve(start, meter)
	if verdict == solver.Winnable {
		if w.options.Shorten {
			line = w.solver.Shorten(start, line)
		}
		if report := start.Clone().Replay(line); report.Result != solitaire.Won {
			return Result{}, fmt.Errorf("the solver's line is %s after %d moves: please report this deal",
				report.Result, report.MovesPlayed)
		}
	}
	timedOut := verdict == solver.Inconclusive && meter.TimedOut()
	return Result{verdict, line, meter.States(), time.Since(began), timedOut}, nil
}
