package yukon_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/internal/engine/yukon"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

var (
	standard  = classic.Yukon.Rules()
	noReturns = enginetest.NoReturns(standard)
	bothRules = []solitaire.Rules{standard, noReturns}
)

func forBothRules(t *testing.T, test func(*testing.T, solitaire.Rules)) {
	for _, rules := range bothRules {
		t.Run(rules.String(), func(t *testing.T) { test(t, rules) })
	}
}

func TestDecidesTheBenchDealsOnASmallBudget(t *testing.T) {
	forBothRules(t, func(t *testing.T, rules solitaire.Rules) {
		assert.Equal(t, 300, enginetest.CheckBenchDeals(t, rules, yukon.New(), 300, 100_000))
	})
}

func TestAgreesWithASearchThatPrunesNothing(t *testing.T) {
	forBothRules(t, func(t *testing.T, rules solitaire.Rules) {
		enginetest.CheckAgainstExhaustive(t, yukon.New(), enginetest.Endgames(rules, rand.New(rand.NewPCG(1, 1)), 1500), 250)
	})
}

func TestNoWinFollowsALoss(t *testing.T) {
	forBothRules(t, func(t *testing.T, rules solitaire.Rules) {
		enginetest.Straying{Rules: rules, Engine: yukon.New(), Games: 100, Steps: 40, States: 20_000}.Check(t)
	})
}

func TestTakesACardBackOnlyWhereItMust(t *testing.T) {
	const deal = 289
	e, start := yukon.New(), enginetest.Opening(standard, "tune", deal)
	verdict, line := enginetest.Solve(e, start, 0)
	require.Equal(t, search.Winnable, verdict)
	line = enginetest.Shorten(e, start, line)
	enginetest.RequireWin(t, start, line)
	assert.Less(t, search.FirstReturn(line), len(line))

	verdict, _ = enginetest.Solve(e, enginetest.Opening(noReturns, "tune", deal), 0)
	assert.Equal(t, search.Unwinnable, verdict)
}

// Without the recheck of states, the search of this deal fills the memory and finds no win.
func TestWinsWhereTheChoiceOfHostMatters(t *testing.T) {
	code, err := seed.Parse("7AXT5KK4HDYST")
	require.NoError(t, err)
	verdict, line := enginetest.Solve(yukon.New(), standard.Opening(code), 50_000)
	require.Equal(t, search.Winnable, verdict)
	enginetest.RequireWin(t, standard.Opening(code), line)
}

func TestALineThatIsCalledShortestIs(t *testing.T) {
	const left = 9 // moves, which are few enough for a plain search
	e, positions := yukon.New(), enginetest.Endgames(noReturns, rand.New(rand.NewPCG(2, 2)), 60)
	for _, p := range positions {
		_, line := enginetest.Solve(e, p, 0)
		p.Replay(line[:max(len(line)-left, 0)])
	}
	enginetest.CheckShortest(t, e, positions, 1, 500)
}

func TestStopsAtEachBound(t *testing.T) {
	enginetest.CheckBounds(t, yukon.New(), enginetest.Opening(standard, "tune", 502))
}

func TestAnswersAsItsVersionDid(t *testing.T) {
	enginetest.Fingerprint{
		Engine: yukon.New(), Version: yukon.Version, Rules: bothRules, Deals: 100, States: 20_000,
		ByVersion: map[int]string{2: "61467b7f02260e8f"},
	}.Check(t)
}

func BenchmarkDeals(b *testing.B) {
	for _, rules := range bothRules {
		for _, midGame := range []bool{false, true} {
			enginetest.Bench{
				Rules: rules, Engine: yukon.New(), MidGame: midGame,
				Deals: 300, States: yukon.StateBudget(rules), Limit: 2 * time.Second,
			}.Run(b)
		}
	}
}
