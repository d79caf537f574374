package spider_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/internal/engine/spider"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

var benches = []struct {
	variant *solitaire.Variant
	deals   int
}{{classic.Spider1Suit, 100}, {classic.Spider2Suit, 40}, {classic.Spider4Suit, 130}}

func TestWinsBenchDeals(t *testing.T) {
	const deals = 12
	for _, bench := range benches {
		v := bench.variant
		assert.Equal(t, deals, enginetest.CheckBenchDeals(t, v.Rules(), spider.New(), deals, spider.StateBudget(v.Rules())), v)
	}
}

// Another solver, which tells piles apart by a weak hash, returns an illegal line for this deal.
func TestWinsTheDealOnWhichAWeakHashFails(t *testing.T) {
	code, err := seed.Parse("35PCMXRQPR1ME")
	require.NoError(t, err)
	v := classic.Spider4Suit
	start := v.Opening(code)
	verdict, line := spider.New().Solve(start, search.NewMeter(search.Budget{States: spider.StateBudget(v.Rules())}))
	require.Equal(t, search.Winnable, verdict)
	enginetest.RequireWin(t, start, line)
}

// strayed returns positions that random play leads to, from part of the way along a win. Many are lost.
func strayed(rules solitaire.Rules, count int) (positions []*solitaire.Position) {
	const perDeal = 5
	random := rand.New(rand.NewPCG(1, 1))
	for start, line := range enginetest.Wins(rules, spider.New(), "strayed") {
		for range perDeal {
			p := start.Clone()
			p.Replay(line[:random.IntN(len(line)/2)])
			if enginetest.Stray(p, random, 30+random.IntN(60)); !p.Won() {
				positions = append(positions, p)
			}
		}
		if len(positions) >= count {
			break
		}
	}
	return positions[:count]
}

func TestAgreesWithASearchThatPrunesNothing(t *testing.T) {
	for _, bench := range benches {
		e, rules := spider.New(), bench.variant.Rules()
		var small []*solitaire.Position
		late := enginetest.LatePositions(rules, e, rand.New(rand.NewPCG(1, 1)), 2)
		for _, p := range append(late, strayed(rules, enginetest.Scaled(30))...) {
			if verdict, _ := enginetest.Solve(e, p, 10_000); verdict != search.Inconclusive {
				small = append(small, p)
			}
		}
		enginetest.CheckAgainstExhaustive(t, e, small, 300)
	}
}

func TestNoWinFollowsALoss(t *testing.T) {
	for _, bench := range benches {
		enginetest.Straying{Rules: bench.variant.Rules(), Engine: spider.New(), Games: 8, Steps: 80, States: 1000}.Check(t)
	}
}

func TestStopsAtEachBound(t *testing.T) {
	enginetest.CheckBounds(t, spider.New(), enginetest.Opening(classic.Spider4Suit.Rules(), "bench", 0))
}

func TestAnswersAsItsVersionDid(t *testing.T) {
	enginetest.Fingerprint{
		Engine: spider.New(), Version: spider.Version, Deals: 6, States: 20_000,
		Rules:     []solitaire.Rules{classic.Spider1Suit.Rules(), classic.Spider2Suit.Rules(), classic.Spider4Suit.Rules()},
		ByVersion: map[int]string{2: "9c538a4dd39b98b8"},
	}.Check(t)
}

func BenchmarkDeals(b *testing.B) {
	for _, bench := range benches {
		for _, midGame := range []bool{false, true} {
			rules := bench.variant.Rules()
			enginetest.Bench{
				Rules: rules, Engine: spider.New(), MidGame: midGame,
				Deals: bench.deals, States: spider.StateBudget(rules), Limit: 10 * time.Second,
			}.Run(b)
		}
	}
}

// BenchmarkLosses fails if a plain search of 100,000 positions has a proof where the solver, in 300,000
// states, has none. A shorter plain search confirms what it can of the solver's losses.
func BenchmarkLosses(b *testing.B) {
	for _, bench := range benches {
		b.Run(bench.variant.String(), func(b *testing.B) {
			e, rules, counts := spider.New(), bench.variant.Rules(), map[string]float64{"ns/op": 0}
			for _, p := range strayed(rules, enginetest.Deals(50)) {
				verdict, _ := enginetest.Solve(e, p, 300_000)
				switch counts[string(verdict)]++; verdict {
				case search.Inconclusive:
					require.NotEqual(b, search.Unwinnable, enginetest.Exhaustive(p, 100_000), enginetest.Spell(p))
				case search.Unwinnable:
					plain := enginetest.Exhaustive(p, 3000)
					require.NotEqual(b, search.Winnable, plain, enginetest.Spell(p))
					if plain == search.Unwinnable {
						counts["confirmed"]++
					}
				}
			}
			for unit, count := range counts {
				b.ReportMetric(count, unit)
			}
		})
	}
}
