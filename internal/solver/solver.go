// Package solver defines what every game's solver promises, and the budgets that bound its work.
// The solvers are in the packages below it. They run offline only: no Lambda function links them.
package solver

import "fairdeal/internal/solitaire"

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

// A Solver searches positions of one variant.
//
// It keeps its tables between calls, so it serves one goroutine; but no call's answer, line or count
// of states depends on an earlier call or on the machine. It never changes the position that it is
// given, which is any that legal play can reach, and the lines that it returns are the caller's to keep.
type Solver interface {
	// Solve returns a verdict, with a line if it is Winnable. It charges its work to the meter and
	// stops soon after the meter is exhausted. With Shorten, it takes a card back from a foundation
	// only if it finds no line without.
	Solve(start *solitaire.Position, meter *Meter) (Verdict, []solitaire.Move)

	// Shorten spends a fixed effort on improving a winning line, and returns the best that it
	// found, which may be the one given. Fewer moves is better, but a line that takes no card back
	// from a foundation beats any that does.
	Shorten(start *solitaire.Position, line []solitaire.Move) []solitaire.Move
}
