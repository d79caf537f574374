//go:build fit

package coach

import (
	"cmp"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/mat"

	"fairdeal/internal/coach/spider"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// How a Spider model learns.
const (
	roundGames = 2000 // between two changes of the weights
	decay      = 0.85 // of what earlier rounds taught
	// inertia holds a weight to what it was, and to those of the stages beside it, against the noise of a round.
	inertia = 1500
)

// fitSpider goes on from a model by Newton's method, which a model that is linear in its weights allows.
func fitSpider(t *testing.T, v *solitaire.Variant, path string) {
	m := readFile(t, cmp.Or(*fromFlag, path), parseSpiderModel)
	m.calibration = calibration{}
	c, stages := New(), new([spider.Stages]regression)
	c.prepare(v.Rules())
	c.use(m)
	for game, wins := 0, 0; game < *gamesFlag; {
		ends, outcome := spiderSelfPlay(t, c.player, v.Opening(seed.Candidate(*labelFlag, game)))
		target := float64(outcome) / float64(certain)
		for _, end := range slices.Backward(ends) {
			odds := float64(end.score) / scoreUnit
			stages[end.stage].add(end.features, odds, target)
			target = *lambdaFlag*target + (1-*lambdaFlag)*sigmoid(odds)
		}
		if outcome == certain {
			wins++
		}
		if game++; game%roundGames == 0 {
			t.Logf("%s after %d games: %.2f%% won", v, game, 100*float64(wins)/roundGames)
			wins = 0
			refit(t, &m.weights, stages)
			require.NoError(t, os.WriteFile(path, m.file(), 0o644))
		}
	}
}

// A lineEnd is the position that a search scored best. It is what learns, as in TD-leaf, though a card may change the line.
type lineEnd struct {
	features []int
	stage    int
	score    score
}

func spiderSelfPlay(t *testing.T, p *player, game *solitaire.Position) (ends []lineEnd, outcome value) {
	for game.CountUnseen() > 0 {
		best, found := p.tuned.Search(game.View(), *widthFlag)
		if !found {
			return ends, 0
		}
		features, stage := p.tuned.Features()
		ends = append(ends, lineEnd{features, stage, best})
		require.Nil(t, game.Replay(p.tuned.Plan()).Illegal)
	}
	outcome, _ = p.playAfter(game, nil, 0)
	return ends, outcome
}

// A regression has the normal equations of a logistic one. Its matrix is kept above the diagonal.
type regression struct {
	matrix [spider.Features * spider.Features]float64
	vector [spider.Features]float64
}

func (r *regression) add(features []int, odds, target float64) {
	var counts [spider.Features]float64
	for _, f := range features {
		counts[f]++
	}
	slices.Sort(features)
	features = slices.Compact(features)
	chance := sigmoid(odds)
	weight := max(chance*(1-chance), 0.01)
	for i, f := range features {
		r.vector[f] += counts[f] * (weight*odds + target - chance)
		for _, g := range features[i:] {
			r.matrix[f*spider.Features+g] += weight * counts[f] * counts[g]
		}
	}
}

func refit(t *testing.T, model *spider.Model, stages *[spider.Stages]regression) {
	was := *model
	for stage := range stages {
		a, b := mat.NewSymDense(spider.Features, stages[stage].matrix[:]), mat.NewVecDense(spider.Features, stages[stage].vector[:])
		heldA, heldB := mat.NewSymDense(spider.Features, slices.Clone(stages[stage].matrix[:])), mat.VecDenseCopyOf(b)
		for f := range spider.Features {
			near := 2*was[stage][f] + was[max(stage-1, 0)][f] + was[min(stage+1, spider.Stages-1)][f]
			heldA.SetSym(f, f, a.At(f, f)+inertia)
			heldB.SetVec(f, b.AtVec(f)+inertia*float64(near)/4/scoreUnit)
		}
		var factors mat.Cholesky
		var weights mat.VecDense
		require.True(t, factors.Factorize(heldA))
		require.NoError(t, factors.SolveVecTo(&weights, heldB))
		for f := range spider.Features {
			model[stage][f] = int32(math.Round(scoreUnit * weights.AtVec(f)))
		}
		a.ScaleSym(decay, a)
		b.ScaleVec(decay, b)
	}
}

// file writes what parseSpiderModel reads.
func (m *spiderModel) file() []byte {
	numbers := m.numbers()
	for stage := range m.weights {
		numbers = append(numbers, m.weights[stage][:spider.Features]...)
	}
	return fileOf(numbers)
}
