package klondike

// A cursor is the state of the talon. There are no draws in a search: it plays any card that draws can bring
// to the top of the waste, as early as they can. Playing it a pass later would leave the same cards in the
// same places, and one pass fewer.
type cursor struct {
	left     uint64 // the indexes of deal.talon that are not yet played
	drawn    uint8  // those below this index are in the waste
	recycles uint8  // how often the waste may still be turned back, if deal.limited
}

func (c *cursor) waste() uint64 { return c.left & before(c.drawn) }
func (c *cursor) stock() uint64 { return c.left &^ before(c.drawn) }

// shown returns the cards of a stock that draws leave on top of the waste.
func (d *deal) shown(stock uint64) uint64 {
	if d.turn == 1 {
		return stock
	}
	places := last(stock)
	for ; stock != 0; stock = withoutFirst(stock) {
		stock = withoutFirst(withoutFirst(stock))
		places |= stock & -stock
	}
	return places
}

// inPass returns the cards that can be played next without turning the waste back.
func (d *deal) inPass(c *cursor) uint64 { return last(c.waste()) | d.shown(c.stock()) }

// reach returns the cards that can be played next.
func (d *deal) reach(c *cursor) uint64 {
	if d.limited && c.recycles == 0 {
		return d.inPass(c)
	}
	return d.inPass(c) | d.shown(c.left)
}

// openTalon reports whether any card of the talon can be played at any time, as in turn-1 with no limit.
func (d *deal) openTalon() bool { return d.turn == 1 && !d.limited }

// drawsTo counts the draws that bring a card within reach to the top of the waste, and reports whether one of
// them turns the waste back.
func (d *deal) drawsTo(c *cursor, at uint8) (draws int, recycled bool) {
	size, waste, goal := count(c.left), count(c.waste()), count(c.left&before(at))+1
	switch {
	case d.turn == 1 && goal >= waste:
		return goal - waste, false
	case d.turn == 1:
		return size - waste + 1 + goal, true
	case goal >= waste && (goal == size || (goal-waste)%3 == 0):
		return (goal - waste + 2) / 3, false
	}
	return (size-waste+2)/3 + 1 + goal/3, true
}

func (d *deal) draws(c *cursor, at uint8) int {
	draws, _ := d.drawsTo(c, at)
	return draws
}

// take frees a card of the talon that is within reach.
func (d *deal) take(s *state, at uint8) {
	if _, recycled := d.drawsTo(&s.cursor, at); recycled {
		if s.drawn = 0; d.limited {
			s.recycles--
		}
	}
	s.left, s.drawn = s.left&^only(at), max(s.drawn, at+1)
	s.free.add(d.talon[at&63])
}
