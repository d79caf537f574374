package rating

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/library"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

var (
	full      = flag.Bool("full", false, "validate the ratings on many deals of each variant, which takes minutes")
	fullDeals = flag.Int("deals", 1000, "how many")
)

// seconds gives the second player an effort at which it neither nearly always wins nor nearly always loses. It knows only the
// variants that have players of their own.
var seconds = map[*solitaire.Variant]struct{ effort, games int }{
	classic.KlondikeTurn1: {250, 3}, classic.KlondikeTurn3: {300, 3}, classic.FreeCell: {150, 4},
	classic.Spider1Suit: {26, 6}, classic.Spider2Suit: {90, 4}, classic.Spider4Suit: {2000, 3},
	classic.Yukon: {150, 4}, classic.Pyramid: {100, 8}, classic.TriPeaks: {60, 8},
}

// A validation is what some deals of a variant show.
type validation struct {
	correlation float64 // between the ratings from two streams of random numbers
	ladder      [len(ladder)]byLevel
	second      byLevel
}

// byLevel sums a player's games at each level, easiest first.
type byLevel [5]record

func (b *byLevel) add(level library.Level, r record) {
	b[level-library.Easy].games += r.games
	b[level-library.Easy].wins += r.wins
}

func (b *byLevel) percent(level library.Level) float64 {
	return 100 * float64(b[level-library.Easy].wins) / float64(b[level-library.Easy].games)
}

func (b *byLevel) String() string {
	var cells []string
	for _, level := range library.Levels {
		cells = append(cells, fmt.Sprintf("%.1f", b.percent(level)))
	}
	return strings.Join(cells, " | ")
}

func validate(t *testing.T, v *solitaire.Variant, deals, secondGames int) (found validation) {
	var ratings, others []int
	for i, opening := range libraryDeals(t, v, deals) {
		stream := streamOf(opening)
		all := climb(opening, stream)
		stream.Absorb(1)
		ratings, others = append(ratings, all.rating()), append(others, climb(opening, stream).rating())

		level := ScaleOf(v).LevelOf(all.rating())
		for rung, r := range all {
			found.ladder[rung].add(level, r)
		}
		second := record{games: secondGames}
		for game := range second.games {
			if (secondPlayer{seconds[v].effort, rand.New(rand.NewPCG(uint64(i), uint64(game)))}).wins(opening) {
				second.wins++
			}
		}
		found.second.add(level, second)
	}
	found.correlation = rankCorrelation(ratings, others)
	return found
}

const leastCorrelation = 0.85

// So few deals say little of one variant's levels, so the second player's games are pooled.
func TestRatingsAreSteadyAndForetellASecondPlayer(t *testing.T) {
	var pooled byLevel
	forEachVariant(t, func(t *testing.T, v *solitaire.Variant) {
		if !hasOwnPlayers(v) {
			return
		}
		found := validate(t, v, 10, 1)
		assert.GreaterOrEqual(t, found.correlation, leastCorrelation)
		for i, r := range found.second {
			pooled.add(library.Levels[i], r)
		}
	})
	assert.Greater(t, pooled.percent(library.Easy), 3*pooled.percent(library.Master))
}

// TestValidation logs the figures of docs/difficulty.md.
func TestValidation(t *testing.T) {
	if !*full {
		t.Skip("it takes minutes: add -full")
	}
	forEachVariant(t, func(t *testing.T, v *solitaire.Variant) {
		found := validate(t, v, *fullDeals, seconds[v].games)
		t.Logf("rank correlation %.3f", found.correlation)
		for rung, p := range ladder {
			t.Logf("noise %d and %d undos win %s", p.Noise, p.Undos, &found.ladder[rung])
		}
		assert.GreaterOrEqual(t, found.correlation, leastCorrelation)
		if !hasOwnPlayers(v) {
			return
		}
		t.Logf("the second player wins %s", &found.second)
		for _, level := range library.Levels[1:] {
			assert.Less(t, found.second.percent(level), found.second.percent(level-1), level)
		}
		assert.GreaterOrEqual(t, found.second.percent(library.Easy), 3*found.second.percent(library.Master))
	})
}

// wonWithNoCells lists the Microsoft deals up to 32,000 that `fairdeal solve --free-cells 0` wins.
var wonWithNoCells = []solitaire.MicrosoftDeal{
	164, 892, 1012, 1081, 1150, 1529, 2508, 2514, 3178, 3225, 3250, 4929, 5055, 5152, 5213, 5300, 5814, 5877, 5907, 6749,
	6893, 7018, 7058, 7167, 7807, 8355, 8471, 8961, 9998, 10772, 11863, 11987, 12392, 12411, 12676, 13214, 13464, 13532,
	14014, 14624, 14826, 15140, 15196, 17772, 17871, 18026, 18150, 18427, 19951, 20533, 21657, 21900, 22663, 23328,
	24176, 24919, 25001, 25904, 26719, 27121, 27853, 28856, 30329, 30418, 30584, 30755, 30849, 31185, 31316,
}

func TestDealsThatNeedNoCellsAreMostlyEasy(t *testing.T) {
	require.Len(t, wonWithNoCells, 69)
	levels := map[library.Level]int{}
	for _, number := range wonWithNoCells {
		levels[ScaleOf(classic.FreeCell).LevelOf(rate(t, number.Opening()))]++
	}
	t.Log(levels)
	assert.GreaterOrEqual(t, 5*(levels[library.Easy]+levels[library.Medium]), 4*len(wonWithNoCells))
}

// rankCorrelation is Spearman's.
func rankCorrelation(a, b []int) float64 {
	x, y := centredRanks(a), centredRanks(b)
	var xy, xx, yy float64
	for i := range x {
		xy, xx, yy = xy+x[i]*y[i], xx+x[i]*x[i], yy+y[i]*y[i]
	}
	return xy / math.Sqrt(xx*yy)
}

// centredRanks gives each value the number of those below it, less those above it, so ties share a rank.
func centredRanks(values []int) []float64 {
	ranks := make([]float64, len(values))
	for i, value := range values {
		for _, other := range values {
			ranks[i] += float64(cmp.Compare(value, other))
		}
	}
	return ranks
}

func TestRankCorrelation(t *testing.T) {
	assert.InDelta(t, 0.8, rankCorrelation([]int{1, 2, 3, 400}, []int{10, 30, 20, 40}), 1e-9)
	assert.InDelta(t, -math.Sqrt(3)/2, rankCorrelation([]int{1, 2, 3}, []int{5, 5, 0}), 1e-9)
}

// BenchmarkNoUndo reports what the players with no undo win of the deals that a survey plays, for docs/coach.md.
func BenchmarkNoUndo(b *testing.B) {
	const deals = 10_000
	for _, v := range solitaire.Variants() {
		if v.Opening(0).CountUnseen() == 0 {
			continue
		}
		b.Run(v.String(), func(b *testing.B) {
			var wins [2]float64
			for i := range deals {
				opening := v.Opening(seed.Candidate("fairdeal/survey/"+v.String(), i))
				game, random := lineupOf(v).newGame(opening), streamOf(opening)
				for rung := range wins {
					if game(ladder[rung], &random).Won() {
						wins[rung]++
					}
				}
			}
			b.ReportMetric(100*wins[0]/deals, "careless-%")
			b.ReportMetric(100*wins[1]/deals, "careful-%")
		})
	}
}
