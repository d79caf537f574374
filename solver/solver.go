// Package solver says whether a position can be won and how, or advises a player from a view alone. docs/solvers.md and
// docs/coach.md explain the methods, which are chosen from the rules. They run offline or on a player's device: no function that
// serves requests links them.
//
//	result, err := solver.New().Solve(ctx, position, solver.Options{Shorten: true})
package solver

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"fairdeal/internal/coach"
	"fairdeal/internal/engine"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A Verdict is what a search found out about a position.
type Verdict = search.Verdict

// The verdicts.
const (
	Winnable     = search.Winnable
	Unwinnable   = search.Unwinnable
	Inconclusive = search.Inconclusive
)

// A Limit is what ended a search before it had an answer.
type Limit = search.Limit

// Version numbers the search that solves some rules. It changes whenever a verdict or a line may.
func Version(r solitaire.Rules) int { return engine.For(r).Version }

// StateBudget is the default cap on states, which a search reaches well within ten seconds.
func StateBudget(r solitaire.Rules) int { return engine.For(r).StateBudget(r) }

// HintBudget is a cap on states for a player who is waiting: about two seconds in WebAssembly.
func HintBudget(r solitaire.Rules) int { return StateBudget(r) / engine.For(r).HintShare }

// DefaultMemory leaves room in 1 GiB for the copies that tables leave behind as they grow.
const DefaultMemory = 640 << 20

// MaxEffort is the highest Options.Effort.
const MaxEffort = 1000

// Options bound the work on one position, shortening included.
type Options struct {
	States  int           // if 0, StateBudget times the effort
	Moves   int           // if 0, no bound
	Memory  int           // bytes of tables; if 0, DefaultMemory
	Timeout time.Duration // if 0, no bound
	Untimed bool          // with no Timeout, leave Result.Elapsed 0: the clock is slow to read from WebAssembly
	Shorten bool
	Fair    bool // a review also judges each move by what the player could see, which no time limit bounds
	Effort  int  // on shortening, from 1, the default, to MaxEffort
}

func (o Options) effort() int { return min(max(o.Effort, 1), MaxEffort) }

// A Result is what became of one position.
type Result struct {
	Verdict Verdict
	Line    []solitaire.Move
	// Shortest is set if no line is shorter, but perhaps one that takes a card back from a foundation.
	Shortest bool
	// Limit is what ended an Inconclusive search, and otherwise empty.
	Limit Limit
	// TimedOut is set if the clock cut the search or the shortening short, so that another machine may
	// answer otherwise.
	TimedOut bool
	States   int
	Elapsed  time.Duration
}

// A Solver solves positions of any game, one at a time. It keeps the tables of the latest game, so use one
// for many positions; no answer depends on an earlier one.
type Solver struct {
	rules   solitaire.Rules
	design  *search.Design
	engine  search.Engine
	adviser *coach.Coach
}

// New returns a solver.
func New() *Solver { return &Solver{} }

// Solve returns a verdict under the position's own rules, and for a winnable one a line that the referee has
// replayed to a win. An error means that the referee refused the line, which is a fault in the engine.
func (s *Solver) Solve(ctx context.Context, start *solitaire.Position, options Options) (Result, error) {
	r := s.newRun(ctx, start.Rules(), options)
	return r.solve(start, r.States, options.Shorten)
}

// A run is one or more searches under the same options and clock.
type run struct {
	Options
	engine  search.Engine
	began   time.Time // zero if the run is not timed
	stopped func() error
}

func (s *Solver) newRun(ctx context.Context, rules solitaire.Rules, options Options) *run {
	if s.rules != rules {
		if design := engine.For(rules); design != s.design {
			s.design, s.engine = design, design.New()
		}
		s.rules = rules
	}
	options.States = cmp.Or(options.States, s.design.StateBudget(rules)*options.effort())
	r := &run{Options: options, engine: s.engine, stopped: ctx.Err}
	if !options.Untimed || options.Timeout > 0 {
		r.began = time.Now()
	}
	return r
}

func (r *run) expired() bool {
	return r.stopped() != nil || r.Timeout > 0 && time.Since(r.began) > r.Timeout
}

func (r *run) newMeter(states int) *search.Meter {
	return search.NewMeter(search.Budget{States: states, Moves: r.Moves, Memory: cmp.Or(r.Memory, DefaultMemory), Expired: r.expired})
}

func (r *run) solve(start *solitaire.Position, states int, shorten bool) (Result, error) {
	result, meter := Result{Verdict: Winnable, Shortest: true}, r.newMeter(states)
	if !start.Won() {
		result = Result{}
		result.Verdict, result.Line = r.engine.Solve(start, meter)
	}
	return r.finish(start, result, meter, shorten)
}

// finish shortens a result's line if asked, and has the referee check it.
func (r *run) finish(start *solitaire.Position, result Result, meter *search.Meter, shorten bool) (Result, error) {
	cutShort := result.Verdict == Inconclusive
	if cutShort {
		result.Limit = meter.Limit()
	}
	if len(result.Line) > 0 && shorten {
		result.Line, result.Shortest = r.engine.Shorten(start, result.Line, r.effort(), meter)
		cutShort = meter.Exhausted()
	}
	if result.Verdict == Winnable {
		if report := start.Clone().Replay(result.Line); report.Result != solitaire.Won {
			return Result{}, fmt.Errorf("the solver's line is %s after %d moves: please report this deal", report.Result, report.MovesPlayed)
		}
	}
	result.TimedOut = cutShort && meter.Limit() == search.LimitTime
	if result.States = meter.States(); !r.began.IsZero() {
		result.Elapsed = time.Since(r.began)
	}
	return result, nil
}
