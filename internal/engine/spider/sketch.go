package spider

import "fairdeal/internal/engine/search"

const (
	everySuit = 1<<rankStep - 1
	aces      = everySuit << rankStep
	kings     = everySuit << (rankStep * fullRun)
)

// A sketch is a position with no stock, less the moves that can be undone. Those are most of Spider: a run that
// lies on a card of the next rank may cross to any other such card, and back.
//
// So a sketch keeps of each pile only the runs that have not been lifted from their first place, and pools the rest.
// It knows which cards are in the pool, and how many of each rank are bare, but not which lies on which. It
// assumes whatever suits the move in hand. Real play can do no more, so a position whose sketch is lost is lost.
type sketch struct {
	piles   tableau
	hosts   uint64            // the cards of the pool and of the top runs: any of them might carry another
	guests  uint64            // those of them that might lie on any host of the next rank: all but the heads of the top runs
	spare   [fullRun + 2]int8 // by rank, hosts less guests of the rank below; if negative, so many lie on the table
	bare    uint64            // all cards of the ranks with a host to spare
	spaces  int8              // piles dug to the table, less those that a guest must stand on
	cleared int8              // piles dug to the table
	sum     uint64            // a hash of piles and spare
}

// count adds a bare host of some rank, or with -1 a guest for one.
func (k *sketch) count(rank int, change int8) {
	before := k.spare[rank]
	k.spare[rank] += change
	k.spaces += min(before+change, 0) - min(before, 0)
	k.sum += uint64(change) * rankHashes[rank]
	if k.bare |= everySuit << (rank * rankStep & 63); before+change <= 0 {
		k.bare &^= everySuit << (rank * rankStep & 63)
	}
}

var rankHashes = func() (hashes [fullRun + 2]uint64) {
	for rank := range hashes {
		hashes[rank] = search.Mix(uint64(rank + 1))
	}
	return hashes
}()

// heads returns the cards that might head a run in one suit, down to one of some cards.
func (k *sketch) heads(ends uint64) uint64 {
	links := k.hosts & (k.guests << rankStep)
	ends &= k.hosts
	for step := rankStep; step < 64; step *= 2 {
		ends |= links & (ends << step)
		links &= links << step
	}
	return ends
}

// movable returns the cards that might leave their place: those that head a run which nothing covers and which has
// somewhere to go, and the kings that head a finished one.
func (k *sketch) movable() (cards, finished uint64) {
	finished = k.heads(aces) & kings
	spaces := k.spaces
	if finished&k.guests != 0 {
		spaces -= k.spare[fullRun+1] // every king that stood on the table may have gone with its run
	}
	uncovered, welcome := k.heads(k.bare|aces), k.bare>>rankStep // nothing lies on an ace
	switch spaces {
	case 0:
		return uncovered & welcome, finished
	case 1: // it can take the run, or what covers the run, or what covers a host; but only one of them
		return uncovered | welcome, finished
	}
	return k.hosts, finished
}

// A relaxation searches sketches, and remembers their verdicts.
type relaxation struct {
	*store
	meter   *search.Meter
	won     search.Table[bool]
	counted int
}

// sketchesPerState is how many sketches the meter counts as a state, since they take about as long.
const sketchesPerState = 4

func (r *relaxation) begin(s *store, meter *search.Meter) {
	r.store, r.meter, r.counted = s, meter, 0
	r.won.Reset()
}

// charge counts a new sketch, and reports whether the search may go on.
func (r *relaxation) charge() bool {
	r.counted++
	return r.counted%sketchesPerState != 0 || r.meter.Spend(1, 4*sketchesPerState) && r.meter.Fits(2*r.won.Bytes())
}

// lost reports whether a position with no stock is certainly lost.
func (r *relaxation) lost(t *tableau) bool {
	var k sketch
	for column, pile := range t[:r.columns] {
		r.uncover(&k, column, pile)
	}
	return !r.wins(&k)
}

// uncover makes a run the top one of its column.
func (r *relaxation) uncover(k *sketch, column int, pile pileID) {
	top := &r.runs[pile]
	k.piles[column] = pile
	k.sum += top.hash
	if top.height == 0 {
		k.cleared++
		k.spaces++
		return
	}
	cards := runOf(top.head, top.top)
	k.hosts |= cards
	k.guests |= cards &^ bit(top.head)
	k.count(int(top.top.Rank()), 1)
}

// lift moves the top run of a pile into the pool.
func (r *relaxation) lift(k *sketch, column int) {
	top := &r.runs[k.piles[column]]
	k.sum -= top.hash
	k.guests |= bit(top.head)
	k.count(int(top.head.Rank())+1, -1)
	r.uncover(k, column, top.below)
}

// settle makes the lifts that cannot hurt, and returns the cards that are then movable. A run that lies on the next
// rank bares a host for the one that it takes, and in the pool it may still be where it was. A finished run takes none.
func (r *relaxation) settle(k *sketch) uint64 {
	for {
		movable, finished := k.movable()
		before := k.sum
		for column, pile := range &k.piles {
			if top := &r.runs[pile]; top.links > 1 && movable&bit(top.head) != 0 || finished&bit(top.head) != 0 {
				r.lift(k, column)
			}
		}
		if k.sum == before {
			return movable
		}
	}
}

// wins reports whether every pile of a sketch can be dug to the table. Once the budget is spent it says so of any
// sketch, which proves nothing.
func (r *relaxation) wins(k *sketch) bool {
	movable := r.settle(k)
	if int(k.cleared) == r.columns {
		return true
	}
	key := search.Mix(search.Mix(k.hosts)+k.guests) + k.sum
	if won, isNew := r.won.Entry(key); !isNew {
		return *won
	}
	won := !r.charge()
	for column := 0; column < r.columns && !won; column++ {
		if top := &r.runs[k.piles[column]]; top.height > 0 && movable&bit(top.head) != 0 {
			next := *k
			r.lift(&next, column)
			won = r.wins(&next)
		}
	}
	if won {
		known, _ := r.won.Entry(key)
		*known = true
	}
	return won
}
