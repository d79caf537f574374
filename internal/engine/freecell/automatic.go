package freecell

import "fairdeal/internal/engine/cardset"

// A policy says which moves a search makes unasked.
type policy bool

const (
	// safe makes moves that cannot cost the win, with any number of cells. A card goes home if it is safe, or
	// if the two that could lie on it are home already: neither argument needs a cell. And a card leaves its
	// cell for any host, since the cell then stands empty to take it back.
	safe policy = true
	// eager sends every card home as soon as it can go, and wastes no move. That is seldom wrong, but a search
	// that does it proves nothing by failing.
	eager policy = false
)

// automatic returns a move that a policy makes unasked, if there is one.
func (s *state) automatic(p policy) (move, bool) {
	tops, homeward := s.tops(), s.home.Wanted()
	if p == safe {
		homeward &= s.home.Safe() | guestless(s.home)
	}
	if cards := homeward & (tops | s.cells); cards != 0 {
		return move{cards.Lowest(), s.placeOf(cards.Lowest()), atHome}, true
	}
	if guests := s.cells & tops.Guests(); p == safe && guests != 0 {
		hosts := (guests & -guests).Hosts() & tops
		return move{guests.Lowest(), inCells, s.pileOf(hosts.Lowest())}, true
	}
	return move{}, false
}

// guestless returns the cards that nothing can lie on, since their guests are home or they are aces.
func guestless(home set) set { return (home&home.Twins())<<4 | cardset.Aces }

// settle makes the automatic moves. They lift nothing, which makes them quicker to play than others.
func (d *deal) settle(s *state, p policy) {
	for m, ok := s.automatic(p); ok; m, ok = s.automatic(p) {
		c := m.head.Bit()
		if s.cells &^= c; m.to == atHome {
			d.take(s, m.from, c) // from the cells, this takes nothing
			s.home |= c
		} else {
			s.runs[m.to&7] |= c
		}
	}
}
