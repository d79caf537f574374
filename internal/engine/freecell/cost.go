package freecell

import (
	"fairdeal/card"
	"fairdeal/internal/engine/cardset"
)

// lowestCost is where the queues' ranks begin. A cost below it, which is rare, ranks with it.
const lowestCost = -512

func count(cards set) int32 { return int32(cards.Len()) }

// anyOf is 1 if there are any cards, and otherwise 0.
func anyOf(cards set) int32 { return int32(-cards >> 63) }

// anchorCost prices that a base has a run on it.
func (w *weights) anchorCost(b *base) int32 {
	rank, lowest := b.anchor.Lowest().Rank(), b.cards.Lowest().Rank()
	return w.overhang[min(max(rank-lowest+2, 0)/3, 3)] + w.height[min(b.runs-1, 3)] +
		(w.rank*int32(rank)+w.lowest*int32(lowest))/4 +
		w.king*anyOf(b.anchor&cardset.Kings) + w.overHost*count(b.anchor.Hosts()&b.cards)
}

// runCost prices the cards of a run on a base.
func (w *weights) runCost(b *base, run set) int32 {
	if b.cards == 0 {
		return w.lowHead * shortfall(run.Highest().Bit())
	}
	return w.length*count(run) + w.blocked*anyOf(run&b.blocked)
}

// shortfall sums the ranks by which cards fall short of a king, a binary digit at a time.
func shortfall(cards set) int32 {
	const ones, twos, fours, eights = 0x0F0F0F0F0F0F0, 0x00FF00FF00FF0, 0x0000FFFF0000F, 0x00000000FFFFF
	return count(cards&ones) + 2*count(cards&twos) + 4*count(cards&fours) + 8*count(cards&eights)
}

// An appraisal is a state's cost, with what costAfter needs to price each move from it.
type appraisal struct {
	room
	cost     int32 // but for its room
	inBases  set
	wanted   set
	covering [piles]int32 // the cost of a run on each pile, for the cards under it
}

// appraise fills in an appraisal, which must be zero.
func (d *deal) appraise(a *appraisal, s *state) {
	w, wanted := d.weights, s.home.Wanted()
	var cost, blocked int32
	var inBases, onBases set
	for i, run := range &s.runs {
		b := &d.bases[s.bases[i]&63]
		cost += b.cost
		blocked += anyOf(run & b.blocked)
		inBases |= b.cards
		onBases |= run & -set(anyOf(b.cards))
	}
	a.inBases, a.wanted = inBases, wanted
	d.measure(&a.room, s)
	cost += d.cover(a, s, wanted&inBases, w.covering) + d.cover(a, s, wanted.Successors()&inBases, w.next)
	a.cost = cost + w.length*count(onBases) + w.blocked*blocked + w.lowHead*shortfall(a.heads&^a.anchors) +
		w.away*count(cardset.Deck&^s.home) + w.waiting*count(s.cells.Below()&^s.home)
}

// cover prices the runs that lie over some cards of the bases, of which there is at most one for each suit.
func (d *deal) cover(a *appraisal, s *state, cards set, each int32) int32 {
	var runs int32
	for range card.Suits {
		at := d.origins[cards.Lowest()]
		runs += int32(s.bases[at.pile&7]-at.base+1) * anyOf(cards)
		a.covering[at.pile&7] += each * anyOf(cards)
		cards &= cards - 1
	}
	return each * runs
}

func (d *deal) roomCost(cells set, emptyPiles int) int32 {
	return d.weights.room[min(emptyPiles, 2)][d.cells-cells.Len()]
}

// costAfter guesses at the cost of the state that a move leads to, in a fraction of the time that it would
// take to make the move and appraise that.
func (d *deal) costAfter(a *appraisal, s *state, m move) int32 {
	w := d.weights
	carried, lifted := s.cards(m)
	cost, cells, empty := a.cost+w.lift*count(lifted), s.cells&^carried|lifted, a.piles
	if m.from == inCells {
		cost += w.fromCell
	} else {
		b, run := &d.bases[s.bases[m.from&7]&63], s.runs[m.from&7]
		rest := run &^ (carried | lifted)
		switch {
		case rest != 0:
			cost += w.partOfRun
		case b.cards == 0:
			empty++
			cost -= w.lowHead * int32(12-m.head.Rank())
		default:
			rest = b.run
			cost -= b.anchorCost + w.length*count(run) + w.blocked*anyOf(run&b.blocked) + a.covering[m.from&7]
		}
		top := rest & -rest
		guests := top.Guests()
		cost += w.freesWanted*anyOf(top&a.wanted) + w.freesSecond*anyOf((top&a.wanted).Successors()&(a.tops|cells|rest)) +
			w.freesGuest*anyOf(top&a.tops.Guests()) + w.freesCell*count(guests&cells) + w.freesAnchor*anyOf(guests&a.anchors)
	}
	switch {
	case m.to == inCells:
		cells |= carried
		cost += w.toCell + w.cellRank*int32(m.head.Rank())/4 + w.unhosting*anyOf(carried.Guests()&a.anchors)
	case m.to == atHome:
		cost += w.toHome
	case s.runs[m.to&7] == 0:
		empty--
		cost += w.toEmpty + w.lowHead*int32(12-m.head.Rank())
	default:
		b := &d.bases[s.bases[m.to&7]&63]
		cost += w.toHost + w.burying*count(b.cards&a.wanted) + w.length*count(carried)*anyOf(b.cards) +
			w.blocked*(anyOf(carried&b.blocked)&^anyOf(s.runs[m.to&7]&b.blocked))
	}
	return cost + d.roomCost(cells, empty)
}
