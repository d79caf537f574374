package yukon

import (
	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/search"
)

// A card is placed once it has moved, so one that is not placed still lies where it started. A placed card is home,
// or lies on one of its two hosts, the cards that it fits on, or is a king on the table. A card that starts so may
// count as placed from the start.
//
// A step is one of the two things that must happen to each card: it is placed, or it goes home. A card that goes
// straight home takes both at once.
type step uint8

const homeward step = 64

func placing(c id) step { return step(c) }
func homing(c id) step  { return step(c) | homeward }

func (s step) card() id       { return id(s &^ homeward) }
func (s step) goesHome() bool { return s&homeward != 0 }

// steps is a set of steps.
type steps struct{ placed, home set }

func (s step) alone() steps {
	if s.goesHome() {
		return steps{home: s.card().Bit()}
	}
	return steps{placed: s.card().Bit()}
}

// effects returns the steps that are taken once this one is.
func (s step) effects() steps { return s.alone().with(steps{placed: s.card().Bit()}) }

func (a steps) with(b steps) steps    { return steps{a.placed | b.placed, a.home | b.home} }
func (a steps) without(b steps) steps { return steps{a.placed &^ b.placed, a.home &^ b.home} }
func (a steps) among(b steps) steps   { return steps{a.placed & b.placed, a.home & b.home} }
func (a steps) has(s step) bool       { return !a.among(s.alone()).empty() }
func (a steps) empty() bool           { return a.placed|a.home == 0 }

// first returns one step of a set that is not empty.
func (a steps) first() step {
	if a.placed != 0 {
		return placing(a.placed.Lowest())
	}
	return homing(a.home.Lowest())
}

// A sketch is a state reduced to the steps that were taken on the way to it. It forgets which of its two hosts a
// placed card lies on, and that a card has come back from home.
type sketch struct {
	steps
	open set // the cards that are rid of what lay on them at the start, so that they can carry or go home
}

// won reports whether every card is open. Then each lies on a host or the table, and the lowest can always go home.
func (k sketch) won() bool { return k.open == cardset.Deck }

func (k sketch) hash() uint64 { return search.Mix(uint64(k.placed)) + uint64(k.home) }

// A layout says where the cards lie until they are placed.
type layout struct {
	under, over [64]id
	hidden      set // face down
	onHidden    set
	bottoms     set // on the table, though they are no kings
}

// read notes the layout of the starting state, and returns its sketch. If the layout is tight, a card that starts on
// a host is not placed yet. So it is known to lie on that host and not on the twin, at the price of more steps.
func (l *layout) read(start *state, tight bool) sketch {
	k := sketch{steps{start.home, start.home}, start.home}
	l.hidden, l.bottoms = cardset.Deck&^start.up, 0
	for _, top := range start.top {
		over := table
		for c := top; c != table; c = start.under[c] {
			under := start.under[c]
			l.under[c], l.over[c] = under, over
			if over == table {
				k.open |= c.Bit()
			}
			over = c
			switch {
			case under == table && c.IsKing(), !tight && c.FitsOn(under) && start.up.Has(under):
				k.placed |= c.Bit()
				over = table
			case under == table:
				l.bottoms |= c.Bit()
			}
		}
	}
	l.onHidden = l.covers(l.hidden)
	return k
}

// after returns a sketch with more steps taken.
func (l *layout) after(k sketch, taken steps) sketch {
	for cards := taken.placed &^ k.placed; cards != 0; cards &= cards - 1 {
		k.open |= l.under[cards.Lowest()&63].Bit() & cardset.Deck
	}
	return sketch{k.with(taken), k.open}
}

// covers returns the cards that must be placed to open some others.
func (l *layout) covers(cards set) (covers set) {
	for ; cards != 0; cards &= cards - 1 {
		covers |= l.over[cards.Lowest()&63].Bit()
	}
	return covers
}
