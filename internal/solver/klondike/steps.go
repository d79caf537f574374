package klondike

// safe returns the cards that can go home at no risk: those whose own predecessor, both cards two
// ranks lower in the other colour, and the twin of the card three ranks lower are home in every deck.
// Whatever could lie on such a card, or on that in turn, can go home instead, so no line needs it.
func (d *deal) safe(s *state) set {
	done := d.finished(s)
	both := done & twins(done)
	return (successors(done) | aces) & (otherColour(both)<<8 | 0xFF) & (otherColour(both)<<12 | 0xFFF) &^ done
}

// forced returns a safe step, if there is one. With three cards to a draw, taking a card from the
// stock changes which others can be reached, so that is never forced.
func (d *deal) forced(s *state) (step, bool) {
	safe := d.safe(s)
	free := safe & s.uncovered.present()
	if cards := free & s.loose.once; cards != 0 {
		return step{card: lowest(cards), from: fromLoose, toHome: true}, true
	}
	if cards := free & s.anchors.once; cards != 0 {
		for column := range d.piles {
			if s.depth[column] > 0 && d.top(s, column) == lowest(cards) {
				return step{lowest(cards), fromColumn, uint8(column), true}, true
			}
		}
	}
	if cards := safe & s.stock.once; cards != 0 && d.turn == 1 {
		return step{lowest(cards), fromStock, d.nextCopy(s, lowest(cards)), true}, true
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
		steps = append(steps, step{card: lowest(cards), from: fromLoose, toHome: true})
	}
	reach := d.reach(s)
	for cards := (wanted | fitting) & s.stock.once; cards != 0; cards &= cards - 1 {
		if at := d.nextCopy(s, lowest(cards)); reach>>s.stockIndex(at)&1 != 0 {
			steps = appendBoth(steps, step{card: lowest(cards), from: fromStock, at: at}, wanted, fitting)
		}
	}
	if returns {
		for cards := fitting & s.returnable(); cards != 0; cards &= cards - 1 {
			steps = append(steps, step{card: lowest(cards), from: fromHome})
		}
	}
	return steps
}

// appendBoth adds a step to a foundation and one to the tableau, each if its card is in that set.
func appendBoth(steps []step, m step, wanted, fitting set) []step {
	if fitting&m.card.bit() != 0 {
		steps = append(steps, m)
	}
	if m.toHome = true; wanted&m.card.bit() != 0 {
		steps = append(steps, m)
	}
	return steps
}
