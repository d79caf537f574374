package spider

import (
	"math/bits"

	"fairdeal/card"
)

// expand tries the promising steps from a node. It leaves out those that seldom help: to split a run, unless that makes a longer
// one or bares a host that is wanted; and to choose among spaces.
func (p *Planner) expand(at nodeID) {
	piles := p.nodes[at].piles
	room, wanted := p.roomOf(&piles), uint16(0) // the ranks of the chains' bases
	var heads [16]uint16                        // by rank, the piles with such a card on a host
	for i, id := range piles[:p.piles] {
		if r := &p.runs[id]; r.runs > 0 {
			wanted |= 1 << r.base.Rank()
			for rank := r.top.Rank(); rank < r.base.Rank(); rank++ {
				heads[rank&15] |= 1 << i
			}
		}
	}
	spaces, space := bits.OnesCount16(room.spaces), first(room.spaces)
	for from := range uint8(p.piles) {
		r := p.runs[piles[from]]
		if r.runs == 0 {
			continue
		}
		toHost, toSpace := p.reach(&piles, from, &room, spaces), card.Rank(0)
		if spaces > 0 {
			toSpace = p.reach(&piles, from, &room, spaces-1)
		}
		for c := r.top; c.Rank() <= toHost; c += rankStep {
			rank, whole := c.Rank(), c == r.head
			for hosts := room.hosts[rank&15]; hosts != 0; hosts &= hosts - 1 {
				if host := &p.runs[piles[first(hosts)]]; whole || host.top == c+rankStep && host.head > r.head {
					p.try(at, step{from, first(hosts), rank})
				}
			}
			if rank <= toSpace && (whole && r.footing != onFloor || !whole && (wanted>>rank&1 != 0 || c == r.top && p.mustFill(at))) {
				p.try(at, step{from, space, rank})
			}
			if !whole {
				continue
			} else if r.footing != onHost {
				break
			}
			if r = p.runs[r.below]; rank <= toSpace && room.hosts[rank&15] == 0 {
				p.trySwaps(at, step{from, space, rank}, r, heads[rank&15]&^(1<<from))
			}
			c = r.top - rankStep
		}
	}
}

// mustFill reports whether a node may have too few runs to fill its spaces with, as it must before a deal.
func (p *Planner) mustFill(at nodeID) bool {
	return p.stage > 0 && !p.dealsOverSpaces && p.nodes[at].shown == 0 && p.nodes[at].spaces > 1
}

// trySwaps lets some cards wait in a space while those of another pile take their place on a host of their own suit.
func (p *Planner) trySwaps(at nodeID, aside step, host run, others uint16) {
	for ; others != 0; others &= others - 1 {
		other := first(others)
		r := &p.runs[p.nodes[at].piles[other]]
		if r.chain&bit(host.top-rankStep) == 0 {
			continue
		}
		for r.head.Rank() < aside.rank {
			r = &p.runs[r.below]
		}
		if r.head < host.head {
			p.try(at, aside, step{other, aside.from, aside.rank}, step{aside.to, other, aside.rank})
		}
	}
}
