package pyramid_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/pyramid"
	"fairdeal/solitaire"
)

var (
	standard = classic.Pyramid.Rules()
	allRules = []solitaire.Rules{standard, enginetest.Passes(standard, 2), enginetest.Passes(standard, 1)}
	budget   = pyramid.StateBudget(standard)
)

const benchDeals = 300

func forAllRules(t *testing.T, test func(*testing.T, solitaire.Rules)) {
	for _, rules := range allRules {
		t.Run(rules.String(), func(t *testing.T) { test(t, rules) })
	}
}

func TestDecidesEveryBenchDeal(t *testing.T) {
	forAllRules(t, func(t *testing.T, rules solitaire.Rules) {
		assert.Equal(t, benchDeals, enginetest.CheckBenchDeals(t, rules, pyramid.New(), benchDeals, budget))
	})
}

func TestAgreesWithASearchThatPrunesNothing(t *testing.T) {
	forAllRules(t, func(t *testing.T, rules solitaire.Rules) {
		positions := enginetest.LatePositions(rules, pyramid.New(), rand.New(rand.NewPCG(1, 1)), 60)
		enginetest.CheckAgainstExhaustive(t, pyramid.New(), positions, 400)
	})
}

func TestNoWinFollowsALoss(t *testing.T) {
	forAllRules(t, func(t *testing.T, rules solitaire.Rules) {
		enginetest.Straying{Rules: rules, Engine: pyramid.New(), Games: 40, Steps: 60, States: 20_000}.Check(t)
	})
}

func TestALineThatIsCalledShortestCannotBeBeaten(t *testing.T) {
	forAllRules(t, func(t *testing.T, rules solitaire.Rules) {
		positions := enginetest.LatePositions(rules, pyramid.New(), rand.New(rand.NewPCG(2, 2)), 30)
		enginetest.CheckShortest(t, pyramid.New(), positions, 1000, 1500)
	})
}

func TestStopsAtEachBound(t *testing.T) {
	enginetest.CheckBounds(t, pyramid.New(), enginetest.Opening(standard, "bench", 80))
}

func TestAnswersAsItsVersionDid(t *testing.T) {
	enginetest.Fingerprint{
		Engine: pyramid.New(), Version: pyramid.Version, Rules: allRules, Deals: 50, States: budget,
		ByVersion: map[int]string{2: "6c61daab20a854b6"},
	}.Check(t)
}

func BenchmarkDeals(b *testing.B) {
	for _, bench := range []enginetest.Bench{{Rules: standard}, {Rules: standard, MidGame: true}, {Rules: enginetest.Passes(standard, 1)}} {
		bench.Engine, bench.Deals, bench.States, bench.Limit = pyramid.New(), benchDeals, budget, 10*time.Second
		bench.Run(b)
	}
}
