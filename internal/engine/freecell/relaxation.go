package freecell

import (
	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/search"
)

// A sketch is a state less the places of its loose cards: all but those at home, those in the bases, and the
// anchors. Its anchors tell what its bases are.
type sketch struct{ anchors, loose, home set }

// A relaxation decides an easier game, on sketches. In it the loose cards can go from any arrangement that fits
// the cells and piles to any other, without the room that the moves between would take. A real move either
// rearranges them, or is a step of this game from an arrangement that fits, so a state whose sketch is lost is
// lost, with any number of cells. No step can be undone, so the search needs no care for cycles.
type relaxation struct {
	*deal
	meter *search.Meter
	wins  search.Table[bool]
}

func (r *relaxation) reset(d *deal, meter *search.Meter) {
	r.deal, r.meter = d, meter
	r.wins.Reset()
}

// mayWin is false only if the sketch is lost. It gives up once the meter is exhausted, or its table does not fit
// beside those that take otherBytes.
func (r *relaxation) mayWin(k sketch, otherBytes int) bool {
	k = r.withoutIdleCards(k)
	if k.anchors == 0 {
		return true
	}
	key := search.Mix(uint64(k.anchors)) ^ uint64(k.home)
	wins, isNew := r.wins.Entry(key)
	if !isNew {
		return *wins
	}
	var steps steps
	r.list(&steps, k)
	may := !r.meter.Spend(1, steps.count) || !r.meter.Fits(otherBytes+r.wins.Bytes())
	for i := 0; i < steps.count && !may; i++ {
		may = r.mayWin(steps.sketches[i], otherBytes)
	}
	if may {
		wins, _ = r.wins.Entry(key)
		*wins = true
	}
	return may
}

// withoutIdleCards sends home the wanted cards that nothing can lie on any more. Any arrangement fits as well
// without them.
func (r *relaxation) withoutIdleCards(k sketch) sketch {
	for {
		idle := k.home.Wanted() & guestless(k.home) & (k.anchors | k.loose)
		if idle == 0 {
			return k
		}
		k = r.without(k, idle.Lowest())
		k.home |= idle & -idle
	}
}

// without takes a card away. If it is an anchor, that frees the run beneath.
func (r *relaxation) without(k sketch, c cardset.ID) sketch {
	if k.anchors.Has(c) {
		b := &r.bases[r.origins[c].on]
		next := r.bases[b.beneath].anchor
		k.anchors ^= c.Bit() | next
		k.loose |= b.run &^ next
	}
	k.loose &^= c.Bit()
	return k
}

// steps holds the sketches that one leads to, the most promising first.
type steps struct {
	sketches [piles + 4]sketch
	costs    [piles + 4]int
	count    int
}

// list finds the steps of a sketch: a card goes home, or an anchor leaves its base. Either needs an arrangement
// in which nothing lies on that card.
func (r *relaxation) list(s *steps, k sketch) {
	bare := piles - k.anchors.Len()
	for cards := k.home.Wanted() & (k.anchors | k.loose); cards != 0; cards &= cards - 1 {
		if c := cards & -cards; cellsNeeded(k.anchors&^c, k.loose&^c, c&k.loose, bare) <= r.cells {
			next := r.without(k, c.Lowest())
			next.home |= c
			s.add(next)
		}
	}
	for cards := k.anchors; cards != 0; cards &= cards - 1 {
		if c := cards & -cards; cellsNeeded(k.anchors&^c, k.loose, c, bare) <= r.cells {
			next := r.without(k, c.Lowest())
			next.loose |= c
			s.add(next)
		}
	}
}

func (s *steps) add(k sketch) {
	nearHome := k.home | k.home.Wanted()&(k.anchors|k.loose)
	cost := 2*cellsNeeded(k.anchors, k.loose, 0, piles-k.anchors.Len()) + 3*k.anchors.Len() - nearHome.Len()
	i := s.count
	for ; i > 0 && s.costs[i-1] > cost; i-- {
		s.sketches[i], s.costs[i] = s.sketches[i-1], s.costs[i-1]
	}
	s.sketches[i], s.costs[i] = k, cost
	s.count++
}

// cellsNeeded is the fewest cells in which the loose cards fit, and one more card, if any, that must be left
// uncovered. Twins are alike here, so it works on counts by class.
func cellsNeeded(anchors, loose, uncovered set, barePiles int) int {
	// A card can lie on an anchor, or on a loose card that has such a place itself.
	anchors, loose = anchors.Counted(), loose.Counted()
	placed := loose
	places := plus(anchors, placed) >> 4
	for ; placed&^places != 0; places = plus(anchors, placed) >> 4 {
		placed &= places
	}
	hosts := (loose &^ placed).Counted()
	left := hosts
	if places&^placed&uncovered.Classes() == 0 {
		left = plus(hosts, uncovered.Counted())
	}
	// Those that are left form runs, and each bare pile takes one of the longest. Each round counts the runs
	// that are a card longer.
	cells := left.Len()
	for runs := left &^ (hosts >> 4); runs != 0 && barePiles > 0; runs = runs & hosts >> 4 & left {
		cells -= min(barePiles, runs.Len())
	}
	return cells
}

// plus adds two counts by class.
func plus(a, b set) set { return a | b | a&b&cardset.FirstTwins<<1 }
