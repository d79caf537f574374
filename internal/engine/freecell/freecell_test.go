package freecell_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/freecell"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
	"fairdeal/vectors"
)

var (
	standard = classic.FreeCell.Rules()
	allRules = []solitaire.Rules{standard, enginetest.Cells(3), enginetest.Cells(2), enginetest.Cells(1), enginetest.Cells(0)}
	budget   = freecell.StateBudget(standard)
)

func forAllRules(t *testing.T, test func(*testing.T, solitaire.Rules)) {
	for _, rules := range allRules {
		t.Run(rules.String(), func(t *testing.T) { test(t, rules) })
	}
}

func TestDecidesEveryBenchDeal(t *testing.T) {
	forAllRules(t, func(t *testing.T, rules solitaire.Rules) {
		deals := 100
		if rules == standard {
			deals = 1000
		}
		assert.Equal(t, deals, enginetest.CheckBenchDeals(t, rules, freecell.New(), deals, budget))
	})
}

func solveMicrosoft(t *testing.T, e search.Engine, number solitaire.MicrosoftDeal, cells int) search.Verdict {
	start, err := number.Opening().With(solitaire.HouseRules{FreeCells: &cells})
	require.NoError(t, err)
	verdict, line := enginetest.Solve(e, start, budget)
	if verdict == search.Winnable {
		enginetest.RequireWin(t, start, line)
	}
	return verdict
}

func first32000(t *testing.T, cells int) map[search.Verdict][]solitaire.MicrosoftDeal {
	e, byVerdict := freecell.New(), map[search.Verdict][]solitaire.MicrosoftDeal{}
	for number := solitaire.MicrosoftDeal(1); number <= 32_000; number++ {
		verdict := solveMicrosoft(t, e, number, cells)
		byVerdict[verdict] = append(byVerdict[verdict], number)
	}
	return byVerdict
}

func TestOnly11982IsLostOfTheFirst32000(t *testing.T) {
	deals := first32000(t, 4)
	assert.Equal(t, []solitaire.MicrosoftDeal{11982}, deals[search.Unwinnable])
	assert.Empty(t, deals[search.Inconclusive])
}

func TestOnly69OfTheFirst32000AreWonWithNoCells(t *testing.T) {
	deals := first32000(t, 0)
	assert.Len(t, deals[search.Winnable], 69)
	assert.Empty(t, deals[search.Inconclusive])
}

func TestProvesTheImpossibleMicrosoftDeals(t *testing.T) {
	impossible := vectors.Load[struct {
		Numbers []solitaire.MicrosoftDeal `json:"impossible_in_first_million"`
	}](t, "microsoft.json").Numbers
	require.Len(t, impossible, 8)
	e := freecell.New()
	for _, number := range impossible {
		assert.Equal(t, search.Unwinnable, solveMicrosoft(t, e, number, 4), number)
	}
}

// Shlomi Fish's proof that the first of these is lost took 64 million positions.
func TestDecidesHardDealsAtTheDefaultBudget(t *testing.T) {
	assert.Equal(t, search.Unwinnable, solveMicrosoft(t, freecell.New(), 4059906923, 4))
	assert.Equal(t, search.Winnable, solveMicrosoft(t, freecell.New(), 338741497, 4))
}

func TestAgreesWithASearchThatPrunesNothing(t *testing.T) {
	forAllRules(t, func(t *testing.T, rules solitaire.Rules) {
		random := rand.New(rand.NewPCG(1, 1))
		positions := append(enginetest.Wander(rules, random, 60, 14), enginetest.LatePositions(rules, freecell.New(), random, 3)...)
		enginetest.CheckAgainstExhaustive(t, freecell.New(), positions, 200)
	})
}

func TestNoWinFollowsALoss(t *testing.T) {
	forAllRules(t, func(t *testing.T, rules solitaire.Rules) {
		enginetest.Straying{Rules: rules, Engine: freecell.New(), Games: 15, Steps: 30, States: 5000}.Check(t)
	})
}

func TestStopsAtEachBound(t *testing.T) {
	enginetest.CheckBounds(t, freecell.New(), solitaire.MicrosoftDeal(53687601).Opening())
}

func TestALineThatIsCalledShortestCannotBeBeaten(t *testing.T) {
	var endings []*solitaire.Position
	for random := rand.New(rand.NewPCG(2, 2)); len(endings) < enginetest.Scaled(40); {
		s := solitaire.MicrosoftDeal(1).Opening().Snapshot()
		clear(s.Tableau)
		var left []card.Card
		for suit, height := range [card.Suits]card.Rank{card.King, card.King, card.Jack, 10} {
			s.Foundations = append(s.Foundations, card.New(height, card.Suit(suit)))
			for rank := height + 1; rank <= card.King; rank++ {
				left = append(left, card.New(rank, card.Suit(suit)))
			}
		}
		for _, i := range random.Perm(len(left)) {
			pile := &s.Tableau[random.IntN(2)]
			pile.Cards = append(pile.Cards, left[i])
		}
		p, err := s.Position()
		require.NoError(t, err)
		endings = append(endings, p)
	}
	enginetest.CheckShortest(t, freecell.New(), endings, 1, 1500)
}

func TestShortensWithinEachBound(t *testing.T) {
	e, start := freecell.New(), solitaire.MicrosoftDeal(1).Opening()
	_, line := enginetest.Solve(e, start, 0)
	usual := enginetest.Shorten(e, start, line)
	require.Less(t, len(usual), len(line))

	cut, _ := e.Shorten(start, line, 1, search.NewMeter(search.Budget{States: 100}))
	assert.Equal(t, line, cut, "a beam that is cut short leaves the line as it was")
	cut, _ = e.Shorten(start, line, 1000, search.NewMeter(search.Budget{States: 40_000}))
	assert.Equal(t, usual, cut, "a great effort that is cut short keeps what the usual one found")

	meter := search.NewMeter(search.Budget{Memory: 100_000})
	narrow, _ := e.Shorten(start, line, 1, meter)
	enginetest.RequireWin(t, start, narrow)
	assert.Less(t, meter.States(), 2000, "the beam narrows to fit its memory")
}

func TestAnswersAsItsVersionDid(t *testing.T) {
	enginetest.Fingerprint{
		Engine: freecell.New(), Version: freecell.Version, Rules: allRules, Deals: 30, States: 20_000,
		ByVersion: map[int]string{2: "1c7c04f320dac484"},
	}.Check(t)
}

func BenchmarkDeals(b *testing.B) {
	for _, bench := range []enginetest.Bench{
		{Rules: standard}, {Rules: standard, MidGame: true}, {Rules: enginetest.Cells(2)}, {Rules: enginetest.Cells(1)},
	} {
		bench.Engine, bench.Deals, bench.States, bench.Limit = freecell.New(), 1000, budget, 10*time.Second
		bench.Run(b)
	}
}
