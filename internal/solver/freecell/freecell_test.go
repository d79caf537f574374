package freecell_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
	"fairdeal/internal/solver/freecell"
	"fairdeal/internal/solver/solvertest"
	"fairdeal/vectors"
)

var variant = solitaire.FreeCell

const benchDeals = 1000

func TestDecidesEveryBenchDeal(t *testing.T) {
	decided := solvertest.CheckBenchDeals(t, variant, freecell.New(variant), benchDeals, freecell.StateBudget(variant))
	assert.Equal(t, benchDeals, decided)
}

func solveMicrosoft(t *testing.T, s solver.Solver, number solitaire.MicrosoftDeal) solver.Verdict {
	start := variant.Start(number.Layout())
	verdict, line := s.Solve(start, solver.NewMeter(solver.Budget{States: freecell.StateBudget(variant)}))
	if verdict == solver.Winnable {
		solvertest.RequireWin(t, start, line)
	}
	return verdict
}

func TestOnly11982IsLostOfTheFirst32000(t *testing.T) {
	s, notWon := freecell.New(variant), map[solitaire.MicrosoftDeal]solver.Verdict{}
	for number := solitaire.MicrosoftDeal(1); number <= 32_000; number++ {
		if verdict := solveMicrosoft(t, s, number); verdict != solver.Winnable {
			notWon[number] = verdict
		}
	}
	assert.Equal(t, map[solitaire.MicrosoftDeal]solver.Verdict{11982: solver.Unwinnable}, notWon)
}

func TestProvesTheImpossibleMicrosoftDeals(t *testing.T) {
	impossible := vectors.Load[struct {
		Numbers []solitaire.MicrosoftDeal `json:"impossible_in_first_million"`
	}](t, "microsoft.json").Numbers
	require.Len(t, impossible, 8)
	s := freecell.New(variant)
	for _, number := range impossible {
		assert.Equal(t, solver.Unwinnable, solveMicrosoft(t, s, number), number)
	}
}

func TestAgreesWithASearchThatPrunesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	positions := solvertest.Wander(variant, random, 100, 14)
	solvertest.CheckAgainstExhaustive(t, freecell.New(variant), append(positions,
		solvertest.LatePositions(variant, freecell.New(variant), random, 40)...), 60)
}

func BenchmarkDeals(b *testing.B) {
	b.Run(variant.String(), solvertest.Bench{
		Variant: variant, Solver: freecell.New(variant),
		Deals: benchDeals, States: freecell.StateBudget(variant), Limit: 10 * time.Second,
	}.Run)
}
