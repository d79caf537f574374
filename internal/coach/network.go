package coach

import (
	"math"

	"fairdeal/internal/engine/search"
)

// A network values a position by its features. It has one hidden layer of rectified units, and a row of outputs for each
// kind of position and stage of the game. It works in integers, so that every machine gives the same advice.
type network struct {
	blocks  []*[search.Features]row
	outputs [heads][]int32 // a weight for each unit, and then the bias
	calibration
}

// A calibration says what a network's values mean. Its shares are in thousandths.
type calibration struct {
	// consolation is the value of a loss that came as far as can be. It keeps play sensible where there is little hope.
	consolation int32
	// greed is the log-odds that plans are credited with for all of a game's progress, beyond their scores. A network sees only
	// positions that were chosen, so where they are all tidy it is slow to learn that tidiness pays.
	greed   int32
	chances [knots]int32 // how often the coach wins, at each half unit of score from -5 to 5
	checked int32        // a bit for each tenth of the chances that held on other deals
}

const (
	tenths    = 10
	allTenths = 1<<tenths - 1
)

func tenthOf(chance float64) int { return min(int(tenths*chance), tenths-1) }

const (
	blockUnits   = 16
	weightScale  = 256
	heads        = 3 * search.Stages
	knots        = 21
	knotsPerUnit = 2
)

// always is a feature of every position. Its weights are the units' biases.
const always = search.Features - 1

// A row packs a feature's weights for a block of units, 16 bits to each, so that one addition sums four.
type row [blockUnits / 4]uint64

func (r *row) add(unit int, weight int32) { r[unit/4] += uint64(int64(weight) << (unit % 4 * 16)) }

// A score is the log-odds of a value, in 1024ths.
type score = int32

const (
	scoreUnit = 1024
	topScore  = 12 * scoreUnit
)

func (n *network) score(features []uint16, head int) score {
	const zero = 0x8000_8000_8000_8000 // keeps a negative sum from borrowing from its neighbour
	weights := n.outputs[head]
	total := weights[len(weights)-1] * weightScale
	for _, rows := range n.blocks {
		var a, b, c, d uint64 = zero, zero, zero, zero
		for _, f := range features {
			r := &rows[f%search.Features]
			a, b, c, d = a+r[0], b+r[1], c+r[2], d+r[3]
		}
		for i, sums := range [...]uint64{a, b, c, d} {
			for _, w := range weights[4*i:][:4] {
				total += w * max(int32(uint16(sums))-0x8000, 0)
				sums >>= 16
			}
		}
		weights = weights[blockUnits:]
	}
	return min(max(total/(weightScale*weightScale/scoreUnit), -topScore), topScore)
}

// A value is what a position is worth, from 0 to certain: its chance of a win, and a little for its progress if it is lost.
type value = int32

const certain value = 1 << 16

func valueOf(s score) value {
	return value(math.Round(float64(certain) / (1 + math.Exp(float64(-s)/scoreUnit))))
}

// chance turns a value into a chance of winning.
func (c *calibration) chance(v value) float64 {
	below, beyond := knotOf(v)
	low, high := float64(c.chances[below]), float64(c.chances[below+1])
	return (low + float64(beyond*(high-low))) / 1000
}

// knotOf returns the knot below a value, and the share of the way from there to the next.
func knotOf(v value) (below int, beyond float64) {
	at := min(max(float64(knotsPerUnit*math.Log(float64(v)/float64(certain-v)))+knots/2, 0), knots-1)
	below = min(int(at), knots-2)
	return below, at - float64(below)
}
