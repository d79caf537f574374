package spider

import (
	"math/bits"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// A step carries the top cards of a pile, from one of a rank, to another pile. If they are several runs, it takes several moves,
// by way of other piles that it leaves as they were.
type step struct {
	from, to uint8
	rank     card.Rank
}

// A room is where cards can be put. Both are sets of piles.
type room struct {
	spaces uint16
	hosts  [16]uint16 // by the rank that they take
}

func (t *table) roomOf(piles *tableau) (r room) {
	for i, id := range piles[:t.piles] {
		if pile := &t.runs[id]; pile.runs > 0 {
			r.hosts[(pile.top.Rank()-1)&15] |= 1 << i
		} else if pile.down == 0 {
			r.spaces |= 1 << i
		}
	}
	return r
}

func first(piles uint16) uint8 { return uint8(bits.TrailingZeros16(piles)) }

// reach returns the highest rank from which a pile's top chain can be carried with some spaces to spare. Each space doubles
// the runs that can go at once, and the count starts again wherever a part can wait on a host.
func (t *table) reach(piles *tableau, from uint8, room *room, spare int) card.Rank {
	r, runs := &t.runs[piles[from]], 0
	if r.links == 1 || t.mayFinish(piles, r, room) {
		return r.head.Rank()
	}
	for ; ; r = &t.runs[r.below] {
		if runs++; runs > 1<<spare {
			return r.top.Rank() - 1
		} else if r.footing != onHost {
			return r.head.Rank()
		}
		for rank := r.top.Rank(); rank < r.head.Rank(); rank++ {
			if room.hosts[rank&15] != 0 {
				runs = 1
			}
		}
		if room.hosts[r.head.Rank()&15] != 0 {
			runs = 0
		}
	}
}

// mayFinish reports whether part of a run would leave the table if it waited on some host, and so never come back.
func (t *table) mayFinish(piles *tableau, r *run, room *room) bool {
	for rank := card.Ace; r.top.Rank() == card.Ace && rank <= r.head.Rank(); rank++ {
		for hosts := room.hosts[rank]; hosts != 0; hosts &= hosts - 1 {
			if t.runs[piles[first(hosts)]].head == card.New(card.King, r.top.Suit()) {
				return true
			}
		}
	}
	return false
}

// allows reports whether a step can be made, given that its card is in the top chain of its pile.
func (t *table) allows(piles *tableau, s step) bool {
	room := t.roomOf(piles)
	fits := (room.hosts[s.rank&15]|room.spaces)>>s.to&1 != 0 // it may not, once a run has left the table
	return fits && t.reach(piles, s.from, &room, bits.OnesCount16(room.spaces&^(1<<s.to))) >= s.rank
}

// play makes a step, and reports whether a run has left the table.
func (t *table) play(piles *tableau, s step) (finished bool) {
	top := t.runs[piles[s.from]].top
	source, target := &t.runs[piles[s.from]], &t.runs[piles[s.to]]
	finished = top.Rank() == card.Ace && source.head.Rank() >= s.rank && target.head == card.New(card.King, top.Suit())
	piles[s.from], piles[s.to] = t.carry(piles[s.from], piles[s.to], s.rank)
	return finished
}

// unfold makes a step one run at a time, and appends those steps to some. The room is what there was before it began.
func (t *table) unfold(done []step, piles *tableau, s step, room room) []step {
	var heads []card.Rank // of the runs on the lowest that moves
	for r := &t.runs[piles[s.from]]; r.head.Rank() < s.rank; r = &t.runs[r.below] {
		heads = append(heads, r.head.Rank())
	}
	if heads == nil {
		t.play(piles, s)
		return append(done, s)
	}
	room.spaces &^= 1 << s.to
	aside := room.setAside(s.from, heads)
	room.spaces &^= 1 << aside.to
	for _, part := range [...]step{aside, s, {aside.to, s.to, aside.rank}} {
		done = t.unfold(done, piles, part, room)
	}
	return done
}

// setAside chooses the part of a step's cards that waits elsewhere: whole runs if it can, which takes the fewest moves.
func (r *room) setAside(from uint8, heads []card.Rank) step {
	for _, rank := range heads {
		if r.hosts[rank] != 0 {
			return step{from, first(r.hosts[rank]), rank}
		}
	}
	if most := 1 << bits.OnesCount16(r.spaces); len(heads) < most {
		return step{from, first(r.spaces), heads[max(len(heads)-most/2, 0)]}
	}
	rank := heads[0] + 1
	for r.hosts[rank] == 0 {
		rank++
	}
	return step{from, first(r.hosts[rank]), rank}
}

// moveOf spells a step of one run.
func (t *table) moveOf(piles *tableau, s step) solitaire.Move {
	return solitaire.Run(int(s.from), int(s.to), int(s.rank-t.runs[piles[s.from]].top.Rank())+1)
}
