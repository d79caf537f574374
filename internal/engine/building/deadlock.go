package building

import "fairdeal/solitaire"

// deadlocked reports whether some fixed card can never move. It lets every card that could move do so, and takes no host
// away for it; only the cards that are loose already keep theirs, until they could go home. That allows more than the
// sketch does, and takes no search, so it finds a card that lies on all that it needs however freely the rest can move.
func (s *sketch) deadlocked(o outline, now *arrangement) bool {
	if !deadlockNeedsNoCells.holds(s.FreeCells == 0) {
		return false
	}
	stuck, hosts, spaces := now.loose, now.loose|now.anchors|now.spare, now.spaces
	for {
		before := o
		guests := s.unary(stuck)
		supply := s.unary(hosts)
		homeless := guests &^ (supply>>4 | s.cycle)
		if s.Space == solitaire.AnyCard && spaces > homeless.size() {
			return false // there may be a space to spare, and with it any card can move
		}
		vacant := s.spread(supply &^ (guests << 4)) // the hosts that need not all be covered
		placed := vacant>>4 | s.cycle
		if s.Space == solitaire.KingOnly && spaces > (stuck&kings).size() {
			placed |= kings
		}
		vacant |= s.stacked | s.spare
		movable := o.exposed & placed
		if s.Move == solitaire.OneCard {
			movable &= vacant
		}
		for cards := o.playable & vacant & (^o.fixed | o.exposed | s.spare); cards != 0; cards = cards.rest() {
			s.sendHome(&o, cards.first())
		}
		for cards := movable & o.exposed; cards != 0; cards = cards.rest() {
			s.free(&o, cards.first())
		}
		if o.fixed&^s.spare == 0 {
			return false
		} else if o.fixed == before.fixed && o.home == before.home {
			return true
		}
		stuck &^= o.home
		hosts |= (before.fixed &^ o.fixed) | o.exposed&^s.stacked
		spaces = s.count - (o.exposed &^ s.stacked).size()
	}
}
