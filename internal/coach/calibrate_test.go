//go:build fit

package coach

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/engine/enginetest"
	"fairdeal/seed"
)

// A forecast is the value that the coach gave a view, and how the game then ended.
type forecast struct {
	value value
	game  int
	won   bool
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
	if c.prepare(v.Rules()); c.spider != nil {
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

// TestCalibrate fits the chances to what the coach really wins: by logistic regression on the value less what a loss is worth.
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
		t.Log(n.chances)
	})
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
			miss, weight := -p, p*(1-p)
			if f.won {
				miss++
			}
			gs, gb, ss, sb, bb, loss = gs+miss*x, gb+miss, ss+weight*x*x, sb+weight*x, bb+weight, loss-math.Log(1-math.Abs(miss))
		}
		det := ss*bb - sb*sb
		slope, bias = slope+min(max((bb*gs-sb*gb)/det, -0.5), 0.5), bias+min(max((ss*gb-sb*gs)/det, -1), 1)
	}
	return slope, bias, loss
}

// TestCheck plays the deals of `survey --blind`, and marks the chances as checked if each tenth is within 5 points of what
// then happens, over 100 games or more.
func TestCheck(t *testing.T) {
	recalibrate(t, func(c *Coach, n *calibration) {
		var tenths [10]struct {
			views, said, won float64
			games            []int
		}
		for _, f := range forecasts(t, c, "fairdeal/survey/"+*variantFlag) {
			chance := n.chance(f.value)
			tenth := &tenths[min(int(10*chance), 9)]
			if tenth.views, tenth.said, tenth.games = tenth.views+1, tenth.said+chance, append(tenth.games, f.game); f.won {
				tenth.won++
			}
		}
		n.checked = 1
		for i, tenth := range tenths {
			said, won, games := 100*tenth.said/tenth.views, 100*tenth.won/tenth.views, len(slices.Compact(tenth.games))
			t.Logf("tenth %d: said %.1f, won %.1f, in %d games", i, said, won, games)
			if games > 0 && (games < 100 || math.Abs(said-won) > 5) {
				n.checked = 0
			}
		}
		t.Log("checked:", n.checked == 1)
	})
}
