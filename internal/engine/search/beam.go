package search

import (
	"math"
	"slices"
	"unsafe"
)

// A Beam looks for a short line. It advances a step a level, and keeps the few most promising states of
// each level. It proves nothing by failing.
type Beam[S, M any] struct {
	level, children []beamNode[S, M]
	trail           []beamLink[M]
	ranking         Queue[int32]
	fewest          Table[int32] // the fewest moves in which each state was kept
	parent          *beamNode[S, M]
	toBeat          int32
	won             int32 // the end of the best line in trail, or 0
	overflowed      bool
}

// An Outlook is what a game knows of a state that a step leads to.
type Outlook struct {
	Key    uint64
	Moves  int // that the step takes
	Needed int // a lower bound on the moves still to make, which is 0 only for a win
	Guess  int // the likely moves still to make, in GuessUnits
}

// GuessUnit is one move, in the measure of Outlook.Guess.
const GuessUnit = 8

type beamLink[M any] struct {
	step M
	from int32
}

type beamNode[S, M any] struct {
	state       S
	link        beamLink[M]
	key         uint64
	moves, cost int32
	place       int32 // in trail
}

// Run returns the steps of a win in fewer than toBeat moves, or nil. It calls expand for each state that
// it keeps, and expand calls Offer for each step from there. If the meter runs out, it returns the best so far.
func (b *Beam[S, M]) Run(start S, width, toBeat int, meter *Meter, expand func(*S)) []M {
	b.level = append(b.level[:0], beamNode[S, M]{state: start})
	b.trail = append(b.trail[:0], beamLink[M]{})
	b.children = b.children[:0]
	b.fewest.Reset()
	b.toBeat, b.won, b.overflowed = int32(toBeat), 0, false
	for len(b.level) > 0 && !meter.Exhausted() && meter.Fits(b.bytes()) {
		b.children = b.children[:0]
		for i := range b.level {
			offered := len(b.children)
			b.parent = &b.level[i]
			if expand(&b.parent.state); !meter.Spend(1, 1+len(b.children)-offered) {
				break
			}
		}
		b.keep(width)
	}
	b.overflowed = b.overflowed || len(b.level) > 0 || meter.Exhausted()
	if b.won == 0 {
		return nil
	}
	steps := make([]M, 0, 32)
	for place := b.won; place != 0; place = b.trail[place].from {
		steps = append(steps, b.trail[place].step)
	}
	slices.Reverse(steps)
	return steps
}

// Complete reports whether the latest run had room for every state that was offered. If the game offered every
// step, no line is then shorter than the run's, or than toBeat if it found none.
func (b *Beam[S, M]) Complete() bool { return !b.overflowed }

func (b *Beam[S, M]) bytes() int {
	return (len(b.level)+len(b.children))*int(unsafe.Sizeof(beamNode[S, M]{})) + len(b.trail)*int(unsafe.Sizeof(beamLink[M]{})) + b.fewest.Bytes()
}

// Offer enters the state that a step leads to.
func (b *Beam[S, M]) Offer(step M, next *S, outlook Outlook) {
	moves, link := b.parent.moves+int32(outlook.Moves), beamLink[M]{step, b.parent.place}
	switch {
	case moves+int32(outlook.Needed) >= b.toBeat:
	case outlook.Needed == 0:
		b.toBeat, b.won = moves, int32(len(b.trail))
		b.trail = append(b.trail, link)
	default:
		b.children = append(b.children, beamNode[S, M]{*next, link, outlook.Key, moves, GuessUnit*moves + int32(outlook.Guess), 0})
	}
}

func (b *Beam[S, M]) keep(width int) {
	cheapest := int32(math.MaxInt32)
	for i := range b.children {
		cheapest = min(cheapest, b.children[i].cost)
	}
	b.ranking.Reset()
	for i := range b.children {
		b.ranking.Push(int(b.children[i].cost-cheapest), int32(i))
	}
	for b.level = b.level[:0]; len(b.level) < width; {
		i, ok := b.ranking.Pop()
		if !ok {
			return
		}
		child := &b.children[i]
		if fewest, isNew := b.fewest.Entry(child.key); isNew || child.moves < *fewest {
			*fewest, child.place = child.moves, int32(len(b.trail))
			b.trail = append(b.trail, child.link)
			b.level = append(b.level, *child)
		}
	}
	b.overflowed = true
}
