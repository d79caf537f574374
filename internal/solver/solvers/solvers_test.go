package solvers

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
	"fairdeal/internal/solver/solvertest"
)

// This is what lets any number of jobs write the same library.
func TestNoAnswerDependsOnAnEarlierDeal(t *testing.T) {
	for _, v := range solitaire.Variants {
		options := Options{States: 20_000, Shorten: true}
		used := NewWorker(v, options)
		for i := range 4 {
			want, err := NewWorker(v, options).Solve(t.Context(), solvertest.Opening(v, "reuse", i))
			require.NoError(t, err)
			got, err := used.Solve(t.Context(), solvertest.Opening(v, "reuse", i))
			require.NoError(t, err)
			got.Elapsed = want.Elapsed
			assert.Equal(t, want, got, "%s, deal %d", v, i)
		}
	}
}

func TestASpentBudgetProvesNothing(t *testing.T) {
	for _, v := range solitaire.Variants {
		for i := range 20 {
			start := solvertest.Opening(v, "budget", i)
			for _, options := range []Options{{States: 3}, {Moves: 3}} {
				cut, err := NewWorker(v, options).Solve(t.Context(), start)
				require.NoError(t, err)
				if cut.Verdict != solver.Inconclusive {
					full, err := NewWorker(v, Options{}).Solve(t.Context(), start)
					require.NoError(t, err)
					assert.Equal(t, full.Verdict, cut.Verdict, "%s, deal %d", v, i)
				}
				assert.False(t, cut.TimedOut)
			}
		}
	}
}

func TestACancelledSearchSaysThatTheClockStoppedIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	result, err := NewWorker(solitaire.FreeCell, Options{}).Solve(ctx, solitaire.FreeCell.Start(solitaire.MicrosoftDeal(11982).Layout()))
	require.NoError(t, err)
	assert.Equal(t, solver.Inconclusive, result.Verdict)
	assert.True(t, result.TimedOut)
}
