package tripeaks_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/tripeaks"
	"fairdeal/solitaire"
)

var (
	rules  = classic.TriPeaks.Rules()
	budget = tripeaks.StateBudget(rules)
)

const benchDeals = 300

func TestDecidesEveryBenchDeal(t *testing.T) {
	assert.Equal(t, benchDeals, enginetest.CheckBenchDeals(t, rules, tripeaks.New(), benchDeals, budget))
}

func TestAgreesWithASearchThatPrunesNothing(t *testing.T) {
	positions := enginetest.LatePositions(rules, tripeaks.New(), rand.New(rand.NewPCG(1, 1)), 1000)
	enginetest.CheckAgainstExhaustive(t, tripeaks.New(), positions, 400)
}

func TestNoWinFollowsALoss(t *testing.T) {
	enginetest.Straying{Rules: rules, Engine: tripeaks.New(), Games: 100, Steps: 40, States: budget}.Check(t)
}

func TestALineThatIsCalledShortestCannotBeBeaten(t *testing.T) {
	positions := enginetest.LatePositions(rules, tripeaks.New(), rand.New(rand.NewPCG(2, 2)), 150)
	enginetest.CheckShortest(t, tripeaks.New(), positions, 1, 1500)
}

func TestAnswersAsItsVersionDid(t *testing.T) {
	enginetest.Fingerprint{
		Engine: tripeaks.New(), Version: tripeaks.Version, Rules: []solitaire.Rules{rules}, Deals: 100, States: budget,
		ByVersion: map[int]string{2: "b7142d2f92f78859"},
	}.Check(t)
}

func BenchmarkDeals(b *testing.B) {
	for _, midGame := range []bool{false, true} {
		enginetest.Bench{
			Rules: rules, Engine: tripeaks.New(), MidGame: midGame, Deals: benchDeals, States: budget, Limit: 10 * time.Second,
		}.Run(b)
	}
}
