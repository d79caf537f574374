package klondike

// forced returns a safe step, if there is one. With three cards to a draw, taking a card from the
// stock changes which others can be reached, so that is never forced.
func (d *deal) forced(s *state) (step, bool) {
	safe := d.finished(s).Safe()
	free := safe & s.uncovered.present()
	if cards := free & s.loose.once; cards != 0 {
		return step{card: cards.Lowest(), from: fromLoose, toHome: true}, true
	}
	if cards := free & s.anchors.once; cards != 0 {
		return step{cards.Lowest(), fromColumn, d.columnOf(s, cards.Lowest()), true}, true
	}
	if cards := safe & s.stock.once; cards != 0 && d.turn == 1 {
		return step{cards.Lowest(), fromStock, d.nextCopy(s, cards.Lowest()), true}, true
	}
	return step{}, false
}

// appendSteps lists the legal steps, with or without those that take a card back from a foundation.
func (d *deal) appendSteps(steps []step, s *state, returns bool) []step {
	wanted, fitting := d.wanted(s), s.fitting()
	free := wanted & s.uncovered.present()
	if s.anchors.once&(free|fitting) != 0 {
		for column := range d.piles {
			if s.depth[column] > 0 {
				steps = appendBoth(steps, step{card: d.top(s, column), from: fromColumn, at: uint8(column)}, free, fitting)
			}
		}
	}
	for cards := free & s.loose.once; cards != 0; cards &= cards - 1 {
		steps = append(steps, step{card: cards.Lowest(), from: fromLoose, toHome: true})
	}
	reach := d.reach(s)
	for cards := (wanted | fitting) & s.stock.once; cards != 0; cards &= cards - 1 {
		if at := d.nextCopy(s, cards.Lowest()); reach>>s.stockIndex(at)&1 != 0 {
			steps = appendBoth(steps, step{card: cards.Lowest(), from: fromStock, at: at}, wanted, fitting)
		}
	}
	if returns {
		for cards := fitting & s.returnable(); cards != 0; cards &= cards - 1 {
			steps = append(steps, step{card: cards.Lowest(), from: fromHome})
		}
	}
	return steps
}

// appendBoth adds a step to a foundation and one to the tableau, each if its card is in that set.
func appendBoth(steps []step, m step, wanted, fitting set) []step {
	if fitting.Has(m.card) {
		steps = append(steps, m)
	}
	if m.toHome = true; wanted.Has(m.card) {
		steps = append(steps, m)
	}
	return steps
}
