package freecell

// room is the free space of a state.
type room struct {
	cells, piles int
	firstEmpty   uint8
}

func (s *state) room() room {
	r := room{cells: cellCount - s.cells.Len()}
	for pile := piles - 1; pile >= 0; pile-- {
		if s.runs[pile] == 0 {
			r.piles, r.firstEmpty = r.piles+1, uint8(pile)
		}
	}
	return r
}

// appendMoves lists the moves of a state. It holds every move of one card, up to the choice among empty
// piles and cells, which are alike. That makes a search complete, since a run's move is only a short
// way to make several of those.
func (s *state) appendMoves(moves []move, r room) []move {
	var tops set
	var pileOf [65]uint8 // by top card
	for pile, run := range &s.runs {
		tops |= run & -run
		pileOf[run.Lowest()] = uint8(pile)
	}
	wanted, guests, most := s.home.Wanted(), tops.Guests(), (r.cells+1)<<r.piles
	ontoPiles := func(m move) {
		for hosts := m.head.Bit().Hosts() & tops; hosts != 0; hosts &= hosts - 1 {
			m.to = pileOf[hosts.Lowest()]
			moves = append(moves, m)
		}
	}
	for pile, run := range &s.runs {
		if run == 0 {
			continue
		}
		from, top := uint8(pile), run.Lowest()
		if r.cells > 0 {
			moves = append(moves, move{top, from, inCells})
		}
		if r.piles > 0 {
			// To move a whole pile to an empty one changes nothing.
			onBase, length := s.bases[pile] != 0, run.Len()
			if onBase || length > 1 {
				moves = append(moves, move{top, from, r.firstEmpty})
			}
			if onBase && length > 1 && length <= most/2 {
				moves = append(moves, move{run.Highest(), from, r.firstEmpty})
			}
		}
		for heads := run & guests; heads != 0 && heads.Lowest().Rank()-top.Rank() < most; heads &= heads - 1 {
			ontoPiles(move{head: heads.Lowest(), from: from})
		}
		if wanted.Has(top) {
			moves = append(moves, move{top, from, atHome})
		}
	}
	for cards := s.cells; cards != 0; cards &= cards - 1 {
		c := cards.Lowest()
		if r.piles > 0 {
			moves = append(moves, move{c, inCells, r.firstEmpty})
		}
		ontoPiles(move{head: c, from: inCells})
		if wanted.Has(c) {
			moves = append(moves, move{c, inCells, atHome})
		}
	}
	return moves
}
