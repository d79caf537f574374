package freecell

import "fairdeal/internal/solver/cardset"

// weights price a state and the move that led to it; less is nearer to a win.
type weights struct {
	// For the piles.
	card        int32 // in a pile
	buried      int32 // a run with another on it
	blockingRun int32 // a run with a card that lies over a lower one
	blocking    int32 // each such card
	pileInUse   int32 // a run on the bare table
	lowHead     int32 // and for every four ranks that its head falls short of a king
	// For each card over one that a foundation wants now, or next.
	coversWanted, coversNext int32

	// For the table.
	cells      [cellCount + 1]int32 // by the number in use
	cramped    [cellCount + 1]int32 // the same, added if no pile is empty
	kingInCell int32
	// For each card that could move at once.
	cellFits, headFits, goesHome int32

	// For the search alone.
	step, splits, fromCell, toEmpty, toHome int32
	crowding                                int32 // for each doubling of the states with the same bases
}

// bury returns the base that a run makes of the one under it.
func (d *deal) bury(id baseID, run set) base {
	under := &d.bases[id]
	return base{
		cards: under.cards | run, run: run, beneath: id, cost: d.pileCost(id, run) + d.weights.buried,
		blocking: under.blocking | cardset.Deck<<(run.Lowest()&^3+4),
	}
}

func (d *deal) pileCost(id baseID, run set) int32 {
	b, w := &d.bases[id], d.weights
	cost := b.cost + w.card*int32(run.Len())
	if blocking := run & b.blocking; blocking != 0 {
		cost += w.blockingRun + w.blocking*int32(blocking.Len())
	} else if id == 0 && run != 0 {
		cost += w.pileInUse + w.lowHead*int32(12-run.Highest().Rank())>>2
	}
	return cost
}

// An appraisal is a state's cost in parts, so that a move can be priced without making it.
type appraisal struct {
	room
	costs        [piles]int32
	total        int32 // of the piles, with the cost of covering
	wanted, next set
	tops, heads  set // heads of the runs that lie on a base
}

func (d *deal) appraise(a *appraisal, s *state) {
	a.room, a.wanted = s.room(), s.home.Wanted()
	a.next, a.total, a.tops, a.heads = a.wanted.Successors(), 0, 0, 0
	for i, run := range &s.runs {
		id := s.bases[i]
		a.costs[i] = d.pileCost(id, run)
		a.total += a.costs[i]
		a.tops |= run & -run
		a.heads |= head(id, run)
		for b := &d.bases[id]; b.cards&(a.wanted|a.next) != 0; b = &d.bases[b.beneath] {
			a.total += int32(run.Len()) * d.coverCost(a, b.cards)
			run = b.run
		}
	}
}

func head(id baseID, run set) set {
	if id == 0 {
		return 0
	}
	return run.Highest().Bit()
}

// coverCost is the cost of one card lying over the given ones.
func (d *deal) coverCost(a *appraisal, cards set) int32 {
	return d.weights.coversWanted*int32((cards&a.wanted).Len()) + d.weights.coversNext*int32((cards&a.next).Len())
}

// tableCost prices what is not a sum over the piles.
func (w *weights) tableCost(cells, tops, heads, wanted set, emptyPiles int) int32 {
	inUse, guests := cells.Len(), tops.Guests()
	cost := w.cells[inUse] + w.kingInCell*int32((cells&cardset.Kings).Len()) + w.cellFits*int32((cells&guests).Len()) +
		w.headFits*int32((heads&guests).Len()) + w.goesHome*int32(((tops|cells)&wanted).Len())
	if emptyPiles == 0 {
		cost += w.cramped[inUse]
	}
	return cost
}

// costAfter prices the state that a move leads to, but for the moves that it forces.
func (d *deal) costAfter(a *appraisal, s *state, m move) int32 {
	w, cards := d.weights, s.carried(m)
	cost, cells, tops, heads, wanted, empty := a.total, s.cells, a.tops, a.heads, a.wanted, a.piles
	count, top := int32(cards.Len()), cards&-cards
	if m.from == inCells {
		cells &^= cards
		cost += w.fromCell
	} else {
		id, run := d.without(s, m.from, cards)
		cost += d.pileCost(id, run) - a.costs[m.from&7] - count*d.coverCost(a, d.bases[s.bases[m.from&7]].cards)
		tops, heads = tops&^top|run&-run, heads&^cards|head(id, run)
		if run == 0 {
			empty++
		} else if cards != s.runs[m.from&7] {
			cost += w.splits
		}
	}
	switch m.to {
	case inCells:
		cells |= cards
	case atHome:
		wanted ^= cards | cards.Successors()
		cost += w.toHome
	default:
		id, run := s.bases[m.to&7], s.runs[m.to&7]
		cost += d.pileCost(id, run|cards) - a.costs[m.to&7] + count*d.coverCost(a, d.bases[id].cards)
		if tops = tops&^run | top; run == 0 {
			empty--
			cost += w.toEmpty
		}
	}
	return cost + w.tableCost(cells, tops, heads, wanted, empty)
}
