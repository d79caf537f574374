package yukon

import "unsafe"

// A pattern stands for all the states in which some steps are taken and others are not. Of a real state it asks
// only which cards are placed, and which are home just now.
type pattern struct{ taken, untaken steps }

func (p pattern) and(q pattern) pattern {
	return pattern{p.taken.with(q.taken), p.untaken.with(q.untaken)}
}

func (p pattern) matches(k sketch) bool {
	return p.taken.without(k.steps).empty() && p.untaken.among(k.steps).empty()
}

// exits returns the steps that lead out of the pattern. Nothing else does: a placed card stays placed, and a
// pattern asks for a card to be home only if none can come back.
func (p pattern) exits() steps { return p.untaken.with(steps{home: p.untaken.placed}) }

// A trap is a pattern whose states are all lost. A win takes every step, so it must leave the pattern by an exit;
// and in a trap each exit is either impossible or leads into an earlier trap.
//
// traps remembers them. A sketch can fall into a trap only by one of the trap's taken steps, and not before it has
// them all. So each trap watches one that the search has yet to take, as clauses do in a SAT solver. To overlook a
// trap costs time, but never a wrong answer.
type traps struct {
	watching [2 * homeward][]pattern
	count    int
}

func (t *traps) reset() {
	for s := range t.watching {
		t.watching[s] = t.watching[s][:0]
	}
	t.count = 0
}

// bytes allows for each list to have been twice as long as it is, since traps move between them.
func (t *traps) bytes() int { return 2 * t.count * int(unsafe.Sizeof(pattern{})) }

func (t *traps) add(trap pattern, watched step) {
	t.watching[watched] = append(t.watching[watched], trap)
	t.count++
}

// find returns a trap into which the latest steps of a sketch have led.
func (t *traps) find(k sketch, latest steps) (trap pattern, found bool) {
	for !latest.empty() && !found {
		s := latest.first()
		latest = latest.without(s.alone())
		trap, found = t.wake(k, s)
	}
	return trap, found
}

// wake looks through the traps that watch a step just taken, newest first. Those that still lack another watch that.
func (t *traps) wake(k sketch, s step) (trap pattern, found bool) {
	list := t.watching[s]
	for i := len(list) - 1; i >= 0 && !found; i-- {
		if !list[i].untaken.among(k.steps).empty() {
			continue
		}
		trap = list[i]
		missing := trap.taken.without(k.steps)
		if found = missing.empty(); !found {
			next := missing.first()
			t.watching[next] = append(t.watching[next], trap)
			list[i], list = list[len(list)-1], list[:len(list)-1]
		}
	}
	t.watching[s] = list
	return trap, found
}
