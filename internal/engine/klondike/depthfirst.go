package klondike

import (
	"unsafe"

	"fairdeal/internal/engine/search"
)

// A depthFirst searches states. It learns nothing, and so is the quickest way to win an easy position; and it
// relaxes nothing, and so is the last resort for a hard one. Most of its first choices win, so it puts off all
// work on the others.
type depthFirst struct {
	*deal
	seen    search.Set
	frames  []frame
	pending []choice
	path    []stride // after a win, its strides
	steps   []step
	ways    []stride
}

// A frame is a state on the line being searched.
type frame struct {
	state
	pending, path int32  // where its choices begin, and the length of the path to it
	putOff        uint64 // the talon's cards whose steps are not yet among its choices
}

// A choice is a step, of which some strides may have been tried.
type choice struct {
	step
	score int16
	tried uint8
}

// dfsSettings say how much a depthFirst searches.
type dfsSettings struct {
	returns bool
	states  int
	// hasty tries only one of the states with the same cards free, and so proves nothing by failing.
	hasty bool
	// lost, if not nil, knows of some states that they cannot be won.
	lost func(state) bool
}

// search returns a verdict, which without returns speaks only of lines that take no card back.
func (v *depthFirst) search(s state, how dfsSettings, meter *search.Meter) search.Verdict {
	const checkEvery = 256
	v.seen.Reset()
	v.frames, v.pending, v.path = v.frames[:0], v.pending[:0], v.path[:0]
	for v.sendSafeHome(&s); ; {
		for m, ok := v.safeStep(&s, v.openTalon()); ok; m, ok = v.safeStep(&s, v.openTalon()) {
			v.play(&s, v.extend(stride{m, withSuitUpTo(s.home, m.card)}))
		}
		if s.cleared() {
			return search.Winnable
		}
		key := s.left + s.depths<<24
		if !how.hasty {
			key = s.key()
		}
		fresh := one(v.seen.Add(key))
		if fresh == 1 && (how.lost == nil || !how.lost(s)) {
			v.enter(&s, how.returns)
		}
		how.states -= fresh
		if !meter.Spend(fresh, 1) || how.states < 0 || how.states%checkEvery == 0 && !meter.Fits(v.bytes()) {
			return search.Inconclusive
		}
		if !v.next(&s) {
			break
		}
	}
	if how.hasty {
		return search.Inconclusive
	}
	return search.Unwinnable
}

func (v *depthFirst) extend(m stride) *stride {
	v.path = append(v.path, m)
	return &v.path[len(v.path)-1]
}

func (v *depthFirst) enter(s *state, returns bool) {
	c := v.candidates(s)
	places, putOff := v.playablePlaces(s, c), uint64(0)
	if v.openTalon() { // of its many cards, only those that can carry an anchor are likely to help
		putOff = places &^ v.placesOf(s.anchors.first.Hosts()&c.layable)
	}
	v.frames = append(v.frames, frame{*s, int32(len(v.pending)), int32(len(v.path)), putOff})
	if v.steps = v.appendTalonSteps(v.appendColumnSteps(v.steps[:0], s, c), c, places&^putOff); returns {
		v.steps = appendReturns(v.steps, s)
	}
	v.choose(s)
}

// choose makes choices of v.steps, with the most promising last.
func (v *depthFirst) choose(s *state) {
	first := len(v.pending)
	for _, m := range v.steps {
		c, place := choice{step: m}, len(v.pending)
		if len(v.steps) > 1 {
			c.score = int16(v.promise(s, m))
		}
		for v.pending = append(v.pending, c); place > first && v.pending[place-1].score > c.score; place-- {
			v.pending[place] = v.pending[place-1]
		}
		v.pending[place] = c
	}
}

// next sets s to where the next stride of the deepest frame leads, and reports whether any was left.
func (v *depthFirst) next(s *state) bool {
	for len(v.frames) > 0 {
		f := &v.frames[len(v.frames)-1]
		switch {
		case int(f.pending) < len(v.pending):
			c := &v.pending[len(v.pending)-1]
			v.ways = v.appendStrides(v.ways[:0], &f.state, c.step)
			way := int(c.tried)
			if c.tried++; int(c.tried) >= len(v.ways) {
				v.pending = v.pending[:len(v.pending)-1]
			}
			if way < len(v.ways) {
				*s, v.path = f.state, v.path[:f.path]
				v.play(s, v.extend(v.ways[way]))
				return true
			}
		case f.putOff != 0:
			v.steps, f.putOff = v.appendTalonSteps(v.steps[:0], v.candidates(&f.state), f.putOff), 0
			v.choose(&f.state)
		default:
			v.frames = v.frames[:len(v.frames)-1]
		}
	}
	return false
}

func (v *depthFirst) bytes() int {
	return v.seen.Bytes() + 2*(len(v.frames)*int(unsafe.Sizeof(frame{})+unsafe.Sizeof(stride{}))+len(v.pending)*int(unsafe.Sizeof(choice{})))
}
