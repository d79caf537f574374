package klondike_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/klondike"
	"fairdeal/internal/engine/search"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

var (
	turn1, turn3, double = classic.KlondikeTurn1.Rules(), classic.KlondikeTurn3.Rules(), classic.KlondikeDouble.Rules()
	passes, noReturns    = enginetest.Passes, enginetest.NoReturns
)

// everyRules lists each variant, alone and under each kind of house rule.
func everyRules() (all []solitaire.Rules) {
	for _, r := range []solitaire.Rules{turn1, turn3, double} {
		all = append(all, r, noReturns(r), passes(r, r.Spec().Decks), noReturns(passes(r, 2)))
	}
	return append(all, passes(turn1, 3), passes(turn3, 3), passes(turn3, 5))
}

func TestDecidesMostBenchDealsOnASmallBudget(t *testing.T) {
	for _, r := range []solitaire.Rules{turn1, turn3, double} {
		assert.GreaterOrEqual(t, enginetest.CheckBenchDeals(t, r, klondike.New(), 1000, 2000), 940, r)
	}
}

func TestDecidesTheBenchDealsUnderHouseRules(t *testing.T) {
	for _, r := range []solitaire.Rules{
		passes(turn1, 1), noReturns(passes(turn1, 1)), passes(turn1, 3),
		passes(turn3, 1), passes(turn3, 3), noReturns(passes(turn3, 3)), noReturns(turn3),
	} {
		assert.GreaterOrEqual(t, enginetest.CheckBenchDeals(t, r, klondike.New(), 100, 60_000), 98, r)
	}
}

func TestAgreesWithASearchThatPrunesNothing(t *testing.T) {
	for _, r := range everyRules() {
		if r == double {
			continue // with returns and endless passes, none of its losses is small enough
		}
		t.Run(r.String(), func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 1))
			positions, limit := enginetest.Endgames(r, random, 300), 250
			if r.Spec().Decks == 2 { // next to none of its endgames is lost
				positions, limit = append(positions[:len(positions)/8], cloggedGames(r, random)...), 1500
			}
			enginetest.CheckAgainstExhaustive(t, klondike.New(), positions, limit)
		})
	}
}

// cloggedGames returns badly played games in which little is left to search.
func cloggedGames(r solitaire.Rules, random *rand.Rand) (positions []*solitaire.Position) {
	e := klondike.New()
	for deal := 0; len(positions) < enginetest.Scaled(4); deal++ {
		p := enginetest.Opening(r, "clogged", deal)
		enginetest.Blunder(p, random, 300)
		if verdict, _ := enginetest.Solve(e, p, 20); verdict == search.Unwinnable {
			positions = append(positions, p)
		}
	}
	return positions
}

func TestNoWinFollowsALoss(t *testing.T) {
	for _, r := range everyRules() {
		straying := enginetest.Straying{Rules: r, Engine: klondike.New(), Games: 16, Steps: 60, States: 600}
		if r.Spec().Decks == 2 {
			straying.Games, straying.Steps = 60, 250
			if r.Spec().MaxPasses > 0 {
				straying.Games = 6
			}
		}
		t.Run(r.String(), straying.Check)
	}
}

// The daily of 2026-06-29 is proven, but only for a player who has more passes.
func TestTheDailyThatThreePassesCannotWin(t *testing.T) {
	code, err := seed.Parse("125YHSCV5QZK2")
	require.NoError(t, err)
	for rules, want := range map[solitaire.Rules]search.Verdict{turn3: search.Winnable, passes(turn3, 3): search.Unwinnable} {
		verdict, _ := enginetest.Solve(klondike.New(), rules.Opening(code), klondike.StateBudget(rules))
		assert.Equal(t, want, verdict, rules)
	}
}

func TestShortenedLinesTakeNothingBackIfTheyNeedNot(t *testing.T) {
	e, returned := klondike.New(), 0
	for start, line := range enginetest.Wins(turn3, e, "shorten") {
		if search.FirstReturn(line) == len(line) {
			continue
		}
		short := enginetest.Shorten(e, start, line)
		enginetest.RequireWin(t, start, short)
		plain, err := start.With(noReturns(turn3).House())
		require.NoError(t, err)
		verdict, _ := enginetest.Solve(e, plain, 0)
		assert.Equal(t, verdict == search.Winnable, search.FirstReturn(short) == len(short))
		if returned++; returned == 8 {
			break
		}
	}
}

func TestALineThatIsCalledShortestIs(t *testing.T) {
	for _, r := range []solitaire.Rules{noReturns(turn1), noReturns(turn3), noReturns(passes(turn1, 1)), noReturns(passes(turn3, 2))} {
		t.Run(r.String(), func(t *testing.T) {
			positions := slices.DeleteFunc(enginetest.Endgames(r, rand.New(rand.NewPCG(1, 1)), 600), func(p *solitaire.Position) bool {
				return p.CardsHome() < 42
			})
			enginetest.CheckShortest(t, klondike.New(), positions, 1, 1500)
		})
	}
}

func TestStopsAtEachBound(t *testing.T) {
	enginetest.CheckBounds(t, klondike.New(), enginetest.Opening(turn3, "tune", 364))
}

func TestAnswersAsItsVersionDoes(t *testing.T) {
	enginetest.Fingerprint{
		Engine: klondike.New(), Version: klondike.Version, Rules: everyRules(), Deals: 12, States: 5000,
		ByVersion: map[int]string{2: "d1aafe2ca34039ed"},
	}.Check(t)
}

func BenchmarkDeals(b *testing.B) {
	for _, r := range []solitaire.Rules{turn1, turn3, double} {
		bench := enginetest.Bench{Rules: r, Engine: klondike.New(), Deals: 1000, States: klondike.StateBudget(r), Limit: 10 * time.Second}
		for _, bench.Rules = range []solitaire.Rules{r, noReturns(r), passes(r, 3), passes(r, 1)} {
			if bench.Rules != passes(double, 1) { // many of those outlast any budget
				bench.Run(b)
			}
		}
		bench.Rules, bench.MidGame = r, true
		bench.Run(b)
	}
}
