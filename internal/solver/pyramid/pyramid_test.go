package pyramid_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver/pyramid"
	"fairdeal/internal/solver/solvertest"
)

var variant = solitaire.Pyramid

const benchDeals = 300

func TestDecidesEveryBenchDeal(t *testing.T) {
	decided := solvertest.CheckBenchDeals(t, variant, pyramid.New(variant), benchDeals, pyramid.StateBudget(variant))
	assert.Equal(t, benchDeals, decided)
}

func TestAgreesWithASearchThatPrunesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	positions := solvertest.LatePositions(variant, pyramid.New(variant), random, 200)
	solvertest.CheckAgainstExhaustive(t, pyramid.New(variant), positions, 400)
}

func BenchmarkDeals(b *testing.B) {
	b.Run(variant.String(), solvertest.Bench{
		Variant: variant, Solver: pyramid.New(variant),
		Deals: benchDeals, States: pyramid.StateBudget(variant), Limit: 10 * time.Second,
	}.Run)
}
