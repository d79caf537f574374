package klondike

// This file gives the reasons why an exit is impossible, other than for room. Where there is a choice it takes the
// one that adds least to the trap, since a trap with few exits is soon closed, and one that asks little often met.

// closeOne gives reasons for the impossible exits by one undone fact, and reports whether one was left.
func (e *enclosure) closeOne() bool {
	e.hold()
	open := e.trap.undone.without(e.closed)
	if open.empty() {
		return false
	}
	f := open.one()
	if open.lifted != 0 {
		f = fact(lowest(open.lifted))
	}
	e.closed = e.closed.with(f.alone())
	switch at, alone := uint8(f&63), f.alone(); {
	case alone.lifted != 0:
		e.closePlace(step{card: e.buried[at], from: fromColumn, at: e.columns[at]}, alone)
	case alone.taken != 0:
		e.closePlace(step{card: e.talon[at], from: fromTalon, at: at}, alone)
	default:
		e.closeHome(id(at), alone.second != 0)
	}
	return true
}

// hold notes the cards that the trap keeps in place. Those beneath another need no reason of their own.
func (e *enclosure) hold() {
	for news := e.trap.undone.lifted &^ e.held.lifted; news != 0; news &^= e.held.lifted {
		x := lowest(last(news))
		beneath := before(x) &^ before(e.bottoms[e.columns[x]])
		for cards := (beneath | only(x)) &^ e.held.lifted; cards != 0; cards = withoutFirst(cards) {
			e.stuck.add(e.buried[lowest(cards)])
		}
		e.held.lifted |= beneath | only(x)
		e.closed.lifted |= beneath
	}
	for news := e.trap.undone.taken &^ e.held.taken; news != 0; news = withoutFirst(news) {
		e.stuck.add(e.talon[lowest(news)])
	}
	e.held.taken = e.trap.undone.taken
}

// heldFrom returns the cards of which too many copies are held for one to be on the first foundation of its
// suit, or on the second.
func (e *enclosure) heldFrom(second bool) set {
	if e.twoDecks && !second {
		return e.stuck.second
	}
	return e.stuck.first
}

// waitsForLower reports whether a foundation lacks a card below c, and adds one to why unless the trap has one.
func (e *enclosure) waitsForLower(c id, second bool, why *pattern) bool {
	missing, known := c.Lower()&^e.k.home.first, e.trap.undone.first|e.heldFrom(second)
	if second {
		missing, known = c.Lower()&^e.k.home.second, known|e.trap.undone.second
	}
	switch {
	case missing == 0, missing&known != 0:
	case second:
		why.undone.second |= missing.Highest().Bit()
	default:
		why.undone.first |= missing.Highest().Bit()
	}
	return missing != 0
}

// closeHome gives reasons why a card cannot arrive on a foundation. If it is the next there, its unfree copies
// become undone facts, and so their steps home are dealt with as those cards' exits.
func (e *enclosure) closeHome(c id, second bool) {
	k := e.k
	switch {
	case e.heldFrom(second).Has(c), e.waitsForLower(c, second, e.trap):
	case second && !k.home.first.Has(c):
		e.trap.undone.first |= c.Bit()
	default:
		if !k.spare.Has(c) {
			e.trap.undone = e.trap.undone.with(e.frees[c&63].without(k.done))
		}
		m := step{card: c, from: fromTableau, toHome: true}
		if k.laid().any().Has(c) && e.crowds(k, m, arrives(k, c), e.trap) {
			e.sameFoundation(m, e.trap)
		}
	}
}

// closePlace gives reasons why a card cannot leave its column or the talon: it is out of reach, or else it can be
// neither laid nor sent home.
func (e *enclosure) closePlace(m step, leaves facts) {
	k, c := e.k, m.card
	var unreached, unplayable pattern
	inReach := leaves.taken&e.reach != 0 || m.from == fromColumn && leaves == e.leaves(k, m)
	if !inReach {
		e.outOfReach(m, leaves, &unreached)
		// A king on the table is freed by the card on it, and has no steps of its own to rule out.
		if e.cost(&unreached) == 0 || c.IsKing() && leaves.lifted == only(e.bottoms[m.at%maxPiles]) {
			e.trap.narrow(&unreached)
			return
		}
	}
	noRoom := e.crowds(k, m, leaves, &unplayable)
	second := k.home.first.Has(c)
	unwanted := e.waitsForLower(c, second, &unplayable)
	if m.toHome = true; unwanted && second && e.model == exact {
		unplayable.done.first |= c.Bit()
	} else if !unwanted && inReach && e.crowds(k, m, leaves.with(arrives(k, c)), &unplayable) {
		e.sameFoundation(m, &unplayable)
	}
	if inReach || noRoom && unwanted && e.cost(&unplayable) <= e.cost(&unreached)+1 {
		e.trap.narrow(&unplayable)
	} else {
		e.trap.narrow(&unreached)
	}
}

// cost weighs what a reason would add to the trap. An undone fact is the worst, since it brings exits.
func (e *enclosure) cost(why *pattern) int {
	return 2*why.undone.without(e.trap.undone).without(e.held).len() + why.done.without(e.trap.done).len() +
		one(why.since > e.trap.since)
}

func (e *enclosure) outOfReach(m step, leaves facts, why *pattern) {
	switch {
	case m.from == fromColumn:
		why.undone.lifted = leaves.lifted << 1 // the card on it
	case e.limited && e.k.recycles == 0:
		e.notInPass(m.at, why)
	default:
		e.outOfPhase(m.at, why)
	}
}

// notInPass adds why a card of the talon cannot be played until a later pass: it lies under another in the waste,
// or the draws will pass over it.
func (e *enclosure) notInPass(at uint8, why *pattern) {
	over, pass := e.k.waste()&^before(at+1), e.k.now.pass()
	if over == 0 {
		e.outOfPhase(at, why)
		why.since = max(why.since, momentAt(pass, 0))
		return
	}
	if known := over & e.trap.undone.taken; known != 0 {
		over = known
	}
	why.undone.taken |= only(lowest(over))
	why.since = max(why.since, momentAt(pass, lowest(over)+1))
}

// outOfPhase adds why draws of three do not show a card. It fixes which cards are left, up to the next one after
// it. That decides whether a fresh pass shows it, and playing any card beyond those leaves it under that next one.
func (e *enclosure) outOfPhase(at uint8, why *pattern) {
	left := e.k.left
	fixed := before(lowest(left&^before(at+1)) + 1)
	why.undone.taken |= fixed & left
	why.done.taken |= fixed &^ left
	why.unseen |= only(at)
}
