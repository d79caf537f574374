package klondike

// A source is where a card is taken from.
type source uint8

const (
	fromColumn source = iota
	fromTalon
	fromTableau // it is laid
	fromHome
)

// A step is a move, without the draws and the crossings between twins that lead up to it.
type step struct {
	card   id
	from   source
	at     uint8 // the column, or the index in deal.talon
	toHome bool
}

// A stride is a step, after sending home the laid cards that are in its way.
type stride struct {
	step
	home bag // afterwards
}

// remove takes a step's card from its column or the talon.
func (d *deal) remove(s *state, m step) {
	switch m.from {
	case fromColumn:
		d.lift(s, int(m.at))
	case fromTalon:
		d.take(s, m.at)
	case fromTableau, fromHome: // it is free already
	}
}

// playStep makes a legal step.
func (d *deal) playStep(s *state, m step) {
	if d.remove(s, m); m.toHome {
		s.home.add(m.card)
	} else if m.from == fromHome {
		s.home.remove(m.card)
	}
}

// play makes a stride, and sends home the laid cards that are then safe.
func (d *deal) play(s *state, m *stride) {
	d.remove(s, m.step)
	s.home = m.home
	d.sendSafeHome(s)
}

// sendSafeHome need not ask whether a safe card is covered: whatever lies on it is safe too. The rule holds under
// every house rule, since it only swaps the laying of a card for its going home, and takes nothing back.
func (d *deal) sendSafeHome(s *state) {
	for {
		safe := d.finished(s).Safe() & s.laid().any()
		if safe == 0 {
			return
		}
		s.home = bag{s.home.first | safe, s.home.second | safe&s.home.first}
	}
}

// safeStep returns a step that sends a safe card home from a column or the talon, if one can cost nothing.
//
// Taking a card from the talon uses up draws, and in turn-3 changes which cards the next pass shows. So it
// is free only if draws are; or from the top of the waste, in turn-1 or on the last pass.
func (d *deal) safeStep(s *state, freeDraws bool) (m step, ok bool) {
	safe := d.finished(s).Safe()
	if cards := safe & s.anchors.first; cards != 0 {
		return step{cards.Lowest(), fromColumn, d.columnOf(s, cards.Lowest()), true}, true
	}
	if d.turn == 3 && (!d.limited || s.recycles > 0) {
		return m, false
	}
	places := d.placesOf(safe) & s.left
	if !freeDraws {
		places &= last(s.waste())
	} else if soon := places & d.inPass(&s.cursor); soon != 0 {
		places = soon
	}
	return step{d.talon[lowest(places)&63], fromTalon, lowest(places), true}, places != 0
}

// placesOf returns the indexes of the talon at which some cards lay.
func (d *deal) placesOf(cards set) (places uint64) {
	for cards &= d.talonCards; cards != 0; cards &= cards - 1 {
		places |= d.places[cards.Lowest()&63]
	}
	return places
}

// spell appends the steps of some strides from a state.
func (d *deal) spell(steps []step, s state, strides []stride) []step {
	after := s
	d.sendSafeHome(&after)
	steps = appendStepsHome(steps, &s, after.home)
	for i := range strides {
		m := &strides[i]
		before := m.home
		if d.play(&after, m); m.toHome {
			before.remove(m.card)
		} else if m.from == fromHome {
			before.add(m.card)
		}
		steps = append(appendStepsHome(steps, &s, before), m.step)
		s = after
		s.home = m.home
		steps = appendStepsHome(steps, &s, after.home)
	}
	return steps
}

// appendStepsHome sends laid cards home, lowest first, so that each has left before the one that it lies on.
func appendStepsHome(steps []step, s *state, home bag) []step {
	for s.home != home {
		c := home.less(s.home).any().Lowest()
		s.home.add(c)
		steps = append(steps, step{card: c, from: fromTableau, toHome: true})
	}
	return steps
}
