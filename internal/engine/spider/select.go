package spider

import (
	"math"
	"math/bits"
	"slices"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
)

// A candidate is a scored move that has yet to be made.
type candidate struct {
	parent nodeID
	score  int32
	move   move
}

func (b *beam) offer(to *[]candidate, parent nodeID, m move, score int32) {
	*to = append(*to, candidate{parent, score - b.moveCost*int32(b.nodes[parent].moves+1), m})
}

// A ranking hands out candidates best first, but marks each down for those of its family that were
// taken before it. Without that, a beam fills with rearrangements of one position.
type ranking struct {
	queue    search.Queue[ticket]
	families []uint16 // members taken, by a hash of the family
}

// A ticket is a candidate's place in the queue.
type ticket struct {
	index          int32
	cost, markdown int16
}

const (
	scorePerCost = 4   // scores closer than this are ties
	maxCost      = 500 // and so are those this far behind the best
	crowding     = 12  // the markdown for each doubling of a family
)

// start ranks the candidates, of which about width will be taken.
func (r *ranking) start(candidates []candidate, width int) {
	best := int32(math.MinInt32)
	for i := range candidates {
		best = max(best, candidates[i].score)
	}
	r.queue.Reset()
	for i := range candidates {
		cost := min((best-candidates[i].score)/scorePerCost, maxCost)
		r.queue.Push(int(cost), ticket{index: int32(i), cost: int16(cost)})
	}
	size := 8 << bits.Len(uint(width))
	r.families = slices.Grow(r.families[:0], size)[:size]
	clear(r.families)
}

// admit reports whether a ticket's turn has come. If not, it goes back into the queue.
func (r *ranking) admit(t ticket, family uint64) bool {
	taken := &r.families[search.Mix(family)&uint64(len(r.families)-1)]
	if markdown := int16(crowding * bits.Len16(*taken)); markdown > t.markdown {
		t.markdown = markdown
		r.queue.Push(int(t.cost+markdown), t)
		return false
	}
	*taken++
	return true
}

// identify returns a position's key, which ignores the order of the piles, and its family: positions
// with as many breaks in each column have dug equally far, and mostly differ by moves that can be undone.
func (s *store) identify(t *tableau) (key, family uint64) {
	for _, id := range t {
		r := &s.runs[id]
		key += r.hash
		family = family<<6 + uint64(r.breaks)
	}
	return key, family
}

// keep builds the best new positions among the candidates, up to width of them, and adds them to the nodes.
func (b *beam) keep(candidates []candidate, width int, row []card.Card) {
	b.ranking.start(candidates, width)
	kept := 0
	for kept < width {
		t, ok := b.ranking.queue.Pop()
		if !ok {
			break
		}
		c := &candidates[t.index]
		parent, stored := &b.nodes[c.parent], len(b.runs)
		n := node{piles: parent.piles, parent: c.parent, score: c.score, moves: parent.moves + 1, move: c.move, settled: maxColumns}
		b.play(&n.piles, c.move, row)
		key, family := b.identify(&n.piles)
		if b.seen.Has(key) || !b.ranking.admit(t, family) {
			b.runs = b.runs[:stored]
			continue
		}
		b.seen.Add(key)
		if to := c.move.to; c.move != deal && b.runs[n.piles[to]].height > b.runs[parent.piles[to]].height {
			n.settled = to
		}
		b.nodes = append(b.nodes, n)
		kept++
	}
	b.narrowed = b.narrowed || kept == width
	b.meter.Spend(kept, len(candidates))
}
