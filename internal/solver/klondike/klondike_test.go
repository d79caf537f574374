package klondike_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
	"fairdeal/internal/solver/klondike"
	"fairdeal/internal/solver/solvertest"
)

var variants = []*solitaire.Variant{solitaire.KlondikeTurn1, solitaire.KlondikeTurn3, solitaire.KlondikeDouble}

func TestDecidesMostBenchDealsOnASmallBudget(t *testing.T) {
	for _, v := range variants {
		assert.GreaterOrEqual(t, solvertest.CheckBenchDeals(t, v, klondike.New(v), 1000, 10_000), 900, v)
	}
}

func TestAgreesWithASearchThatPrunesNothing(t *testing.T) {
	for _, v := range variants {
		t.Run(v.Name, func(t *testing.T) {
			solvertest.CheckAgainstExhaustive(t, klondike.New(v), solvertest.Endgames(v, rand.New(rand.NewPCG(1, 1)), 2000), 250)
		})
	}
}

func TestShortenedLinesTakeNothingBack(t *testing.T) {
	for _, v := range variants {
		s := klondike.New(v)
		start := solvertest.Opening(v, "bench", 0)
		verdict, line := s.Solve(start, solver.NewMeter(solver.Budget{}))
		require.Equal(t, solver.Winnable, verdict)
		short := s.Shorten(start, line)
		solvertest.RequireWin(t, start, short)
		assert.Less(t, len(short), len(line))
		assert.Equal(t, len(short), solver.FirstReturn(short))
	}
}

func BenchmarkDeals(b *testing.B) {
	for _, v := range variants {
		b.Run(v.String(), solvertest.Bench{
			Variant: v, Solver: klondike.New(v), Deals: 1000, States: klondike.StateBudget(v), Limit: 10 * time.Second,
		}.Run)
	}
}
