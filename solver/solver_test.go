package solver_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

func solve(t *testing.T, s *solver.Solver, p *solitaire.Position, options solver.Options) solver.Result {
	result, err := s.Solve(t.Context(), p, options)
	require.NoError(t, err)
	result.Elapsed = 0
	return result
}

// This is what lets any number of jobs write the same library.
func TestNoAnswerDependsOnAnEarlierPosition(t *testing.T) {
	used, options := solver.New(), solver.Options{States: 20_000, Shorten: true}
	for _, v := range solitaire.Variants() {
		for i := range 3 {
			start := enginetest.Opening(v.Rules(), "reuse", i)
			assert.Equal(t, solve(t, solver.New(), start, options), solve(t, used, start, options), "%s, deal %d", v, i)
		}
	}
}

func TestASpentBudgetProvesNothing(t *testing.T) {
	s := solver.New()
	for _, v := range solitaire.Variants() {
		for i := range 20 {
			start := enginetest.Opening(v.Rules(), "budget", i)
			for limit, options := range map[solver.Limit]solver.Options{search.LimitStates: {States: 3}, search.LimitMoves: {Moves: 3}} {
				cut := solve(t, s, start, options)
				if assert.False(t, cut.TimedOut); cut.Verdict == solver.Inconclusive {
					assert.Equal(t, limit, cut.Limit, "%s, deal %d", v, i)
				} else {
					assert.Equal(t, solve(t, s, start, solver.Options{}).Verdict, cut.Verdict, "%s, deal %d", v, i)
				}
			}
		}
	}
}

func TestACancelledSearchSaysThatTheClockStoppedIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	result, err := solver.New().Solve(ctx, solitaire.MicrosoftDeal(11982).Opening(), solver.Options{})
	require.NoError(t, err)
	assert.Equal(t, solver.Inconclusive, result.Verdict)
	assert.Equal(t, search.LimitTime, result.Limit)
	assert.True(t, result.TimedOut)
}
