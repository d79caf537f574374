// Package search defines what each game's engine promises, and holds the parts that the engines share: the
// meter that bounds their work, and tables that keep their memory between positions, so that a warm engine
// allocates nothing. None lets an earlier position affect a later one.
package search

import "fairdeal/solitaire"

// A Verdict is what a search found out about a position.
type Verdict string

// The verdicts.
const (
	// Winnable comes with a line that wins.
	Winnable Verdict = "winnable"
	// Unwinnable is given only after a sound and complete search.
	Unwinnable Verdict = "unwinnable"
	// Inconclusive means that a budget ran out, or that only an incomplete search was tried.
	Inconclusive Verdict = "inconclusive"
)

// An Engine searches the positions of one game, each by the rules that it carries.
//
// It keeps its tables between calls, so it serves one goroutine; but no call's answer, line or count
// of states depends on an earlier call or on the machine. It never changes the position that it is
// given, and the lines that it returns are the caller's to keep. It charges its work to the meter, and
// stops soon after the meter is exhausted.
type Engine interface {
	// Solve returns a verdict, with a line if it is Winnable.
	Solve(start *solitaire.Position, meter *Meter) (Verdict, []solitaire.Move)

	// Shorten improves a winning line, for about effort times its usual work, and returns the best that
	// it found, which may be the one given. Fewer moves is better, but a line that takes no card back
	// from a foundation beats any that does. If shortest is true, it has proven that no line is better.
	Shorten(start *solitaire.Position, line []solitaire.Move, effort int, meter *Meter) (short []solitaire.Move, shortest bool)
}

// A Design describes a kind of engine.
type Design struct {
	// Supports reports whether the engine's verdicts hold under some rules. It is given no others.
	Supports func(solitaire.Rules) bool
	New      func() Engine
	// Version changes whenever a verdict or a line may.
	Version int
	// StateBudget is the default cap on states, which a search reaches well within ten seconds.
	StateBudget func(solitaire.Rules) int
	// HintShare divides that budget for a hint. A player is waiting, so it is set to give up within about two seconds in
	// WebAssembly; `make bench-js` measures that.
	HintShare int
}
