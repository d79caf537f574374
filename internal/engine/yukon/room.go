package yukon

import "fairdeal/internal/engine/cardset"

// This file says when a step is impossible, and why. Each reason is a pattern, in none of whose real states the
// step can be taken. Where it finds no reason the relaxation allows the step, though real play may not.
//
// Twins, such as the two red sevens, are hosts to the same two guests, the black sixes.

// candidates returns the steps for which unready has no reason.
func (r *relaxation) candidates(k sketch) steps {
	return steps{
		placed: (k.open | ^r.hidden) & (k.open.Guests() | cardset.Kings) &^ k.placed,
		home:   k.open & k.home.Wanted(),
	}
}

// unready returns the untaken steps that a step must wait for. Where it has a choice of reasons it favours the
// steps that are known to be untaken already, since a trap with fewer exits is easier to close.
func (r *relaxation) unready(k sketch, s step, known steps) steps {
	c := s.card()
	cover := r.over[c].Bit()
	if s.goesHome() {
		lower := c.Bit().Below() &^ k.home
		switch {
		case lower&known.home != 0:
			return steps{}
		case lower == 0, !k.open.Has(c) && known.placed&cover != 0:
			return steps{placed: cover}
		}
		return steps{home: c.Bit().Predecessors()}
	}
	faceDown := (r.hidden &^ k.open).Has(c)
	if hosts := c.Bit().Hosts(); hosts != 0 && hosts&k.open == 0 {
		if covers := r.covers(hosts); !faceDown || (covers&^known.placed).Len() < (cover&^known.placed).Len() {
			return steps{placed: covers}
		}
	}
	return steps{placed: cover}
}

// A tableau is what must be true of the cards at the moment of a step.
type tableau struct {
	sketch
	bare  set // cards that carry nothing
	fixed set // cards that are home, and cannot have come back
}

// crowded reports whether a candidate step would leave some placed card with nothing to lie on.
func (r *relaxation) crowded(k sketch, s step) (why pattern, crowded bool) {
	c, t := s.card(), tableau{sketch: k}
	if s.goesHome() {
		t.bare, t.fixed = c.Bit(), c.Bit().Below() // just before the move
	} else {
		t.placed |= c.Bit() // just after it, when what it has uncovered carries nothing
	}
	why, crowded = r.overfull(&t, k.home)
	// The step itself implies these parts of the reason.
	why.taken = why.taken.without(s.alone())
	why.untaken.home &^= c.Bit() | c.Higher()
	return why, crowded
}

// overfull reports whether the placed cards lack room, whichever of the cards that are home may have come back.
// A shortage is made up only by a host that has come back, after the higher cards of its suit. So it tries each.
func (r *relaxation) overfull(t *tableau, home set) (why pattern, overfull bool) {
	needy, hosts, why := r.shortage(t, t.placed&^home, t.open&^home&^t.bare)
	if needy == 0 {
		return pattern{}, false
	}
	why.taken.placed |= needy
	why.untaken = why.untaken.with(steps{r.covers(hosts &^ t.open), needy &^ t.home})
	hosts &= home &^ t.fixed
	if !r.start.returns {
		why.taken.home |= hosts
		return why, true
	}
	for ; hosts != 0; hosts &= hosts - 1 {
		back := (hosts.Lowest().Bit() | hosts.Lowest().Higher()) & home
		more, overfull := r.overfull(t, home&^back)
		if !overfull || more.taken.placed&back == 0 { // a reason that names none of them holds without them
			return more, overfull
		}
		why = why.and(more)
	}
	return why, true
}

// shortage looks for guests that cannot all lie on the available cards. It returns them, the hosts that might
// help, and whatever else its argument rests on.
func (r *relaxation) shortage(t *tableau, guests, available set) (needy, hosts set, why pattern) {
	if kings, bottoms := guests&cardset.Kings, r.bottoms&^t.placed; kings.Len()+bottoms.Len() > piles {
		return kings, 0, pattern{untaken: steps{placed: bottoms}}
	}
	if short := guests.Counted() &^ (available.Counted() >> 4) &^ cardset.Kings; short != 0 {
		needy = short.Lowest().Bit().Classes() & guests
		if hosts = needy.Hosts(); hosts&available == 0 && !r.start.returns {
			needy = needy.Lowest().Bit()
		}
		return needy, hosts, pattern{}
	}
	// A loop has a card in it that lies where it started, on top of a guest.
	var grounded set
	for loaded := guests &^ t.open &^ cardset.Kings; loaded != 0; loaded &= loaded - 1 {
		c := loaded.Lowest()
		if hosts, why, isLoop := r.loop(t, c, available, grounded); isLoop {
			return c.Bit(), hosts, why
		}
		grounded |= c.Bit()
	}
	return 0, 0, pattern{}
}

// loop reports whether a guest has no way down to the table: each of its available hosts is carried by the guest
// itself, or by another guest of which the same is true.
func (r *relaxation) loop(t *tableau, guest id, available, grounded set) (hosts set, why pattern, isLoop bool) {
	hosts = guest.Bit().Hosts()
	for untried := hosts & available; untried != 0; {
		c := untried.Lowest()
		untried &^= c.Bit()
		for ; c != table && !t.placed.Has(c); c = r.under[c&63] {
			why.untaken.placed |= c.Bit()
		}
		if c == table || c.IsKing() || grounded.Has(c) {
			return 0, pattern{}, false
		}
		why.taken.placed |= c.Bit()
		untried |= c.Bit().Hosts() &^ hosts & available
		hosts |= c.Bit().Hosts()
	}
	return hosts, why, true
}
