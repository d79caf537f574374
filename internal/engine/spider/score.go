package spider

import (
	"math/bits"

	"fairdeal/card"
)

// clubs is the set of one suit's cards; shifted by a suit, it is that suit's.
const clubs uint64 = 0x1111_1111_1111_1111

func bit(c card.Card) uint64 { return 1 << (c & 63) }

func count(set uint64, most int) int { return min(bits.OnesCount64(set), most) }

// ranksOf moves every card of a set to the club of its rank.
func ranksOf(cards uint64) uint64 {
	cards |= cards >> 2
	return (cards | cards>>1) & clubs
}

func (r *run) footing() int {
	switch {
	case r.links > 1:
		return onChain
	case r.height > 1:
		return onBreak
	}
	return onTable
}

// linkScore scores the run r for lying on the pile below.
func (w *linkWeights) linkScore(r, below *run) (score int32) {
	footing, rank := r.footing(), r.head.Rank()
	homes := below.cards >> ((rank + 1) * rankStep & 63) & (1<<card.Suits - 1)
	kin := below.cards>>((r.top-rankStep)&63)&1 | below.cards>>((r.head+rankStep)&63)&1<<1
	own := r.chain & (2*bit(r.head) - 1)
	score += term(&w.Head[footing][rank])
	score += term(&w.Length[footing][r.length()])
	score += term(&w.Homes[footing][bits.OnesCount64(homes)])
	score += term(&w.Kin[footing][kin])
	score += term(&w.Repeats[footing][count(own&below.cards, 5)])
	if footing == onBreak {
		score += term(&w.Gap[12+rank-r.under.Rank()])
	}
	if rank == card.King {
		score += term(&w.King[min(below.height, 9)])
	}
	return score
}

// A stage is the part of a game between two deals.
type stage struct {
	weights *stageWeights
	row     []card.Card // the next deal; empty in the last stage
	// escape is how well each card of the row fits on the others, and so how soon it can leave again.
	escape [maxColumns]uint8
	// meets is the index into stageWeights.Meets, by column and top card.
	meets [maxColumns][64]uint8
}

func (st *stage) prepare(w *stageWeights, next []card.Card) {
	*st = stage{weights: w, row: next}
	var row uint64
	for _, c := range st.row {
		row |= bit(c)
	}
	for column, c := range st.row {
		st.escape[column] = fit(row, c+rankStep)
		if c.Rank() == card.King {
			st.escape[column] = fitsNothing
		}
		for top := card.New(card.Ace, card.Clubs); top.Rank() <= card.King; top++ {
			meets := fit(bit(c), top-rankStep)
			if other := fit(row, top-rankStep); meets == misfit && other != misfit {
				meets = fitsSuit + other
			}
			st.meets[column][top] = meets
		}
	}
}

// fit says how close a set comes to holding the wanted card.
func fit(cards uint64, wanted card.Card) uint8 {
	switch {
	case cards&bit(wanted) != 0:
		return fitsSuit
	case ranksOf(cards)&ranksOf(bit(wanted)) != 0:
		return fitsRank
	}
	return misfit
}

// An outlook is what one pile, or several together, add to a position's score.
type outlook struct {
	score, empty int32
	// Sets of cards. A run wants the card that its head would join.
	tops, wants           uint64
	chains                uint64
	chainTops, chainWants uint64
	// ranks holds four sets of ranks, in the places of the four suits.
	ranks uint64
}

// The sets in outlook.ranks.
const (
	wantedToClear   = iota // by a run that is alone in its pile
	wantedToShift          // by the base of a chain of several runs
	wantedToUnblock        // by a run on a break
	underTopRun
)

// merge sets o to the outlook of two groups of piles together.
func (o *outlook) merge(a, b *outlook) {
	o.score, o.empty = a.score+b.score, a.empty+b.empty
	o.tops, o.wants, o.chains = a.tops|b.tops, a.wants|b.wants, a.chains|b.chains
	o.chainTops, o.chainWants, o.ranks = a.chainTops|b.chainTops, a.chainWants|b.chainWants, a.ranks|b.ranks
}

// look sets o to the outlook of the pile r in a column.
func (st *stage) look(o *outlook, r *run, column int) {
	w, escape, score := st.weights, st.escape[column], r.score
	if r.height == 0 {
		score += term(&w.Covered[escape][0])
		*o = outlook{score: score, empty: 1}
		return
	}
	score += term(&w.Height[min(r.height, 13)])
	score += term(&w.Breaks[r.onKing][min(r.breaks, 9)])
	score += term(&w.Links[min(r.breaks, 1)][min(r.links, 4)])
	score += term(&w.Top[r.top.Rank()])
	score += term(&w.Covered[escape][min(r.breaks+1, 4)])
	score += term(&w.Meets[escape][st.meets[column][r.top&63]])
	o.score, o.empty = score, 0
	o.tops, o.wants, o.chains = bit(r.top), bit(r.head+rankStep), r.chain
	o.chainTops, o.chainWants = r.chain&^(r.chain<<rankStep), r.chain<<rankStep&^r.chain
	base := card.Card(bits.Len64(r.chain) - 1)
	o.ranks = bit(card.New(base.Rank()+1, card.Suit(r.footing()))) | bit(card.New(r.under.Rank(), underTopRun))
}

// total returns the score of a position from the outlook of all its piles.
func (st *stage) total(o *outlook) int32 {
	w, score, spare := st.weights, o.score, min(o.empty, 2)
	tops := ranksOf(o.tops)
	toClear, toUnblock := o.ranks>>wantedToClear&clubs, o.ranks>>wantedToUnblock&clubs
	bestSuit := max(bits.OnesCount64(o.chains&clubs), bits.OnesCount64(o.chains>>1&clubs),
		bits.OnesCount64(o.chains>>2&clubs), bits.OnesCount64(o.chains>>3&clubs))
	score += term(&w.Empty[min(o.empty, 4)])
	score += term(&w.TopRanks[bits.OnesCount64(tops)])
	score += term(&w.ChainRanks[bits.OnesCount64(ranksOf(o.chains))])
	score += term(&w.BestSuit[bestSuit])
	score += term(&w.Joins[spare][count(o.wants&o.tops, 3)])
	score += term(&w.ChainJoins[spare][count(o.chainWants&o.chainTops, 6)])
	score += term(&w.Unblocks[spare][count(toUnblock&tops, 3)])
	score += term(&w.Clears[spare][count(toClear&tops, 2)])
	score += term(&w.Follows[spare][count((toClear|toUnblock)&^tops&(o.ranks>>underTopRun), 3)])
	score += term(&w.Shifts[spare][count(o.ranks>>wantedToShift&tops, 2)])
	return score
}

// score scores a position from scratch.
func (st *stage) score(s *store, t *tableau) int32 {
	var all, one outlook
	for column, pile := range t[:s.columns] {
		st.look(&one, &s.runs[pile], column)
		all.merge(&all, &one)
	}
	return st.total(&all)
}
