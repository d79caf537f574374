package tripeaks

import (
	"math/bits"
	"slices"
	"sync"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// boards is the number of ways in which cards can be missing from the peaks.
const boards = 22_932

// A lattice links every board to those with one card fewer. It is the same for every deal.
type lattice struct {
	numbers map[board]uint16 // fuller boards have lower numbers
	edges   [][]edge
}

type edge struct {
	to   uint16
	slot uint8
}

var allBoards = sync.OnceValue(func() *lattice {
	const full board = 1<<classic.Slots - 1
	l := &lattice{numbers: map[board]uint16{full: 0}}
	var edges []edge
	for queue := []board{full}; len(queue) > 0; queue = queue[1:] {
		first := len(edges)
		for free := queue[0].free(); free != 0; free &= free - 1 {
			slot := bits.TrailingZeros32(uint32(free))
			next := queue[0] &^ (1 << slot)
			if _, known := l.numbers[next]; !known {
				l.numbers[next] = uint16(len(l.numbers))
				queue = append(queue, next)
			}
			edges = append(edges, edge{l.numbers[next], uint8(slot)})
		}
		l.edges = append(l.edges, edges[first:])
	}
	return l
})

// arrivals holds the fewest draws that reach one board: for each rank on the waste, and at anyRank
// the least of those.
type arrivals [16]uint8

const anyRank = 0

var unreached = arrivals(slices.Repeat([]uint8{never}, len(arrivals{})))

// toPlay returns the fewest draws after which a card of a rank can be played from the board.
func (d *deal) toPlay(from *arrivals, rank card.Rank) uint8 {
	near := &neighbours[rank&15]
	return least(least(from[near[0]&15], from[near[1]&15]), d.wait[from[anyRank]][rank])
}

// least is min without a branch: the sweep's comparisons are coin tosses, which no processor predicts.
func least(a, b uint8) uint8 {
	excess := int32(a) - int32(b)
	return b + uint8(excess&(excess>>31))
}

// sweep finds the fewest draws that reach every board, fuller ones first. It leaves nothing out, so
// its verdict on a win in fewer than toBeat draws is final; and as every win plays the same cards, its line is
// a shortest one.
func (e *engine) sweep(start board, shown card.Rank, toBeat uint8, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	l := allBoards()
	for i := range e.earliest {
		e.earliest[i] = unreached
	}
	first := l.numbers[start]
	e.earliest[first][anyRank], e.earliest[first][shown] = 0, 0
	const batch = 256 // boards between charges to the meter
	for low := int(first); low < boards; low += batch {
		if !meter.Spend(e.extend(l, low, min(low+batch, boards), toBeat)) {
			return search.Inconclusive, nil
		}
	}
	if e.earliest[boards-1][anyRank] >= toBeat {
		return search.Unwinnable, nil
	}
	return search.Winnable, writeOut(e.retrace(start))
}

// extend plays each free card of the boards from low up to high, and counts the boards and the cards. It
// passes over any that has taken toBeat draws already.
func (e *engine) extend(l *lattice, low, high int, toBeat uint8) (states, moves int) {
	for number, edges := range l.edges[low:high] {
		from := &e.earliest[low+number]
		if from[anyRank] >= toBeat {
			continue
		}
		states, moves = states+1, moves+len(edges)
		for _, step := range edges {
			rank, to := e.ranks[step.slot]&15, &e.earliest[step.to]
			drawn := e.toPlay(from, rank)
			to[rank], to[anyRank] = least(to[rank], drawn), least(to[anyRank], drawn)
		}
	}
	return states, moves
}

// retrace puts the cards back one by one, along a way that the sweep found earliest.
func (e *engine) retrace(start board) []search.Arrival {
	var path []search.Arrival
	shown := card.Rank(anyRank)
	for b := board(0); b != start; {
		drawn := e.earliest[allBoards().numbers[b]][shown]
		slot, from := e.lastPlayed(b, start, shown, drawn)
		path = append(path, search.Arrival{Time: drawn, Move: uint8(slot)})
		b, shown = b|1<<slot, anyRank
		for _, rank := range neighbours[e.ranks[slot]] {
			if from[rank] == drawn {
				shown = rank
			}
		}
	}
	path = append(path, search.Arrival{})
	slices.Reverse(path)
	return path
}

// lastPlayed finds a slot whose card gave the board, with that rank shown after that many draws.
func (e *engine) lastPlayed(b, start board, shown card.Rank, drawn uint8) (slot int, from *arrivals) {
	for gone := start &^ b; ; gone &= gone - 1 {
		slot = bits.TrailingZeros32(uint32(gone))
		number, possible := allBoards().numbers[b|1<<slot]
		from = &e.earliest[number]
		if rank := e.ranks[slot]; possible && from[anyRank] != never &&
			(shown == anyRank || shown == rank) && e.toPlay(from, rank) == drawn {
			return slot, from
		}
	}
}
