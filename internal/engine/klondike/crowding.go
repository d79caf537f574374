package klondike

import "fairdeal/internal/engine/cardset"

// This file says when a step would leave some card with nothing to lie on, and why. A reason is a pattern in none
// of whose states the step is legal.

// A trial is the cards at the moment of a step: its card has left its place, and nothing is turned up yet.
type trial struct {
	*sketch
	free, anchors, home bag
	guest               set // needs a place, and can carry nothing
	fixed               bag // must be home for the step
	effects             facts
	listing             bool // whether to note a way that lays spare cards, and look on for others
	explaining          bool // whether to narrow prover.reason to the reason for a shortage
}

// crowds reports whether a step lacks room. The step need not be within reach. If why is not nil, it is narrowed
// to the reason.
func (p *prover) crowds(k *sketch, m step, effects facts, why *pattern) bool {
	t := trial{sketch: k, effects: effects}
	return p.try(&t, m, why)
}

// appendWays adds to p.ways each set of spare cards whose laying makes room for a legal step, and narrows why to
// the reason that there is no other. If the step needs none, or none that cannot go home again, that is its one way.
func (p *prover) appendWays(k *sketch, m step, why *pattern) {
	t, first := trial{sketch: k, effects: p.effects(k, m), listing: true}, len(p.ways)
	if k.spare == 0 || !p.try(&t, m, why) {
		p.ways = append(p.ways[:first], 0)
	}
}

func (p *prover) try(t *trial, m step, why *pattern) bool {
	k, c, effects := t.sketch, m.card, t.effects
	t.free, t.anchors, t.home = k.free, k.anchors, k.home
	switch {
	case m.from == fromTableau:
		t.guest = c.Bit() &^ k.spare // it lies somewhere, uncovered, until it goes
	case m.from == fromTalon && !m.toHome && !p.twoDecks:
		t.guest = c.Bit()
	default:
		// With two decks, this also covers a copy that goes home in place of one that has come back.
		if t.free.add(c); m.from == fromColumn && effects.lifted == p.leaves(k, m).lifted {
			t.anchors.remove(c)
		}
	}
	if m.toHome {
		if t.fixed.first = c.Bit() | c.Lower(); t.home.first.Has(c) {
			t.fixed.second = t.fixed.first
		}
		t.home.add(c)
	}
	if why == nil {
		return p.lacksRoom(t, t.home, 0)
	}
	reason := &p.reason
	if *reason, t.explaining = (pattern{}), true; !p.lacksRoom(t, t.home, 0) {
		return false
	}
	// The step itself implies these parts of the reason.
	if reason.done = reason.done.without(effects); !p.twoDecks {
		reason.undone.first &^= c.Bit() | c.Higher()
	}
	why.narrow(reason)
	return true
}

// lacksRoom reports whether the laid cards lack room, whichever of those in home have come back, and whichever
// spare cards are laid beside those in hosts. Only a host can make up a shortage, so it tries each. If one is laid,
// the higher cards of its suit cannot be home either.
func (p *prover) lacksRoom(t *trial, home bag, hosts set) bool {
	laid := t.free.less(home)
	laid.first = laid.first&^t.spare | hosts
	short := p.shortOfRoom(laid, t.anchors, t.guest, t.spaces)
	if short == 0 {
		if hosts &^= t.home.first; t.listing && hosts != 0 {
			p.ways = append(p.ways, hosts)
			return true
		}
		return false
	}
	class := rivals(short.Lowest())
	if p.model != exact {
		for cards := class.Hosts() & (home.less(t.fixed).any() | t.spare&^hosts&^t.fixed.first); cards != 0; cards &= cards - 1 {
			c := cards.Lowest()
			if !p.lacksRoom(t, withoutSuitFrom(home, c), hosts|c.Bit()&t.spare) {
				return false
			}
		}
	}
	if t.explaining {
		p.explain(t, home, class, class&(laid.any()|t.guest)&^t.spare)
	}
	return true
}

// withoutSuitFrom returns the cards that are home once a copy of c has come back.
func withoutSuitFrom(home bag, c id) bag {
	if home.second.Has(c) {
		return bag{home.first, home.second &^ (c.Bit() | c.Higher())}
	}
	return bag{home.first &^ (c.Bit() | c.Higher()), home.second}
}

// explain adds what keeps a class short of room: its guests are free and not home, and its other hosts are face
// down, in the talon, or home for good. Kings are short because the other piles are not cleared.
func (p *prover) explain(t *trial, home bag, class, guests set) {
	why, done := &p.reason, t.done.with(t.effects)
	if class == cardset.Kings {
		for column := range p.piles {
			switch bottom := p.deal.columns[column][1]; {
			case t.depth(column) == 0:
			case bottom.IsKing():
				guests |= bottom.Bit() // it holds its pile until it goes home
			default:
				why.undone.lifted |= only(p.bottoms[column])
			}
		}
	}
	for cards := guests; cards != 0; cards &= cards - 1 {
		why.done = why.done.with(p.frees[cards.Lowest()&63].among(done))
	}
	// A guest that has come back is laid by the case that lacksRoom is trying, and needs no fact.
	notHome := bag{guests &^ home.first, guests & home.first &^ home.second}
	why.undone = why.undone.with(homeFacts(notHome.less(t.home)))

	hosts, opened := class.Hosts(), facts{lifted: t.done.lifted, taken: t.done.taken}
	if t.guest == 0 {
		opened.taken = done.taken
	}
	for cards := hosts; cards != 0; cards &= cards - 1 {
		why.undone = why.undone.with(p.opens[cards.Lowest()&63].without(opened))
	}
	if p.model == exact {
		why.done = why.done.with(homeFacts(bag{hosts & home.first, hosts & home.second}.less(t.fixed)))
	}
}
