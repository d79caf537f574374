package klondike

import "fairdeal/internal/engine/search"

// An enclosure grows a trap around one sketch. It starts from some undone facts, and gives each exit a reason,
// whose own undone facts bring more exits, until none is left without one.
type enclosure struct {
	*prover
	k     *sketch
	trap  *pattern
	reach uint64
	first int  // of the sketch's options
	began int  // the prover's limit, at the start
	asked bool // the easier prover

	closed facts // the undone facts whose impossible exits have their reasons
	held   facts // the cards that only an exit can free: the undone ones, and those beneath them
	stuck  bag   // the same, by name
}

// grow completes the trap, or else finds a win.
func (e *enclosure) grow() search.Verdict {
	best := e.nextOption(false)
	if best < 0 {
		e.deadEnd()
		return search.Unwinnable
	}
	// If the best step loses, what it leaves undone is a good guess at what cannot be done from here either.
	var why pattern
	m, first := e.options[best].step, len(e.ways)
	e.appendWays(e.k, m, nil)
	hosts := e.ways[first]
	e.ways = e.ways[:first]
	if verdict := e.explore(m, hosts, &why); verdict != "" {
		return verdict
	}
	*e.trap = pattern{undone: why.undone}
	for exit := e.nextExit(); exit >= 0; exit = e.nextExit() {
		m, e.options[exit].score = e.options[exit].step, tried
		for e.appendWays(e.k, m, e.trap); len(e.ways) > first; {
			hosts, e.ways = e.ways[len(e.ways)-1], e.ways[:len(e.ways)-1]
			if verdict := e.explore(m, hosts, &why); verdict != "" {
				e.ways = e.ways[:first]
				return verdict
			}
			e.regress(m, hosts, &why)
			e.trap.narrow(&why)
		}
	}
	return search.Unwinnable
}

// askLimit is the sketches that the easier model gets for one answer.
const askLimit = 500

// askAfter is how many sketches are searched below one before the easier model is asked about it. That model knows
// nothing of passes, so it helps less where they are limited.
func (d *deal) askAfter() int {
	if d.limited {
		return 600
	}
	return 30
}

// explore takes a step. It returns a verdict if that settles this sketch too, and otherwise sets why to the trap
// that the step leads into.
func (e *enclosure) explore(m step, hosts set, why *pattern) search.Verdict {
	verdict := e.take(e.k, m, hosts, why)
	if verdict != search.Unwinnable || why.matches(e.k) {
		*e.trap = *why // the step had no part in the loss
		return verdict
	}
	if e.easier != nil && !e.asked && e.began-e.limit >= e.askAfter() {
		e.asked = true
		if trap, verdict := e.easier.solve(&e.k.state, askLimit, 0); verdict == search.Unwinnable {
			*e.trap = trap
			return verdict
		}
	}
	return ""
}

// nextOption returns the index of the most promising legal step that is left, perhaps only among the trap's
// exits; or -1.
func (e *enclosure) nextOption(exit bool) int {
	for {
		best, score := -1, int16(tried)
		for i := e.first; i < len(e.options); i++ {
			if o := &e.options[i]; o.score > score && (!exit || e.isExit(o.step)) {
				best, score = i, o.score
			}
		}
		if best < 0 || !e.crowds(e.k, e.options[best].step, e.effects(e.k, e.options[best].step), nil) {
			return best
		}
		e.options[best].score = tried
	}
}

// nextExit closes impossible exits until it comes to a legal one.
func (e *enclosure) nextExit() int {
	for {
		if exit := e.nextOption(true); exit >= 0 || !e.closeOne() {
			return exit
		}
	}
}

// isExit need not ask whether an unfree card's going home is undone, since closeHome then holds that card.
func (e *enclosure) isExit(m step) bool {
	if m.from == fromTableau {
		return !e.trap.undone.among(arrives(e.k, m.card)).empty()
	}
	return !e.trap.undone.among(e.leaves(e.k, m)).empty()
}

// deadEnd encloses a sketch that has no legal step. Any undone fact would do to start from, so it tries the next
// card of each foundation, and keeps the trap that asks for least.
func (e *enclosure) deadEnd() {
	goals, least := facts{first: e.k.home.first.Wanted()}, -1
	if e.twoDecks {
		goals.second = e.k.home.second.Wanted()
	}
	for goal := range goals.all {
		trap := pattern{undone: goal.alone()}
		trial := enclosure{prover: e.prover, k: e.k, trap: &trap, reach: e.reach}
		for open := true; open; {
			open = trial.closeOne()
		}
		if size := 2*trap.done.len() + int(trap.since); least < 0 || size < least {
			least, *e.trap = size, trap
		}
	}
}

// regress turns the trap that a step led into, into the reason why the step loses: a pattern from any of whose
// states the step leads into that trap.
func (e *enclosure) regress(m step, hosts set, why *pattern) {
	why.done.taken &^= e.placesOf(hosts)
	if why.done = why.done.without(e.effects(e.k, m)); m.toHome {
		e.sameFoundation(m, why)
	}
	if m.from != fromTalon {
		return
	}
	// The card's place decides what the rest of its pass shows, and the draws will have come at least so far.
	if why.unseen = 0; why.since.drawn() <= m.at+1 {
		why.since = momentAt(why.since.pass(), 0)
	}
	if why.since > e.k.now { // so the step turned the waste back
		why.since = 0
		e.notInPass(m.at, why)
	}
}

// sameFoundation narrows a reason to the states in which a step home takes the same copy to the same foundation.
func (e *enclosure) sameFoundation(m step, why *pattern) {
	switch c := m.card; {
	case m.from == fromTableau:
		why.done = why.done.with(e.frees[c&63].among(e.k.done))
	case !e.twoDecks:
	case !e.k.home.first.Has(c):
		why.undone.first |= c.Bit()
	case e.model == exact:
		why.done.first |= c.Bit()
	}
}
