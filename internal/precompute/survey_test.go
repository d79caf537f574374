package precompute

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/batch"
	"fairdeal/internal/classic"
	"fairdeal/seed"
	"fairdeal/solver"
)

// Each end p of the interval solves (k/n - p)² = z² p (1 - p) / n, which is Wilson's definition.
func TestWilsonsInterval(t *testing.T) {
	for _, test := range [][2]int{{0, 20}, {1, 29}, {81, 263}, {81_950, 100_000}, {20, 20}} {
		share, n := float64(test[0])/float64(test[1]), float64(test[1])
		interval := wilson(test[0], test[1])
		assert.True(t, 0 <= interval.Low && interval.Low < interval.High && interval.High <= 1, interval)
		for _, p := range []float64{interval.Low, interval.High} {
			assert.InDelta(t, 3.841458820694124*p*(1-p), n*(share-p)*(share-p), 1e-9, test)
		}
	}
}

func TestUndecidedDealsWidenTheIntervalOnBothSides(t *testing.T) {
	var r SurveyResult
	r.Limits = map[solver.Limit]int{}
	for verdict, count := range map[solver.Verdict]int{solver.Winnable: 60, solver.Unwinnable: 30, solver.Inconclusive: 10} {
		for range count {
			r.add(batch.Solved{Result: solver.Result{Verdict: verdict}})
		}
	}
	assert.InDelta(t, 0.6, r.Share, 1e-12)
	assert.Equal(t, Interval{wilson(60, 100).Low, wilson(70, 100).High}, r.Interval)
}

func TestASurveyIsTheSameOnAnyJobsAndNamesTheUndecided(t *testing.T) {
	plan := SurveyPlan{Rules: classic.Pyramid.Rules(), Label: "test", Count: 60, Options: solver.Options{States: 100}, Jobs: 1}
	one, err := Survey(t.Context(), plan)
	require.NoError(t, err)
	plan.Jobs = 3
	three, err := Survey(t.Context(), plan)
	require.NoError(t, err)
	assert.Equal(t, one, three)

	var undecided []seed.Seed
	for i := range plan.Count {
		result, err := solver.New().Solve(t.Context(), plan.Rules.Opening(seed.Candidate("test", i)), plan.Options)
		require.NoError(t, err)
		if result.Verdict == solver.Inconclusive {
			undecided = append(undecided, seed.Candidate("test", i))
		}
	}
	require.NotEmpty(t, undecided)
	assert.Equal(t, undecided, one.Undecided)
	assert.Equal(t, 60, one.Winnable+one.Unwinnable+len(undecided))
}

func TestAnInterruptKeepsTheResultSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := Survey(ctx, SurveyPlan{Rules: classic.TriPeaks.Rules(), Count: 100, Progress: func(r *SurveyResult) {
		if r.Count == 7 {
			cancel()
		}
	}})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 7, r.Count)
}
