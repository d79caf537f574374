//go:build fit

package coach

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"fairdeal/internal/engine/search"
)

// A student is a network in floating point, as gradient descent needs it.
type student struct {
	units   int
	inputs  []float32 // by feature, and then by unit
	outputs [heads][]float32
	shared  []float32 // is added to each head's outputs, so that a head that is seldom used learns from the rest
	// A rare feature takes longer steps, as under Adam.
	counts, boosts [search.Features]float32
	lessons        float64
	isNew          bool
	hidden         []float32
}

// A lesson is a position, and the value that it should have.
type lesson struct {
	features []uint16
	head     int
	target   float32
}

func newStudent(units int, random *rand.Rand) *student {
	s := &student{isNew: true, units: units, inputs: make([]float32, search.Features*units), shared: make([]float32, units+1), hidden: make([]float32, units)}
	for head := range s.outputs {
		s.outputs[head] = make([]float32, units+1)
		for unit := range units {
			s.outputs[head][unit] = 0.25 - 0.5*float32(unit%2)
		}
	}
	for i := range s.inputs {
		s.inputs[i] = float32(random.NormFloat64()) * 0.01
	}
	for unit := range units { // A unit that began at 0 would soon be off for good.
		s.inputs[always*units+unit] = 0.2 + 0.8*float32(unit/2%8)/7
	}
	s.counts[always] = fewestLessons
	return s
}

// studentOf goes on from a network. Any units beyond that one's begin as they would in a new student, but with little say.
func studentOf(n *network, units int, random *rand.Rand) *student {
	had := len(n.blocks) * blockUnits
	s := newStudent(max(units, had), random)
	s.isNew = false
	for head, weights := range n.outputs {
		for unit := range s.units {
			if s.outputs[head][unit] /= 4; unit < had {
				s.outputs[head][unit] = float32(weights[unit]) / weightScale
			}
		}
		s.outputs[head][s.units] = float32(weights[had]) / weightScale
	}
	for feature := range search.Features {
		for unit := range had {
			packed := n.blocks[unit/blockUnits][feature][unit%blockUnits/4] + 0x8000_8000_8000_8000
			weight := int32(uint16(packed>>(unit%4*16))) - 0x8000
			if s.inputs[feature*s.units+unit] = float32(weight) / weightScale; weight != 0 {
				s.counts[feature] = fewestLessons
			}
		}
	}
	return s
}

func (s *student) learn(l *lesson, rate float32) {
	hidden, outputs := s.hidden, s.outputs[l.head]
	clear(hidden)
	for _, f := range l.features {
		weights := s.inputs[int(f)*s.units:][:len(hidden)]
		for unit := 0; unit+8 <= len(hidden); unit += 8 {
			h, w := (*[8]float32)(hidden[unit:]), (*[8]float32)(weights[unit:])
			h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7] = h[0]+w[0], h[1]+w[1], h[2]+w[2], h[3]+w[3], h[4]+w[4], h[5]+w[5], h[6]+w[6], h[7]+w[7]
		}
	}
	bias := s.units
	odds := outputs[bias] + s.shared[bias]
	for unit, h := range hidden {
		odds += (outputs[unit] + s.shared[unit]) * max(h, 0)
	}
	step := rate * (l.target - float32(1/(1+math.Exp(float64(-odds)))))
	if s.lessons++; s.isNew && s.lessons < biasLessons {
		for head := l.head % search.Stages; head < heads; head += search.Stages {
			s.outputs[head][bias] += step / rate * 0.03
		}
		return
	}
	var active [8 * blockUnits]uint8
	count := 0
	for unit, h := range hidden {
		if hidden[unit] = step * (outputs[unit] + s.shared[unit]); h > 0 {
			outputs[unit] += step * h
			s.shared[unit] += outputBoost * step * h
			active[count], count = uint8(unit), count+1
		}
	}
	outputs[bias] += 5 * outputBoost * step
	s.shared[bias] += outputBoost * step
	for _, f := range l.features {
		weights, boost := s.inputs[int(f)*s.units:][:len(hidden)], s.boosts[f]
		for _, unit := range active[:count] {
			weights[unit] += boost * hidden[unit]
		}
		s.counts[f]++
	}
}

const (
	outputBoost = 6
	// biasLessons are the first of a new network, which teach it only how its stages differ.
	biasLessons = 3000
	// fewestLessons is how often a feature must come up for its weights to be kept.
	fewestLessons = 200
)

// refresh rounds the weights into a network.
func (s *student) refresh(n *network) {
	for len(n.blocks) < s.units/blockUnits {
		n.blocks = append(n.blocks, new([search.Features]row))
	}
	for head, weights := range s.outputs {
		for unit, weight := range s.shared {
			weights[unit] += weight
		}
		n.outputs[head] = rounded(n.outputs[head][:0], weights)
	}
	clear(s.shared)
	var weights []int32
	for feature, count := range s.counts {
		if s.boosts[feature] = min(float32(math.Sqrt((s.lessons+1)/float64(count+1))), float32(*boostFlag)); count < fewestLessons {
			continue
		}
		weights = rounded(weights[:0], s.inputs[feature*s.units:][:s.units])
		for _, block := range n.blocks {
			block[feature] = row{}
		}
		for unit, weight := range weights {
			n.blocks[unit/blockUnits][feature].add(unit%blockUnits, weight)
		}
	}
}

func rounded(to []int32, weights []float32) []int32 {
	for _, w := range weights {
		to = append(to, int32(w*weightScale+1<<15+0.5)-1<<15)
	}
	return to
}

// file writes what parseNetwork reads.
func (s *student) file(c calibration) []byte {
	numbers := append([]int32{int32(s.units / blockUnits)}, c.numbers()...)
	for _, weights := range s.outputs {
		numbers = rounded(numbers, weights)
	}
	for feature, count := range s.counts {
		if count >= fewestLessons {
			numbers = rounded(append(numbers, int32(feature)), s.inputs[feature*s.units:][:s.units])
		}
	}
	return fileOf(numbers)
}

func (c *calibration) numbers() []int32 {
	return slices.Concat([]int32{c.consolation, c.greed, c.checked}, c.chances[:])
}

func fileOf(numbers []int32) (file []byte) {
	for _, number := range numbers {
		file = binary.AppendVarint(file, int64(number))
	}
	return file
}
