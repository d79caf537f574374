package klondike

import "fairdeal/internal/engine/cardset"

// This file lists the strides of a state. A laid card goes home only when a stride needs that, which loses
// nothing: until then it can carry others where it is, and takes up only room that nobody has asked for.

// candidates holds the cards that may be able to go home, and to be laid, once others have made way.
type candidates struct{ wanted, layable set }

func (d *deal) candidates(s *state) candidates {
	homeable, laid := s.free.first.Homeable(), s.laid()
	c := candidates{wanted: (homeable.Successors() | cardset.Aces) &^ s.home.first}
	if d.twoDecks {
		c.wanted |= (s.free.second.Homeable().Successors() | cardset.Aces) & s.home.first &^ s.home.second
	}
	leaving := laid.any() & homeable
	c.layable = d.uncovered(laid, s.anchors)>>4 | leaving.Classes()
	if kingsIn(laid) < int(s.spaces) || leaving&cardset.Kings != 0 {
		c.layable |= cardset.Kings
	}
	c.layable &^= d.finished(s).Safe() // it is better sent home
	return c
}

func (c candidates) any() set { return c.wanted | c.layable }

func (c candidates) appendSteps(steps []step, m step) []step {
	if c.layable.Has(m.card) {
		steps = append(steps, m)
	}
	if m.toHome = true; c.wanted.Has(m.card) {
		steps = append(steps, m)
	}
	return steps
}

func (d *deal) appendColumnSteps(steps []step, s *state, c candidates) []step {
	if s.anchors.first&c.any() == 0 {
		return steps
	}
	// Where a column has no anchor, this reads noCard.
	for column, depths := 0, s.depths; depths != 0; column, depths = column+1, depths>>depthBits {
		if card := d.columns[column][depths&15]; c.any().Has(card) {
			steps = c.appendSteps(steps, step{card: card, from: fromColumn, at: uint8(column)})
		}
	}
	return steps
}

// playablePlaces returns the talon's candidates that are within reach.
func (d *deal) playablePlaces(s *state, c candidates) uint64 {
	gone := s.free.first
	if d.twoDecks {
		gone = s.free.second
	}
	places := d.placesOf(c.any()&^gone) & s.left
	if places == 0 {
		return 0
	}
	return places & d.reach(&s.cursor)
}

func (d *deal) appendTalonSteps(steps []step, c candidates, places uint64) []step {
	for ; places != 0; places = withoutFirst(places) {
		steps = c.appendSteps(steps, step{card: d.talon[lowest(places)&63], from: fromTalon, at: lowest(places)})
	}
	return steps
}

// appendSteps adds every step that may be able to free a card.
func (d *deal) appendSteps(steps []step, s *state) []step {
	c := d.candidates(s)
	return d.appendTalonSteps(d.appendColumnSteps(steps, s, c), c, d.playablePlaces(s, c))
}

// appendReturns adds the steps that may be able to take a card back from a foundation. With them the strides
// reach all that legal play can, but may lead back to where they were.
func appendReturns(steps []step, s *state) []step {
	for cards := s.home.first.Returnable() | s.home.second.Returnable(); cards != 0; cards &= cards - 1 {
		steps = append(steps, step{card: cards.Lowest(), from: fromHome})
	}
	return steps
}

// appendStrides adds a stride for each way to make a step possible, if there is any. A step home must be of a
// candidate.
func (d *deal) appendStrides(strides []stride, s *state, m step) []stride {
	if !m.toHome {
		return d.makeRoom(strides, s, m, s.free, s.anchors, s.home)
	}
	free, anchors := s.free, s.anchors
	if free.add(m.card); m.from == fromColumn {
		anchors.remove(m.card)
	}
	return d.makeRoom(strides, s, m, free, anchors, withSuitUpTo(s.home, m.card))
}

// makeRoom adds a stride for each way in which sending more cards home leaves room for all that are laid. It
// relieves the highest crowded class by each of its cards in turn, so every way holds one that it finds.
func (d *deal) makeRoom(strides []stride, s *state, m step, free, anchors, home bag) []stride {
	guest := m.card.Bit()
	if m.toHome {
		guest = 0
	}
	crowded := d.shortOfRoom(free.less(home), anchors, guest, s.spaces)
	if crowded == 0 {
		if m.from == fromHome {
			home.remove(m.card)
		}
		return append(strides, stride{m, home})
	}
	homeable := bag{s.free.first.Homeable(), s.free.second.Homeable()}
	for cards := rivals(crowded.Highest()) & homeable.less(home).any(); cards != 0; cards &= cards - 1 {
		strides = d.makeRoom(strides, s, m, free, anchors, withSuitUpTo(home, cards.Lowest()))
	}
	return strides
}

// withSuitUpTo returns the cards that are home once another copy of c is.
func withSuitUpTo(home bag, c id) bag {
	if home.first.Has(c) {
		return bag{home.first, home.second | c.Bit() | c.Lower()}
	}
	return bag{home.first | c.Bit() | c.Lower(), home.second}
}
