//go:build fit

package coach

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/mat"

	"fairdeal/internal/engine/enginetest"
	"fairdeal/seed"
)

// A forecast is the value that the coach gave a view, and how the game then ended.
type forecast struct {
	value value
	game  int
	won   bool
}

func (f forecast) outcome() float64 {
	if f.won {
		return 1
	}
	return 0
}

// forecasts has the coach play a label's deals. It leaves out what is sure.
func forecasts(t *testing.T, c *Coach, label string) (all []forecast) {
	v, wins := c.rules.Variant(), 0
	for game := range *gamesFlag {
		position, first := v.Opening(seed.Candidate(label, game)), len(all)
		for !position.Won() {
			found := c.choose(t.Context(), position.View(), enginetest.Scaled(1), false)
			require.Nil(t, position.Replay(found.moves).Illegal)
			if len(found.moves) == 0 {
				break
			} else if !found.wins {
				all = append(all, forecast{value: found.value, game: game})
			}
		}
		for i := range all[first:] {
			all[first+i].won = position.Won()
		}
		if position.Won() {
			wins++
		}
	}
	t.Logf("%s: %d of %d games won, %.2f%%", v, wins, *gamesFlag, 100*float64(wins)/float64(*gamesFlag))
	return all
}

// recalibrate rewrites a variant's file with a changed calibration.
func recalibrate(t *testing.T, change func(*Coach, *calibration)) {
	v, path := flaggedVariant(t)
	c := New()
	if c.prepare(v.Rules()); c.tuned != nil {
		m := readFile(t, path, parseSpiderModel)
		c.use(m)
		change(c, c.calibration)
		require.NoError(t, os.WriteFile(path, m.file(), 0o644))
		return
	}
	n := readFile(t, path, parseNetwork)
	c.player = newPlayer(v.Rules(), n)
	change(c, c.calibration)
	require.NoError(t, os.WriteFile(path, studentOf(n, 0, rand.New(rand.NewPCG(1, 1))).file(n.calibration), 0o644))
}

// TestCalibrate fits the chances to what the coach really wins: by logistic regression on the value less what a loss is worth,
// and then knot by knot.
func TestCalibrate(t *testing.T) {
	recalibrate(t, func(c *Coach, n *calibration) {
		all, best := forecasts(t, c, "calibrate"), math.Inf(1)
		for floor := 0.0; floor <= float64(n.consolation)/1000; floor += float64(n.consolation+1) / 8000 {
			odds := func(worth float64) float64 {
				p := min(max((worth-floor)/(1-floor), 0.002), 0.998)
				return math.Log(p / (1 - p))
			}
			slope, bias, loss := regress(all, odds)
			if loss >= best {
				continue
			}
			best, n.checked = loss, 0
			for knot := range n.chances {
				n.chances[knot] = int32(math.Round(1000 * sigmoid(slope*odds(sigmoid(float64(knot-knots/2)/knotsPerUnit))+bias)))
			}
		}
		refine(t, all, n)
		t.Log(n.chances)
	})
}

// refine shifts the log-odds of each knot, by Gauss-Newton steps. Neighbours pay for shifting differently, so a knot with few
// forecasts follows those beside it. A game's forecasts are much alike, so that price grows with their number.
func refine(t *testing.T, all []forecast, n *calibration) {
	stiffness := float64(len(all)) / float64(3**gamesFlag)
	first, shifts := n.chances, mat.NewVecDense(knots, nil)
	at := func(knot int) float64 {
		p := min(max(float64(first[knot]), 0.5), 999.5)
		return sigmoid(math.Log(p/(1000-p)) + shifts.AtVec(knot))
	}
	for range 12 {
		curvature, gradient := mat.NewSymDense(knots, nil), mat.NewVecDense(knots, nil)
		// add counts the square of a residual that changes by so much with a knot's shift, and with the next one's.
		add := func(knot int, slope, nextSlope, residual, weight float64) {
			slopes := mat.NewVecDense(knots, nil)
			slopes.SetVec(knot, slope)
			slopes.SetVec(knot+1, nextSlope)
			curvature.SymRankOne(curvature, weight, slopes)
			gradient.AddScaledVec(gradient, weight*residual, slopes)
		}
		for knot := range knots - 1 {
			add(knot, 1, -1, shifts.AtVec(knot+1)-shifts.AtVec(knot), stiffness)
		}
		for _, f := range all {
			knot, beyond := knotOf(f.value)
			low, high := at(knot), at(knot+1)
			p := low + beyond*(high-low)
			add(knot, (1-beyond)*low*(1-low), beyond*high*(1-high), f.outcome()-p, 1/(p*(1-p)))
		}
		var step mat.VecDense
		require.NoError(t, step.SolveVec(curvature, gradient))
		shifts.AddScaledVec(shifts, 1/max(step.Norm(math.Inf(1)), 1), &step)
	}
	for knot := range n.chances {
		n.chances[knot] = int32(math.Round(1000 * at(knot)))
	}
	slices.Sort(n.chances[:]) // a better value is never a worse chance
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// regress is Newton's method, with a slight pull towards changing nothing.
func regress(all []forecast, odds func(float64) float64) (slope, bias, loss float64) {
	slope = 1
	for range 12 {
		gs, gb, ss, sb, bb := 5*(1-slope), -5*bias, 5.0, 0.0, 5.0
		loss = 0
		for _, f := range all {
			x := odds(float64(f.value) / float64(certain))
			p := sigmoid(slope*x + bias)
			miss, weight := f.outcome()-p, p*(1-p)
			gs, gb, ss, sb, bb, loss = gs+miss*x, gb+miss, ss+weight*x*x, sb+weight*x, bb+weight, loss-math.Log(1-math.Abs(miss))
		}
		det := ss*bb - sb*sb
		slope, bias = slope+min(max((bb*gs-sb*gb)/det, -0.5), 0.5), bias+min(max((ss*gb-sb*gs)/det, -1), 1)
	}
	return slope, bias, loss
}

// TestCheck plays the deals of `survey --blind`, and marks each tenth of the chances as checked if it is within 5 points of
// what then happens, over 100 games or more.
func TestCheck(t *testing.T) {
	recalibrate(t, func(c *Coach, n *calibration) {
		var sums [tenths]struct {
			views, said, won float64
			games            []int
		}
		for _, f := range forecasts(t, c, "fairdeal/survey/"+*variantFlag) {
			chance := n.chance(f.value)
			sum := &sums[tenthOf(chance)]
			sum.views, sum.said, sum.won, sum.games = sum.views+1, sum.said+chance, sum.won+f.outcome(), append(sum.games, f.game)
		}
		n.checked = 0
		for tenth, sum := range sums {
			said, won, games := 100*sum.said/sum.views, 100*sum.won/sum.views, len(slices.Compact(sum.games))
			t.Logf("tenth %d: said %.1f, won %.1f, in %d games", tenth, said, won, games)
			if games >= 100 && math.Abs(said-won) <= 5 {
				n.checked |= 1 << tenth
			}
		}
		t.Logf("checked: %010b", n.checked)
	})
}
