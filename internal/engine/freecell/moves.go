package freecell

import "fairdeal/internal/engine/cardset"

// A move takes a card from a pile or the cells to a pile, the cells or home. It first lifts into the cells
// any cards that are in its way: those on its host, or, unless it goes to a pile, those on itself.
type move struct {
	head     cardset.ID
	from, to uint8
}

// The places that are not piles.
const (
	inCells = piles + iota
	atHome
)

// upTo returns the cards of a card's rank or lower.
func upTo(c cardset.ID) set { return (c|3).Bit()<<1 - 1 }

// cards returns those that a move carries to its target, and those that it lifts.
func (s *state) cards(m move) (carried, lifted set) {
	carried = m.head.Bit()
	if m.from != inCells {
		carried = s.runs[m.from&7] & upTo(m.head)
	}
	if m.to < piles {
		return carried, s.runs[m.to&7] & upTo(m.head)
	}
	return m.head.Bit(), carried &^ m.head.Bit()
}

func (d *deal) play(s *state, m move) {
	carried, lifted := s.cards(m)
	s.cells = s.cells&^carried | lifted
	if m.from != inCells {
		d.take(s, m.from, carried|lifted)
	}
	switch m.to {
	case inCells:
		s.cells |= carried
	case atHome:
		s.home |= carried
	default:
		s.runs[m.to&7] ^= carried | lifted
	}
}

// take removes cards from a pile's top run.
func (d *deal) take(s *state, pile uint8, cards set) {
	run, id := s.runs[pile&7]&^cards, s.bases[pile&7]
	if b := &d.bases[id&63]; run == 0 {
		run, id = b.run, b.beneath
	}
	s.runs[pile&7], s.bases[pile&7] = run, id
}

// room is the free space of a state, and what it brings into play.
type room struct {
	cells, piles int
	firstEmpty   uint8
	inRuns       set // the cards of the top runs
	heads, tops  set // the first and last of each
	anchors      set // the heads that lie on a base
	reach        set // those that lifting can uncover
	hosts        set // those that a move may go onto: the same, unless a search narrows them
	toHost       set // those that can move to a host, with all that lie on them
	toEmpty      set // and to an empty pile
}

func (d *deal) measure(r *room, s *state) {
	r.tops = s.tops()
	r.cells, r.piles = d.cells-s.cells.Len(), piles-r.tops.Len()
	for pile, run := range &s.runs {
		r.inRuns |= run
		r.anchors |= d.bases[s.bases[pile]&63].anchor
		r.heads |= run & run.Highest().Bit()
		if run == 0 {
			r.firstEmpty = uint8(pile)
		}
	}
	r.reach = s.lastCards(r.cells + 1)
	if r.hosts, r.toHost = r.reach, r.reach; r.piles > 0 {
		r.toHost, r.toEmpty = s.lastCards(r.longestRun(0)), s.lastCards(r.longestRun(0)/2)
	}
}

// longestRun is the most cards that can move onto a host, after some have been lifted. Half as many can
// move to an empty pile.
func (r *room) longestRun(lifted int) int { return (r.cells - lifted + 1) << (r.piles & 15) }

// lastCards returns the last n cards of each top run.
func (s *state) lastCards(n int) (cards set) {
	if n == 0 {
		return 0
	}
	// The card that lies k places up a run is within one bit of 4k above the last.
	span := min(4*n-2, 63) & 63
	for _, run := range &s.runs {
		cards |= run & ((run&-run)<<span - 1)
	}
	return cards
}

// The two lists that follow hold every move of one card, up to the choice among empty piles and cells, but
// for a bare lift: from a host into a cell. A lift can wait for the first move that needs it, since until
// then the card is in nobody's way, and its cell is better empty. That move makes it, if the cells that the
// rules allow have room; with no cells there are no lifts. So the lists make a search complete.

// appendAdvances lists the moves that send a card home, or take a whole run off its pile.
func (s *state) appendAdvances(moves []move, r *room, p policy) []move {
	heads := r.heads
	if p == safe {
		// If a run can go to an uncovered host, moves that can be undone lead on from there to wherever else it
		// can go. Only a search that counts its moves needs the shortcuts.
		for fitting := heads & r.toHost & r.tops.Guests(); fitting != 0; fitting &= fitting - 1 {
			head := fitting & -fitting
			moves = append(moves, move{head.Lowest(), s.pileOf(head.Lowest()), s.pileOf((head.Hosts() & r.tops).Lowest())})
			heads &^= head
		}
	}
	moves = s.appendEach(moves, heads&s.lastCards(r.cells), inCells)
	// To move a whole pile to an empty one changes nothing.
	moves = s.appendEach(moves, heads&r.anchors&r.toEmpty, r.firstEmpty)
	moves = s.appendOntoHosts(moves, r, heads&r.toHost&r.hosts.Guests())
	return s.appendEach(moves, s.home.Wanted()&(r.reach|s.cells), atHome)
}

// appendRearrangements lists the moves to a pile of a cell's card, or of part of a run.
func (s *state) appendRearrangements(moves []move, r *room) []move {
	if r.piles > 0 {
		moves = s.appendEach(moves, s.cells|r.toEmpty&^r.heads, r.firstEmpty)
	}
	// Part of a run can go only to the twin of its own host.
	crossing := r.toHost &^ r.heads & (r.hosts & r.inRuns.Twins()).Guests()
	return s.appendOntoHosts(moves, r, crossing|s.cells&r.hosts.Guests())
}

func (s *state) appendEach(moves []move, heads set, to uint8) []move {
	for ; heads != 0; heads &= heads - 1 {
		moves = append(moves, move{heads.Lowest(), s.placeOf(heads.Lowest()), to})
	}
	return moves
}

func (s *state) appendOntoHosts(moves []move, r *room, heads set) []move {
	for ; heads != 0; heads &= heads - 1 {
		m := move{head: heads.Lowest(), from: s.placeOf(heads.Lowest())}
		for hosts := m.head.Bit().Hosts() & r.hosts; hosts != 0; hosts &= hosts - 1 {
			m.to = s.pileOf(hosts.Lowest())
			if carried, lifted := s.cards(m); m.to != m.from && carried.Len() <= r.longestRun(lifted.Len()) {
				moves = append(moves, m)
			}
		}
	}
	return moves
}
