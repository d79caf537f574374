package freecell

import "fairdeal/internal/solver/cardset"

// weights price a state; less is nearer to a win.
type weights struct {
	away     int32 // a card that is not home
	buried   int32 // a run with another on it
	covering int32 // a card over one that a foundation wants
	lowHead  int32 // a run on the bare table, for each rank that its head falls short of a king
	fits     int32 // a card in a cell, or a run on a base, that could go on a pile
	goesHome int32 // a card that could go home
	// room is by empty piles and cells in use.
	room [3][cellCount + 1]int32

	// These steer the search for a verdict.
	step     int32 // a move so far
	crowding int32 // each doubling of the states with the same bases
}

// Both sets were fitted by an evolution strategy, on deals of another label than the benchmark's and the
// libraries': one for the fewest states, and one for the shortest lines. Any weights give right verdicts.
var (
	solveWeights = weights{
		away: 9, buried: 41, covering: 15, lowHead: 4, fits: -10, goesHome: -4, step: 1, crowding: 93,
		room: [3][cellCount + 1]int32{{120, 32, 122, 266, 465}, {15, 29, 30, 102, 302}, {0, 37, 14, 27, 121}},
	}
	shortenWeights = weights{
		away: 27, buried: 10, covering: 6, lowHead: 2, goesHome: -4,
		room: [3][cellCount + 1]int32{{22, 17, 32, 43, 62}, {9, 13, 26, 29, 46}, {1, 13, 13, 24, 40}},
	}
)

// An appraisal is a state's cost in parts, so that a move can be priced without making it.
type appraisal struct {
	room
	total        int32        // of what is a sum over the piles
	covering     [piles]int32 // the cost of a card on each pile
	wanted, tops set
	heads        set // of the runs that lie on a base
}

func (d *deal) appraise(a *appraisal, s *state) {
	w := d.weights
	a.room, a.wanted, a.tops, a.heads = s.room(), s.home.Wanted(), 0, 0
	a.total = w.away * int32(cardset.Count-s.home.Len())
	for i, run := range &s.runs {
		b := &d.bases[s.bases[i]]
		a.tops |= run & -run
		a.heads |= head(s.bases[i], run)
		a.total += b.cost + w.footing(s.bases[i], run)
		for a.covering[i] = w.covering * int32((b.cards & a.wanted).Len()); b.cards&a.wanted != 0; b = &d.bases[b.beneath] {
			a.total += w.covering * int32(run.Len()*(b.cards&a.wanted).Len())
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

// footing prices what a run lies on.
func (w *weights) footing(id baseID, run set) int32 {
	switch {
	case id != 0:
		return w.buried
	case run != 0:
		return w.lowHead * int32(12-run.Highest().Rank())
	}
	return 0
}

// tableCost prices what is not a sum over the piles.
func (w *weights) tableCost(cells, tops, heads, wanted set, emptyPiles int) int32 {
	return w.room[min(emptyPiles, 2)][cells.Len()] +
		w.fits*int32(((cells|heads)&tops.Guests()).Len()) + w.goesHome*int32(((cells|tops)&wanted).Len())
}

// costAfter prices the state that a move leads to, but for the moves that it forces.
func (d *deal) costAfter(a *appraisal, s *state, m move) int32 {
	w, cards := d.weights, s.carried(m)
	cost, cells, tops, heads, wanted, empty := a.total, s.cells&^cards, a.tops&^cards, a.heads&^cards, a.wanted, a.piles
	count := int32(cards.Len())
	if m.from != inCells {
		id, run := s.bases[m.from&7], s.runs[m.from&7]&^cards
		if cost -= count * a.covering[m.from&7]; run == 0 {
			cost -= w.footing(id, cards)
			if run = d.bases[id].run; id == 0 {
				empty++
			}
			heads |= head(d.bases[id].beneath, run)
		}
		tops |= run & -run
	}
	switch m.to {
	case inCells:
		cells |= cards
	case atHome:
		wanted ^= cards | cards.Successors()
		cost -= w.away
	default:
		run := s.runs[m.to&7]
		cost += count * a.covering[m.to&7]
		if tops = tops&^run | cards&-cards; run == 0 {
			empty--
			cost += w.footing(0, cards)
		}
	}
	return cost + w.tableCost(cells, tops, heads, wanted, empty)
}
