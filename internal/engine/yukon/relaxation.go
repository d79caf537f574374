package yukon

import (
	"math/bits"

	"fairdeal/internal/engine/search"
)

// A relaxation is Yukon played on sketches. It allows every step that real play does, so a state whose sketch is
// lost is lost too; and it allows so little else that the steps of its wins can nearly always be played.
//
// Its search is depth first, and learns. It answers a lost sketch with a trap, which names only the cards that
// the loss depends on. It then takes back at once each step that the trap does not name, and knows the trap again
// however the other cards stand. No step is skipped for being safe or useless: traps are the whole proof.
type relaxation struct {
	layout
	start  state
	tight  bool   // whether its layout is
	sketch sketch // of the start
	meter  *search.Meter
	traps  traps
	// plans is by a hash of the sketch. A collision may mislead a search, but can prove no loss.
	plans search.Table[plan]
	order uint64 // breaks ties between steps
	turn  int    // the sketches left before a restart
}

// A plan is the first step of a win, and the number of its steps.
type plan struct {
	next step
	left uint8
}

const (
	firstTurn = 300
	// movesPerSketch is about how many real moves could be tried in the time that a sketch takes.
	movesPerSketch = 16
)

// begin forgets all that was learned.
func (r *relaxation) begin(start state, meter *search.Meter) {
	r.start, r.sketch, r.meter, r.order = start, r.read(&start, r.tight), meter, 0
	r.traps.reset()
	r.replan()
}

// replan forgets the wins, so as to find others.
func (r *relaxation) replan() {
	r.plans.Reset()
	r.order++
}

func (r *relaxation) bytes() int { return r.plans.Bytes() + r.traps.bytes() }

// solve decides a sketch. It restarts in a new order now and then, which loses little, since the traps remain.
func (r *relaxation) solve(k sketch) (plan, search.Verdict) {
	for turn := firstTurn; !r.meter.Exhausted() && r.meter.Fits(r.bytes()); turn += turn / 4 {
		r.turn = turn
		if _, verdict := r.search(k); verdict != search.Inconclusive {
			return r.plans.Get(k.hash()), verdict
		}
		r.order++
	}
	return plan{}, search.Inconclusive
}

// search decides a sketch, and if it is lost returns a trap that matches it.
func (r *relaxation) search(k sketch) (pattern, search.Verdict) {
	if k.won() || r.plans.Get(k.hash()).left > 0 {
		return pattern{}, search.Winnable
	}
	if r.turn--; r.turn < 0 || !r.meter.Spend(1, movesPerSketch) {
		return pattern{}, search.Inconclusive
	}
	for untried := r.candidates(k); !untried.empty(); {
		s := r.choose(k, untried)
		if _, crowded := r.crowded(k, s); crowded {
			untried = untried.without(s.alone())
			continue
		}
		trap, verdict := r.take(k, s)
		if verdict != search.Unwinnable || trap.matches(k) {
			return trap, verdict
		}
		return r.enclose(k, trap.untaken)
	}
	return r.enclose(k, steps{home: k.home.Wanted().Lowest().Bit()})
}

// enclose grows a trap around a sketch, from any steps that it has not taken, or else finds a win. It gives each
// exit a reason, whose own untaken steps become exits in turn, until none is left without one. A step that never
// becomes an exit need not be tried at all.
func (r *relaxation) enclose(k sketch, untaken steps) (pattern, search.Verdict) {
	trap, candidates, closed := pattern{untaken: untaken}, r.candidates(k), steps{}
	for exits := trap.exits(); !exits.empty(); exits = trap.exits().without(closed) {
		if exits.among(candidates).empty() {
			s := exits.first()
			trap.untaken, closed = trap.untaken.with(r.unready(k, s, trap.exits())), closed.with(s.alone())
			continue
		}
		s := r.choose(k, exits.among(candidates))
		why, crowded := r.crowded(k, s)
		if !crowded {
			var verdict search.Verdict
			if why, verdict = r.take(k, s); verdict != search.Unwinnable || why.matches(k) {
				return why, verdict
			}
			why.taken = why.taken.without(s.effects()) // from any state that has the rest, the step leads into that trap
		}
		trap, closed = trap.and(why), closed.with(s.alone())
	}
	return trap, search.Unwinnable
}

// take decides the sketch that a step leads to, and remembers the answer.
func (r *relaxation) take(k sketch, s step) (pattern, search.Verdict) {
	next := r.after(k, s.effects())
	if trap, found := r.traps.find(next, next.without(k.steps)); found {
		return trap, search.Unwinnable
	}
	trap, verdict := r.search(next)
	switch cause := trap.taken.without(k.steps); {
	case verdict == search.Winnable:
		left := r.plans.Get(next.hash()).left + 1
		known, _ := r.plans.Entry(k.hash())
		*known = plan{s, left}
	case !cause.empty():
		r.traps.add(trap, cause.first())
	}
	return trap, verdict
}

// choose returns the step to try first: one home that cannot hurt, then one that turns up a card or has two hosts
// to choose from, then any other home.
func (r *relaxation) choose(k sketch, from steps) step {
	harmless := from.home // a sketch loses nothing by it if the card may come back
	if !r.start.returns {
		harmless &= safe(k.home, false)
	}
	if harmless != 0 {
		return homing(harmless.Lowest())
	}
	hosts := k.open &^ k.home
	roomy, turning := from.placed&((hosts&hosts.Twins())>>4), from.placed&r.onHidden
	switch {
	case roomy&turning != 0:
		return placing(r.any(roomy & turning))
	case roomy|turning != 0:
		return placing(r.any(roomy | turning))
	case from.home != 0:
		return homing(r.any(from.home))
	}
	return placing(r.any(from.placed))
}

// any returns a card of a set that is not empty.
func (r *relaxation) any(cards set) id {
	from := int(search.Mix(r.order) & 63)
	return id(from+bits.TrailingZeros64(bits.RotateLeft64(uint64(cards), -from))) & 63
}
