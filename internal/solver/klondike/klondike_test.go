package klondike

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver/solvertest"
)

var variants = []*solitaire.Variant{solitaire.KlondikeTurn1, solitaire.KlondikeTurn3, solitaire.KlondikeDouble}

func TestBenchDeals(t *testing.T) {
	for _, v := range variants {
		assert.GreaterOrEqual(t, solvertest.CheckBenchDeals(t, v, New(v), 50, 50_000), 35, v)
	}
}

func BenchmarkDeals(b *testing.B) {
	for _, v := range variants {
		b.Run(v.String(), solvertest.Bench{Variant: v, Solver: New(v), Deals: 1000, States: StateBudget(v), Limit: 10 * time.Second}.Run)
	}
}
