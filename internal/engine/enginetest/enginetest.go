// Package enginetest holds what the engines' tests and benchmarks share: positions to try, the published
// verdicts, and a search that prunes nothing.
package enginetest

import (
	"flag"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

var effortFlag = flag.Int("effort", 1, "multiply the number of positions in property tests, or the effort of shortening in benchmarks")

// Scaled returns the size of a property test, which the flag -effort multiplies.
func Scaled(usual int) int { return usual * *effortFlag }

// Passes returns rules with a limit on passes.
func Passes(r solitaire.Rules, passes int) solitaire.Rules {
	return must(r.With(solitaire.HouseRules{MaxPasses: &passes}))
}

// NoReturns returns rules under which no card comes back from a foundation.
func NoReturns(r solitaire.Rules) solitaire.Rules {
	return must(r.With(solitaire.HouseRules{FoundationReturns: new(false)}))
}

// Cells returns FreeCell with that many cells.
func Cells(cells int) solitaire.Rules {
	return must(classic.FreeCell.With(solitaire.HouseRules{FreeCells: &cells}))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Solve solves a position within a number of states, or with no bound for 0.
func Solve(e search.Engine, start *solitaire.Position, states int) (search.Verdict, []solitaire.Move) {
	if start.Won() {
		return search.Winnable, nil
	}
	return e.Solve(start, search.NewMeter(search.Budget{States: states}))
}

// Shorten shortens a line at the usual effort, with no bound.
func Shorten(e search.Engine, start *solitaire.Position, line []solitaire.Move) []solitaire.Move {
	if len(line) > 0 {
		line, _ = e.Shorten(start, line, 1, search.NewMeter(search.Budget{}))
	}
	return line
}

// RequireWin fails the test unless the referee replays the line to a win.
func RequireWin(t require.TestingT, start *solitaire.Position, line []solitaire.Move) {
	if report := start.Clone().Replay(line); report.Result != solitaire.Won {
		require.Fail(t, "the line does not win", "%+v in %v from %s", report.Illegal, line, Spell(start))
	}
}
