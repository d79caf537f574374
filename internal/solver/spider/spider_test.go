package spider_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/seed"
	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
	"fairdeal/internal/solver/solvertest"
	"fairdeal/internal/solver/spider"
)

var benches = []struct {
	variant *solitaire.Variant
	deals   int
}{{solitaire.Spider1Suit, 100}, {solitaire.Spider2Suit, 40}, {solitaire.Spider4Suit, 130}}

func TestWinsBenchDeals(t *testing.T) {
	const deals = 12
	for _, bench := range benches {
		v := bench.variant
		assert.Equal(t, deals, solvertest.CheckBenchDeals(t, v, spider.New(v), deals, spider.StateBudget(v)), v)
	}
}

// Another solver, which tells piles apart by a weak hash, returns an illegal line for this deal.
func TestWinsTheDealOnWhichAWeakHashFails(t *testing.T) {
	code, err := seed.Parse("35PCMXRQPR1ME")
	require.NoError(t, err)
	v := solitaire.Spider4Suit
	start := v.Start(v.Deal(code))
	verdict, line := spider.New(v).Solve(start, solver.NewMeter(solver.Budget{States: spider.StateBudget(v)}))
	require.Equal(t, solver.Winnable, verdict)
	solvertest.RequireWin(t, start, line)
}

func BenchmarkDeals(b *testing.B) {
	for _, bench := range benches {
		v := bench.variant
		b.Run(v.String(), solvertest.Bench{
			Variant: v, Solver: spider.New(v), Deals: bench.deals, States: spider.StateBudget(v), Limit: 10 * time.Second,
		}.Run)
	}
}
