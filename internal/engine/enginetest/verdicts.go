package enginetest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
	"fairdeal/vectors"
)

// published holds another solver's verdict on each bench deal: W, U or ?.
type published string

func publishedVerdicts(tb testing.TB, rules solitaire.Rules) published {
	type row struct {
		Game, Variant, Verdicts string
		HouseRules              solitaire.HouseRules `json:"house_rules"`
	}
	for _, name := range []string{"verdicts.json", "house-verdicts.json"} {
		for _, row := range vectors.Load[struct{ Verdicts []row }](tb, name).Verdicts {
			if must(must(solitaire.Find(row.Game, row.Variant)).With(row.HouseRules)) == rules {
				return published(row.Verdicts)
			}
		}
	}
	return ""
}

func (p published) check(tb testing.TB, i int, verdict search.Verdict) {
	tb.Helper()
	if i < len(p) && (p[i] == 'W' && verdict == search.Unwinnable || p[i] == 'U' && verdict == search.Winnable) {
		tb.Errorf("bench deal %d is called %s, but the published verdict is %c", i, verdict, p[i])
	}
}

// CheckBenchDeals solves the first bench deals within a state budget, replays each line, holds each
// verdict against any in the vectors, and returns how many deals were decided.
func CheckBenchDeals(t *testing.T, rules solitaire.Rules, e search.Engine, deals, states int) (decided int) {
	t.Helper()
	known := publishedVerdicts(t, rules)
	if known == "" {
		t.Logf("no verdicts are published for %s, so only its wins are checked", rules)
	}
	for i := range deals {
		start := Opening(rules, benchLabel, i)
		verdict, line := Solve(e, start, states)
		require.Equal(t, Opening(rules, benchLabel, i), start, "the engine changed its argument")
		if verdict == search.Winnable {
			RequireWin(t, start, line)
		}
		if verdict != search.Inconclusive {
			decided++
		}
		known.check(t, i, verdict)
	}
	return decided
}
