package building

import (
	"slices"

	"fairdeal/solitaire"
)

// An arrangement asks whether some loose cards can all have a place at once.
type arrangement struct {
	loose     set // each needs a host, a space or a cell
	anchors   set // hosts that need no place
	spare     set // hosts that need a place only if they are used
	uncovered set // loose cards that must not be built on
	spaces    int
}

// room answers that by counting, since twins are alike as hosts and as guests. A count of twins is written in unary, in
// their own lanes: then the lesser of two counts is their AND, and a chain of guests runs straight down one lane.
type room struct {
	twins, cells int
	space        solitaire.Space
	// cycle holds the highest cards if they may lie on the lowest. They are then taken to have hosts, which loses no win.
	cycle set
}

func (r *room) load(rules *rules) {
	r.twins, r.cells, r.space = rules.lanes(), rules.FreeCells, rules.Space
	if r.cycle = kings; sketchNeedsCycle.holds(rules.hosts[faces-1]&0xf == 0) {
		r.cycle = 0
	}
}

const evenLanes = lane0 | lane0<<2

// add sums two counts, up to the number of twins.
func (r *room) add(a, b set) set {
	switch r.twins {
	case 1:
		return a | b
	case 2:
		return a | b | a&b&evenLanes<<1
	}
	return a | b | b<<1&(a&lane0*14) | b<<2&(a>>1&lane0*12) | b<<3&(a>>2&lane0*8)
}

// unary moves each rank's cards to the lowest lanes of their twins.
func (r *room) unary(s set) set {
	if r.twins == 1 {
		return s
	}
	either, both := (s|s>>1)&evenLanes, s&(s>>1)&evenLanes
	if r.twins == 2 {
		return either | both<<1
	}
	a, b, c, d := either&lane0, both&lane0, either>>2&lane0, both>>2&lane0
	return a | c | (b|d|a&c)<<1 | (b&c|a&d)<<2 | (b&d)<<3
}

// fits also counts the cards that have no host.
func (r *room) fits(a *arrangement) (unhosted int, ok bool) {
	needed, anchors := r.unary(a.loose), r.unary(a.anchors)
	carriers := r.unary((a.loose | a.spare) &^ a.uncovered)
	// These lack a host even if every card is laid.
	homeless, spaces := needed&^(r.add(anchors, carriers)>>4|r.cycle), a.spaces
	switch r.space {
	case solitaire.NoCard:
		spaces = 0
	case solitaire.KingOnly:
		spaces = min(spaces, (homeless & kings).size())
	}
	if unhosted = homeless.size(); unhosted > spaces+r.cells || r.cells == 0 && a.spare == 0 {
		return unhosted, unhosted <= spaces+r.cells
	}

	// First without the spaces and the cells: lay all that the anchors can take, and then all that those can.
	laid := anchors>>4 | r.cycle
	for before := set(0); laid != before; {
		before, laid = laid, r.add(anchors, laid&carriers)>>4|r.cycle
	}
	unplaced := needed &^ laid
	unhosted = unplaced.size()
	excess := unhosted - r.cells
	if excess <= 0 || a.spaces == 0 || r.space == solitaire.NoCard {
		return unhosted, excess <= 0
	}

	// A space takes one chain of the cards that are left. The chains are nested, so the longest are the best.
	cards := r.unary(r.unary(a.loose|a.spare) &^ laid)
	unplaced, carriers = r.unary(unplaced), r.unary(carriers&^laid)
	linked := cards & (carriers >> 4)
	heads := cards &^ linked
	if r.space == solitaire.KingOnly {
		heads &= kings
	}
	var buffer [faces]uint8
	gains := buffer[:0]
	for ; heads != 0; heads = heads.rest() {
		chain := heads & -heads
		for link := chain >> 4; link&linked != 0; link >>= 4 {
			chain |= link
		}
		if gain := (chain & unplaced).size(); gain > 0 {
			gains = append(gains, uint8(gain))
		}
	}
	if len(gains) > a.spaces {
		if r.cells == 0 {
			return unhosted, false
		}
		slices.Sort(gains)
		gains = gains[len(gains)-a.spaces:]
	}
	for _, gain := range gains {
		excess -= int(gain)
	}
	return unhosted, excess <= 0
}

// spread adds each card's twins to a set.
func (r *room) spread(s set) set {
	s = r.unary(s)
	switch r.twins {
	case 2:
		return s & evenLanes * 3
	case 4:
		return s & lane0 * 15
	}
	return s
}
