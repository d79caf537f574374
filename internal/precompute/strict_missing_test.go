package precompute

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// BenchmarkMissing bounds the share of the shipped deals that can be won under a house rule, and yet do not hold under
// it. It solves every deal that does not hold, at the solver's default budget and with cards allowed back from the
// foundations, and counts one that stays undecided as missing. It fails above 1%.
func BenchmarkMissing(b *testing.B) {
	onePass, threePasses := solitaire.HouseRules{MaxPasses: new(1)}, solitaire.HouseRules{MaxPasses: new(3)}
	for _, selection := range []struct {
		variant *solitaire.Variant
		house   solitaire.HouseRules
	}{
		{classic.KlondikeTurn1, onePass}, {classic.KlondikeTurn1, threePasses},
		{classic.KlondikeTurn3, onePass}, {classic.KlondikeTurn3, threePasses},
		{classic.Pyramid, onePass}, {classic.FreeCell, solitaire.HouseRules{FreeCells: new(2)}},
	} {
		rules, err := selection.variant.With(selection.house)
		require.NoError(b, err)
		b.Run(rules.String(), func(b *testing.B) {
			held, verdicts := solveThoseThatDoNotHold(b, rules)
			missing := verdicts[solver.Winnable] + verdicts[solver.Inconclusive]
			percent := 100 * float64(missing) / float64(held+missing)
			b.ReportMetric(float64(held), "held")
			b.ReportMetric(float64(verdicts[solver.Winnable]), "won")
			b.ReportMetric(float64(verdicts[solver.Inconclusive]), "undecided")
			b.ReportMetric(percent, "%missing")
			assert.LessOrEqual(b, percent, 1.0, "%d held, and of the rest: %v", held, verdicts)
		})
	}
}

func solveThoseThatDoNotHold(b *testing.B, rules solitaire.Rules) (held int, verdicts map[solver.Verdict]int) {
	lib, s := shipped(b, rules.Variant()), solver.New()
	verdicts = map[solver.Verdict]int{}
	for i := range lib.Count {
		entry, err := lib.Entry(i)
		require.NoError(b, err)
		grade, err := entry.Grade()
		require.NoError(b, err)
		if grade.Holds(rules) {
			held++
			continue
		}
		result, err := s.Solve(b.Context(), rules.Opening(entry.Seed), solver.Options{})
		require.NoError(b, err)
		verdicts[result.Verdict]++
	}
	return held, verdicts
}
