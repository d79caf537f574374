package klondike

// priorities hold what makes a step promising to a depth-first search. They were fitted by an evolution
// strategy, on deals of a label of their own, for the fewest states and draws. Any values give right verdicts.
type priorities struct {
	lift, liftHome, perDepth, lastCard int // of an anchor
	opensWanted, opensHost, opensGuest int // the card beneath is wanted, fits an anchor, or has a host
	home, perRankHome, suitWaits       int // of a talon's card: it goes home, and an anchor of its suit is higher
	lay, perRankLaid, host, hostOfHost int // it is laid, and can carry an anchor, or a card that can
	twinFree, twinAnchor               int // of any card that is laid
	perDraw, perCardBefore             int
}

var (
	openPriorities = priorities{
		lift: 58, liftHome: 24, perDepth: 22, lastCard: -45, opensWanted: 31, opensHost: 30, opensGuest: 6,
		home: -18, perRankHome: -4, suitWaits: -9, lay: 22, perRankLaid: -1, host: 110, hostOfHost: 17,
		twinFree: 0, twinAnchor: 18, perDraw: -7, perCardBefore: 0,
	}
	threePriorities = priorities{
		lift: 100, liftHome: 23, perDepth: 18, lastCard: -95, opensWanted: 34, opensHost: 23, opensGuest: 11,
		home: 38, perRankHome: -15, suitWaits: -4, lay: -24, perRankLaid: 1, host: 57, hostOfHost: 24,
		twinFree: 57, twinAnchor: -6, perDraw: -7, perCardBefore: 6,
	}
	limitedPriorities = priorities{
		lift: 81, liftHome: 76, perDepth: 11, lastCard: -51, opensWanted: 37, opensHost: 29, opensGuest: 8,
		home: 23, perRankHome: -8, suitWaits: -5, lay: 14, perRankLaid: 1, host: 2, hostOfHost: -6,
		twinFree: 7, twinAnchor: -13, perDraw: -23, perCardBefore: -1,
	}
)

func (d *deal) choosePriorities() *priorities {
	switch {
	case d.limited:
		return &limitedPriorities
	case d.turn == 3:
		return &threePriorities
	}
	return &openPriorities
}

// promise scores a step.
func (d *deal) promise(s *state, m step) (score int) {
	p, c, anchors := d.priorities, m.card, s.anchors.first
	if !m.toHome {
		score = p.twinFree*one(s.free.first.Has(c^1)) + p.twinAnchor*one(anchors.Has(c^1))
	}
	switch m.from {
	case fromColumn:
		depth := s.depth(int(m.at))
		if score += p.perDepth * depth; m.toHome {
			score += p.liftHome
		} else {
			score += p.lift + p.lastCard*one(depth == 1)
		}
		if beneath := d.columns[m.at][(depth-1)&15]; depth > 1 {
			score += p.opensWanted*one(beneath.Lower()&^s.free.first == 0) + p.opensHost*one(anchors.Hosts().Has(beneath)) +
				p.opensGuest*one((anchors|s.free.first).Guests().Has(beneath))
		}
	case fromTalon:
		if score += p.perDraw*d.draws(&s.cursor, m.at) + p.perCardBefore*count(s.left&before(m.at)); m.toHome {
			score += p.home + p.perRankHome*c.Rank() + p.suitWaits*one(c.Higher()&anchors != 0)
		} else {
			score += p.lay + p.perRankLaid*c.Rank() + p.host*one(anchors.Hosts().Has(c)) + p.hostOfHost*one(anchors.Hosts().Hosts().Has(c))
		}
	default:
		return -2000 // a card comes back only when nothing else wins
	}
	return score
}
