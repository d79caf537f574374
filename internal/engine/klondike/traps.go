package klondike

import (
	"unsafe"

	"fairdeal/internal/engine/search"
)

// traps remembers patterns whose states are all lost. To overlook one costs time, but never a wrong answer.
type traps struct {
	all []pattern
	// byState finds the trap of a state that has been met before.
	byState search.Table[int32]
	// A state falls into a trap only when the last thing that the trap asks for happens. So each trap watches one
	// that has yet to, as a clause does in a SAT solver: a fact, or else the drawing of a card.
	byFact  [256][]watcher
	byDrawn [maxTalon][]watcher
}

// A watcher is a trap's index, with enough of the trap to pass over most without fetching them.
type watcher struct {
	lifted, taken uint64 // are undone
	index         int32
}

// scanLimit is how many of a list's watchers are looked at, the latest used first.
const scanLimit = 256

func (t *traps) reset() {
	t.byState.Reset()
	if len(t.all) == 0 {
		return
	}
	t.all = t.all[:0]
	for _, lists := range [][][]watcher{t.byFact[:], t.byDrawn[:]} {
		for i := range lists {
			lists[i] = lists[i][:0]
		}
	}
}

// bytes allows for the room that growing slices leave.
func (t *traps) bytes() int {
	return 2*len(t.all)*int(unsafe.Sizeof(pattern{})+unsafe.Sizeof(watcher{})) + t.byState.Bytes()
}

// add remembers the trap that a step from parent led into, unless the parent is in it too.
func (t *traps) add(trap *pattern, child, parent *sketch) {
	if trap.matches(parent) {
		return
	}
	known, _ := t.byState.Entry(child.hash())
	t.all = append(t.all, *trap)
	*known = int32(len(t.all))
	if list := t.awaited(trap, parent); list != nil {
		*list = append(*list, watcher{trap.undone.lifted, trap.undone.taken, *known - 1})
	}
}

// awaited returns the list of something that must happen before a sketch can match a trap, or nil.
func (t *traps) awaited(trap *pattern, k *sketch) *[]watcher {
	if missing := trap.done.without(k.done); !missing.empty() {
		return &t.byFact[missing.one()]
	} else if trap.since > k.now {
		return &t.byDrawn[trap.since.drawn()]
	}
	return nil
}

// find returns a trap that a step from parent has led into, or nil.
func (t *traps) find(child, parent *sketch) *pattern {
	if known := t.byState.Get(child.hash()); known > 0 && t.all[known-1].matches(child) {
		return &t.all[known-1]
	}
	for f := range child.done.without(parent.done).all {
		if trap := t.wake(&t.byFact[f], child); trap != nil {
			return trap
		}
	}
	for now := child.now; now > parent.now; now-- {
		if list := &t.byDrawn[now.drawn()]; len(*list) > 0 {
			if trap := t.wake(list, child); trap != nil {
				return trap
			}
		}
	}
	return nil
}

// wake looks for a match among watchers. Those that still wait for something else move to its list.
func (t *traps) wake(watchers *[]watcher, k *sketch) (found *pattern) {
	list := *watchers
	for i, end := len(list)-1, max(len(list)-scanLimit, 0); i >= end && found == nil; i-- {
		w := list[i]
		if w.lifted&k.done.lifted|w.taken&k.done.taken != 0 {
			continue
		}
		trap, top := &t.all[w.index], len(list)-1
		if !trap.undone.among(k.done).empty() {
			continue
		}
		if other := t.awaited(trap, k); other != nil && other != watchers {
			*other, list[i], list = append(*other, w), list[top], list[:top]
		} else if trap.matches(k) {
			found, list[i], list[top] = trap, list[top], w
		}
	}
	*watchers = list
	return found
}
