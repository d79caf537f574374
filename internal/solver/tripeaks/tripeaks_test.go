package tripeaks_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver/solvertest"
	"fairdeal/internal/solver/tripeaks"
)

var variant = solitaire.TriPeaks

const benchDeals = 300

func TestDecidesEveryBenchDeal(t *testing.T) {
	decided := solvertest.CheckBenchDeals(t, variant, tripeaks.New(variant), benchDeals, tripeaks.StateBudget(variant))
	assert.Equal(t, benchDeals, decided)
}

func TestAgreesWithASearchThatPrunesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	positions := solvertest.LatePositions(variant, tripeaks.New(variant), random, 1500)
	solvertest.CheckAgainstExhaustive(t, tripeaks.New(variant), positions, 400)
}

func BenchmarkDeals(b *testing.B) {
	b.Run(variant.String(), solvertest.Bench{
		Variant: variant, Solver: tripeaks.New(variant),
		Deals: benchDeals, States: tripeaks.StateBudget(variant), Limit: 10 * time.Second,
	}.Run)
}
