package klondike

import (
	"slices"

	"fairdeal/internal/engine/search"
)

// A follower turns a won line of sketches into real strides. A sketch takes for granted that cards come back
// from the foundations as they are needed; the follower finds which, by a small breadth-first search.
type follower struct {
	*deal
	seen  search.Set
	tried []attempt
	steps []step
	ways  []stride
	path  []stride
}

type attempt struct {
	state
	from  int
	taken stride
}

// maxAttempts bounds the search for one step.
const maxAttempts = 500

// follow reports whether it could play the plan's steps that free cards. The others it makes when they are needed.
func (f *follower) follow(s state, plan []step, meter *search.Meter) bool {
	f.path = f.path[:0]
	f.sendSafeHome(&s)
	for _, m := range plan {
		if m.from != fromTableau && !f.makeStep(&s, m, meter) {
			return false
		}
	}
	return true
}

// makeStep plays a step, after as few returns as it takes.
func (f *follower) makeStep(s *state, m step, meter *search.Meter) bool {
	f.tried = append(f.tried[:0], attempt{state: *s})
	for i := 0; i < min(len(f.tried), maxAttempts) && meter.Spend(1, 1); i++ {
		if *s = f.tried[i].state; f.finish(s, m, i) {
			return true
		} else if i == 0 {
			f.seen.Reset()
		}
		f.steps, f.ways = appendReturns(f.steps[:0], s), f.ways[:0]
		for _, back := range f.steps {
			f.ways = f.appendStrides(f.ways, s, back)
		}
		for _, back := range f.ways {
			next := *s
			if f.play(&next, &back); f.seen.Add(next.key()) {
				f.tried = append(f.tried, attempt{next, i, back})
			}
		}
	}
	return false
}

// finish plays a step from an attempt, if it can, and adds the returns that led there to the path. A card that
// cannot be laid may go home instead: its hosts may be there already, for good.
func (f *follower) finish(s *state, m step, attempt int) bool {
	if f.ways = f.ways[:0]; !m.toHome {
		f.ways = f.appendStrides(f.ways, s, m)
	}
	if m.toHome = true; len(f.ways) == 0 && f.candidates(s).wanted.Has(m.card) {
		f.ways = f.appendStrides(f.ways, s, m)
	}
	if len(f.ways) == 0 {
		return false
	}
	first := len(f.path)
	for f.path = append(f.path, f.ways[0]); attempt > 0; attempt = f.tried[attempt].from {
		f.path = append(f.path, f.tried[attempt].taken)
	}
	slices.Reverse(f.path[first:])
	f.play(s, &f.ways[0])
	return true
}
