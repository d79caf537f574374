//go:build fit

package freecell

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"
	"unsafe"

	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

var (
	gamesFlag = flag.Int("games", 100_000, "the number of deals to learn from")
	rateFlag  = flag.Float64("rate", 0.01, "the size of the first steps")
)

func TestFitRoomy(t *testing.T) { fit(t, &roomyWeights, enginetest.Cells(4), statesToDecide) }

func TestFitCramped(t *testing.T) { fit(t, &crampedWeights, enginetest.Cells(2), statesToDecide) }

func TestFitShort(t *testing.T) { fit(t, &shortWeights, enginetest.Cells(4), lengthOfLine) }

// statesToDecide takes a logarithm, or a few hard deals would drown the rest.
func statesToDecide(e *engine, p *solitaire.Position) float64 {
	const most, evenSo = 3000, 200
	meter := search.NewMeter(search.Budget{States: most})
	e.Solve(p, meter)
	return math.Log(float64(meter.States() + evenSo))
}

// lengthOfLine uses a narrow beam, which is quick and feels each weight.
func lengthOfLine(e *engine, p *solitaire.Position) float64 {
	const width, longest = 64, 92
	if line := e.ending(p, width, longest, search.NewMeter(search.Budget{})); line != nil {
		return float64(len(line))
	}
	return longest
}

// fit lowers a mean loss by simultaneous perturbation: it plays each deal with all weights nudged at random,
// and again with the opposite nudges, and steps towards the better. It logs the result, for weights.go.
func fit(t *testing.T, w *weights, rules solitaire.Rules, loss func(*engine, *solitaire.Position) float64) {
	const reports, largestGain = 8, 2
	flat := unsafe.Slice((*int32)(unsafe.Pointer(w)), unsafe.Sizeof(*w)/4)
	exact, nudges := make([]float64, len(flat)), make([]float64, len(flat))
	for i := range flat {
		exact[i] = float64(flat[i])
	}
	nudge := func(sign float64) {
		for i := range flat {
			flat[i] = int32(math.Round(exact[i] + sign*nudges[i]))
		}
	}
	e, random, total := &engine{}, rand.New(rand.NewPCG(1, 1)), 0.0
	for game := range *gamesFlag {
		for i := range nudges {
			nudges[i] = (6 + math.Abs(exact[i])/8) * float64(2*random.IntN(2)-1)
		}
		p := enginetest.Opening(rules, "fit", game)
		nudge(1)
		ahead := loss(e, p)
		nudge(-1)
		behind := loss(e, p)
		step := *rateFlag * float64(*gamesFlag-game) / float64(*gamesFlag) * min(max(behind-ahead, -largestGain), largestGain)
		for i := range exact {
			exact[i] += step * nudges[i]
		}
		if total += (ahead + behind) / 2; (game+1)%(*gamesFlag/reports) == 0 {
			t.Logf("%d deals: a mean loss of %.3f", game+1, total/float64(*gamesFlag/reports))
			total = 0
		}
	}
	nudge(0)
	t.Logf("%#v", *w)
}
