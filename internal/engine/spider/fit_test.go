//go:build fit

package spider

import (
	"flag"
	"fmt"
	"go/format"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

var (
	variantFlag = flag.String("variant", "4-suit", "the variant whose weights to improve")
	gamesFlag   = flag.Int("games", 4000, "the number of games to learn from")
	rateFlag    = flag.Float64("rate", 1, "the size of the first steps")
)

const (
	weightCount = int(unsafe.Sizeof(weights{}) / 4)
	linkCount   = int(unsafe.Sizeof(linkWeights{}) / 4)
	stageCount  = int(unsafe.Sizeof(stageWeights{}) / 4)
	stages      = maxRows + 1

	scorePerLogOdds = 64
	stageDecay      = 0.0005 // draws each stage's own part of a weight towards 0
	stepMemory      = 0.995  // of the mean squared gradient, by which RMSprop scales a step
)

// A fitter improves a solver's weights by self-play. A stage's weight is the sum of a part of its own
// and a part that all stages share, which lets rare features learn from every stage.
type fitter struct {
	*spider
	flat                     *[weightCount]int32 // the solver's weights, as one list
	parts, gradient, squares [weightCount + stageCount]float64
	steps                    int
}

// shared returns the index of the part that a stage's weight shares with the other stages.
func shared(weight int) int { return weightCount + (weight-linkCount)%stageCount }

func newFitter(v *solitaire.Variant) *fitter {
	f := &fitter{spider: New().(*spider)}
	f.prepare(v.Opening(0))
	f.flat = (*[weightCount]int32)(unsafe.Pointer(f.plan.weights))
	for i := linkCount; i < weightCount; i++ {
		f.parts[shared(i)] += float64(f.flat[i]) / stages
	}
	for i, weight := range f.flat {
		if f.parts[i] = float64(weight); i >= linkCount {
			f.parts[i] -= f.parts[shared(i)]
		}
	}
	return f
}

// credit adds a share to the gradient of each weight that score reads.
func (f *fitter) credit(share float64, score func()) {
	terms = []*int32{}
	score()
	for _, weight := range terms {
		f.gradient[(uintptr(unsafe.Pointer(weight))-uintptr(unsafe.Pointer(f.flat)))/4] += share
	}
	terms = nil
}

// learn sums the gradient of the winning line's log-likelihood over the contests of the last search.
func (f *fitter) learn(won nodeID) {
	b := &f.beam
	onLine := make([]bool, len(b.nodes))
	for id := won; id != noNode; id = b.nodes[id].parent {
		onLine[id] = true
	}
	runShares := make([]float64, len(b.runs))
	for _, c := range b.trail.contests {
		for id, share := range f.surprises(c, onLine) {
			f.credit(share, func() { c.stage.score(&b.store, &b.nodes[c.nodes[id]].piles) })
			for _, pile := range b.nodes[c.nodes[id]].piles {
				runShares[pile] += share
			}
		}
	}
	for id, r := range slices.Backward(b.runs) {
		if r.height > 0 && runShares[id] != 0 {
			runShares[r.below] += runShares[id]
			f.credit(runShares[id], func() { f.plan.weights.Link.linkScore(&b.runs[id], &b.runs[r.below]) })
		}
	}
}

// surprises returns, for each node of a contest, whether it won less how likely the scores made that.
func (f *fitter) surprises(c contest, onLine []bool) []float64 {
	winner, best := noNode, int32(math.MinInt32)
	for _, id := range c.nodes {
		best = max(best, f.beam.nodes[id].score)
		if onLine[id] {
			winner = max(winner, id) // a line may pass through several nodes that were chosen to deal
		}
	}
	if winner == noNode {
		return nil
	}
	shares, sum := make([]float64, len(c.nodes)), 0.0
	for i, id := range c.nodes {
		shares[i] = math.Exp(float64(f.beam.nodes[id].score-best) / scorePerLogOdds)
		sum += shares[i]
	}
	for i, id := range c.nodes {
		if shares[i] /= -sum; id == winner {
			shares[i]++
		}
	}
	return shares
}

func (f *fitter) step(rate float64) {
	f.steps++
	for i := linkCount; i < weightCount; i++ {
		f.gradient[shared(i)] += f.gradient[i]
	}
	for i, slope := range f.gradient {
		f.squares[i] = stepMemory*f.squares[i] + (1-stepMemory)*slope*slope
		size := rate
		if i >= linkCount && i < weightCount {
			size /= 2
			f.parts[i] -= size * stageDecay * f.parts[i]
		}
		f.parts[i] += size * slope / (math.Sqrt(f.squares[i]/(1-math.Pow(stepMemory, float64(f.steps)))) + 0.5)
	}
	clear(f.gradient[:])
	for i := range f.flat {
		weight := f.parts[i]
		if i >= linkCount {
			weight += f.parts[shared(i)]
		}
		f.flat[i] = int32(math.Round(weight))
	}
}

// TestFit plays on from a variant's present weights, and rewrites their file:
//
//	go test -tags fit -run Fit -v ./internal/engine/spider -variant 2-suit
func TestFit(t *testing.T) {
	v, err := solitaire.Find("spider", *variantFlag)
	require.NoError(t, err)
	f, wins := newFitter(v), 0
	p := f.plan.solve
	p.toBeat = solitaire.MaxMoves
	for game := range *gamesFlag {
		start := enginetest.Opening(v.Rules(), "fit", game)
		f.prepare(start)
		if won := f.beam.search(start, p, search.NewMeter(search.Budget{})); won != noNode {
			wins++
			f.learn(won)
			f.step(*rateFlag * (1.05 - float64(game)/float64(*gamesFlag)))
		}
	}
	t.Logf("the first pass won %d of %d games", wins, *gamesFlag)
	require.Positive(t, wins, "there was no win to learn from")
	writeWeights(t, v.Spec().Suits, f.plan.weights)
}

// writeWeights writes weights as Go source, a table a line, so that the solver needs no code to load them.
func writeWeights(t *testing.T, suits int, w *weights) {
	text := strings.ReplaceAll(fmt.Sprintf("%#v", *w), "spider.", "")
	for _, edit := range [][2]string{
		{`(\{|, )(\[\d+\])+int32`, "$1"}, // the types of a table's rows
		{`(\{|, )stageWeights`, "$1\n"},
		{`\w+:`, "\n$0"},
	} {
		text = regexp.MustCompile(edit[0]).ReplaceAllString(text, edit[1])
	}
	source, err := format.Source(fmt.Appendf(nil,
		"// Code generated by TestFit. DO NOT EDIT.\n\npackage spider\n\nvar weights%dSuit = %s\n", suits, text))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(fmt.Sprintf("weights_%dsuit.go", suits), source, 0o644))
}
