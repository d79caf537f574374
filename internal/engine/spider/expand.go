package spider

import (
	"math/bits"

	"fairdeal/card"
)

// A survey holds the outlooks of a position's piles, so that a move is scored from the two piles that
// it changes, without building the position.
type survey struct {
	piles [maxColumns]outlook
	// before[i] merges the piles left of column i, and after[i] those from column i on.
	before, after [maxColumns + 1]outlook
}

func (v *survey) sum() {
	for i := range maxColumns {
		v.before[i+1].merge(&v.before[i], &v.piles[i])
		j := maxColumns - 1 - i
		v.after[j].merge(&v.after[j+1], &v.piles[j])
	}
}

// without sets o to the outlook of all piles but two.
func (v *survey) without(o *outlook, a, b int) {
	a, b = min(a, b), max(a, b)
	o.merge(&v.before[a], &v.after[b+1])
	for i := a + 1; i < b; i++ {
		o.merge(o, &v.piles[i])
	}
}

// expand offers the promising moves of a node. It leaves out those that seldom help: splitting a run
// except to make a longer one, choosing among empty piles, and moving again the run that just moved.
func (b *beam) expand(id nodeID, st *stage) {
	n := &b.nodes[id]
	var byTop [card.King + 2]uint16 // sets of columns; an empty pile has rank 0
	for column, pile := range n.piles[:b.columns] {
		r := &b.runs[pile]
		st.look(&b.survey.piles[column], r, column)
		byTop[r.top.Rank()] |= 1 << column
	}
	b.survey.sum()
	firstEmpty := byTop[0] & -byTop[0]
	for from, pile := range n.piles[:b.columns] {
		source := b.runs[pile]
		if source.height == 0 || n.settled == uint8(from) {
			continue
		}
		targets := byTop[source.head.Rank()+1]
		if source.height > 1 {
			targets |= firstEmpty
		}
		b.offerMoves(id, st, from, source.length(), targets)
		for count := 1; count < source.length(); count++ {
			wanted := source.top + card.Card(count*rankStep)
			for targets := byTop[wanted.Rank()]; targets != 0; targets &= targets - 1 {
				if r := &b.runs[n.piles[bits.TrailingZeros16(targets)]]; r.top == wanted && r.head > source.head {
					b.offerMoves(id, st, from, count, targets&-targets)
				}
			}
		}
	}
}

// offerMoves scores moving count cards from one column to each of a set.
func (b *beam) offerMoves(id nodeID, st *stage, from, count int, targets uint16) {
	if targets == 0 {
		return
	}
	n, stored := &b.nodes[id], len(b.runs)
	var source, target, all outlook
	var landed run
	st.look(&source, &b.runs[b.take(n.piles[from], count)], from)
	b.runs = b.runs[:stored]
	for ; targets != 0; targets &= targets - 1 {
		to := bits.TrailingZeros16(targets)
		b.land(&landed, n.piles[from], n.piles[to], count)
		st.look(&target, &landed, to)
		b.survey.without(&all, from, to)
		all.merge(&all, &source)
		all.merge(&all, &target)
		b.offer(&b.children, id, move{uint8(from), uint8(to), uint8(count)}, st.total(&all))
	}
}

// offerDeal offers a node's deal or, while that is illegal, the ways to fill its first empty pile. Both
// are scored as the table will look after the deal.
func (b *beam) offerDeal(id nodeID, st, next *stage) {
	n := &b.nodes[id]
	lookDealt := func(o *outlook, pile pileID, column int) {
		dealt := b.runs[pile]
		if column < len(st.row) {
			b.put(&dealt, pile, st.row[column], st.row[column])
		}
		next.look(o, &dealt, column)
	}
	for column, pile := range n.piles[:b.columns] {
		lookDealt(&b.survey.piles[column], pile, column)
	}
	b.survey.sum()
	to := b.firstEmpty(&n.piles)
	if to < 0 || b.dealsOverSpaces {
		b.offer(&b.deals, id, deal, next.total(&b.survey.after[0]))
		return
	}
	for from, pile := range n.piles[:b.columns] {
		count := b.runs[pile].length()
		if b.runs[pile].height <= 1 {
			if count == 1 {
				continue // that would leave as many piles empty
			}
			count = 1
		}
		m, piles, stored := move{uint8(from), uint8(to), uint8(count)}, n.piles, len(b.runs)
		b.play(&piles, m, nil)
		var changed, all outlook
		b.survey.without(&all, from, to)
		for _, column := range [...]int{from, to} {
			lookDealt(&changed, piles[column], column)
			all.merge(&all, &changed)
		}
		b.runs = b.runs[:stored]
		b.offer(&b.children, id, m, next.total(&all))
	}
}
