package pyramid

import (
	"fairdeal/card"
	"fairdeal/internal/engine/search"
)

// relaxed decides an easier game, in which every card of the talon is playable at all times. Any real win, in
// any number of passes, is a win there too, so a state that loses it is lost.
//
// All that matters there is that the talon may have too few partners. If the slots hold three fives and the
// talon one eight, then two of the fives must pair with eights in the slots. So the game is to make each
// rank's quota of such pairs, while any free card that a quota can spare may go alone.
type relaxed struct {
	*deal
	wins   search.Table[bool]
	states int // since they were last charged
}

// quotas holds four bits for each rank from ace to six, which serve its partner too.
type quotas uint32

func quotaShift(rank card.Rank) card.Rank { return 4 * min(rank, card.King-rank) & 31 }

func (q quotas) of(rank card.Rank) int { return int(q >> quotaShift(rank) & 15) }

func (r *relaxed) reset(d *deal) {
	r.deal, r.states = d, 0
	r.wins.Reset()
}

// charge spends the states that the easier game has taken, and others.
func (r *relaxed) charge(meter *search.Meter, others int) bool {
	states := r.states + others
	r.states = 0
	return meter.Spend(states, states+1)
}

// canWin reports whether the easier game can be won with these cards.
func (r *relaxed) canWin(c cards) bool {
	var q quotas
	spare := r.ofRank[card.King]
	for rank := card.Ace; rank <= card.King/2; rank++ {
		low, high := c&r.ofRank[rank], c&r.ofRank[card.King-rank]
		short := max((low&pyramid).count()-(high&^pyramid).count(), (high&pyramid).count()-(low&^pyramid).count())
		if q |= quotas(max(short, 0)) << quotaShift(rank); short <= 0 {
			spare |= r.ofRank[rank] | r.ofRank[card.King-rank]
		}
	}
	return r.canMeet(q, c&pyramid, spare)
}

// canMeet reports whether the slots can meet the quotas. The spare cards are those of ranks that have none.
func (r *relaxed) canMeet(q quotas, slots, spare cards) bool {
	if q == 0 {
		return true
	}
	free := slots.free()
	for ; free&spare != 0; free = slots.free() {
		slots &^= free & spare
	}
	key := uint64(q)<<firstTalon | uint64(slots)
	wins, isNew := r.wins.Entry(key)
	if !isNew {
		return *wins
	}
	if r.states++; !r.tryMoves(q, slots, free, spare) {
		return false
	}
	wins, _ = r.wins.Entry(key)
	*wins = true
	return true
}

func (r *relaxed) tryMoves(q quotas, slots, free, spare cards) bool {
	for rest := free; rest != 0; rest &= rest - 1 {
		rank, spare := r.ranks[rest.first()&63], spare
		if q.of(rank) == 1 {
			spare |= r.ofRank[rank] | r.ofRank[card.King-rank]
		}
		for partners := rest & r.ofRank[card.King-rank]; partners != 0; partners &= partners - 1 {
			if r.canMeet(q-1<<quotaShift(rank), slots&^(rest&-rest|partners&-partners), spare) {
				return true
			}
		}
	}
	for rest := free; rest != 0; rest &= rest - 1 {
		rank := r.ranks[rest.first()&63]
		if (slots&r.ofRank[rank]).count() > q.of(rank) && r.canMeet(q, slots&^(rest&-rest), spare) {
			return true
		}
	}
	return false
}

// stranded returns cards of the waste that no slot can have for a partner, so that the easier game can do
// without them. Only the last pass has any, whichever that is: there a card comes back only if all those on it
// go, and those that do not cancel each other need a partner apiece from the slots or the stock. The talon must
// hold no king.
func (d *deal) stranded(t table) (stranded cards) {
	if t.now.pass()+1 < d.passes {
		return 0
	}
	waste := t.waste()
	var unpaired uint64 // a stack of ranks, four bits each
	var taken [16]int   // partners, by the rank that takes them
	lacks := func(rank card.Rank) bool { return taken[rank] > (t.left &^ waste & d.ofRank[card.King-rank]).count() }
	for rest, lacking := waste, 0; rest != 0; rest &= before(rest.end() - 1) {
		if lacking > 0 {
			stranded |= only(rest.end() - 1)
		}
		if rank, above := d.ranks[rest.end()-1], card.Rank(unpaired&15); rank+above == card.King {
			if lacks(above) {
				lacking--
			}
			unpaired >>= 4
			taken[above]--
		} else {
			unpaired = unpaired<<4 | uint64(rank)
			if taken[rank]++; lacks(rank) {
				lacking++
			}
		}
	}
	return stranded
}
