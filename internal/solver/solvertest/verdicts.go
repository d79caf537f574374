package solvertest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
	"fairdeal/vectors"
)

// published holds another solver's verdict on each bench deal: W, U or ?.
type published string

func publishedVerdicts(tb testing.TB, v *solitaire.Variant) published {
	file := vectors.Load[struct {
		Verdicts []struct{ Game, Variant, Verdicts string }
	}](tb, "verdicts.json")
	for _, row := range file.Verdicts {
		if row.Game == v.Game && row.Variant == v.Name {
			return published(row.Verdicts)
		}
	}
	return ""
}

// check holds a verdict against the published one. The caller has replayed any winning line, which
// then overrules a U.
func (p published) check(tb testing.TB, i int, verdict solver.Verdict) {
	tb.Helper()
	switch {
	case i >= len(p):
	case p[i] == 'W' && verdict == solver.Unwinnable:
		tb.Errorf("bench deal %d is called unwinnable, but has a known win", i)
	case p[i] == 'U' && verdict == solver.Winnable:
		tb.Logf("bench deal %d is won, which overrules the published U", i)
	}
}

// CheckBenchDeals solves the first bench deals within a state budget, replays each line, holds each
// verdict against vectors/verdicts.json, and returns how many deals were decided.
func CheckBenchDeals(t *testing.T, v *solitaire.Variant, s solver.Solver, deals, states int) (decided int) {
	t.Helper()
	known := publishedVerdicts(t, v)
	for i := range deals {
		start := Opening(v, benchLabel, i)
		verdict, line := s.Solve(start, solver.NewMeter(solver.Budget{States: states}))
		require.Equal(t, Opening(v, benchLabel, i), start, "the solver changed its argument")
		if verdict == solver.Winnable {
			RequireWin(t, start, line)
		}
		if verdict != solver.Inconclusive {
			decided++
		}
		known.check(t, i, verdict)
	}
	return decided
}
