package klondike

import "fairdeal/internal/engine/cardset"

// shortOfRoom returns the classes that lack room, if a guest that can carry nothing joins the laid cards.
func (d *deal) shortOfRoom(laid, anchors bag, guest set, spaces uint8) set {
	var classes set
	if d.twoDecks {
		cards := tally{}.plusBag(laid)
		classes = cards.plus(guest).exceeds(cards.plusBag(anchors).below())
	} else {
		classes = ((laid.first | guest).Counted() &^ ((laid.first | anchors.first).Counted() >> 4)).Classes()
	}
	if classes&cardset.Kings == 0 || kingsIn(laid)+(guest&cardset.Kings).Len() <= int(spaces) {
		return classes &^ cardset.Kings
	}
	return classes | cardset.Kings
}

// uncovered returns the classes in which some card of the tableau has none on it.
func (d *deal) uncovered(laid, anchors bag) set {
	if d.twoDecks {
		cards := tally{}.plusBag(laid)
		return cards.plusBag(anchors).exceeds(tally{cards.even << 4, cards.odd << 4}) & cardset.Deck
	}
	return ((laid.first | anchors.first).Counted() &^ (laid.first.Counted() << 4)).Classes()
}

func kingsIn(cards bag) int {
	return (cards.first & cardset.Kings).Len() + (cards.second & cardset.Kings).Len()
}

// rivals returns the cards that need the same places as one: its class, or all the kings.
func rivals(c id) set {
	if c.IsKing() {
		return cardset.Kings
	}
	return c.Bit().Classes()
}
