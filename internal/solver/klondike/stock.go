package klondike

import "math/bits"

// stockIndex counts the cards left that come before an index of deal.stock.
func (s *state) stockIndex(at uint8) int { return bits.OnesCount64(s.stockLeft & (1<<(at&63) - 1)) }

// everyThird has bits 0, 3, 6 and so on.
const everyThird = 0x9249249249249249

// reach returns the stock cards that draws can bring to the top of the waste, as bits by stockIndex.
func (d *deal) reach(s *state) uint64 {
	size := bits.OnesCount64(s.stockLeft)
	if d.turn == 1 {
		return 1<<size - 1
	}
	return reachByThrees(size, s.waste)
}

// reachByThrees is the top of the waste and every third card after it, every third card of a fresh
// pass, and the last card.
func reachByThrees(size int, waste uint8) uint64 {
	all := uint64(1)<<(size&63) - 1
	return (uint64(everyThird)<<(waste&63)>>1 | everyThird>>1 | ^(all >> 1)) & all
}

// draws counts the draws that bring a card within reach to the top of the waste.
func (d *deal) draws(s *state, at uint8) int {
	size, waste, goal := bits.OnesCount64(s.stockLeft), int(s.waste), s.stockIndex(at)+1
	if d.turn == 1 {
		if goal >= waste {
			return goal - waste
		}
		return size - waste + 1 + goal
	}
	if goal >= waste && (goal == size || (goal-waste)%3 == 0) {
		return (goal - waste + 2) / 3
	}
	return (size-waste+2)/3 + 1 + goal/3
}

// nextCopy returns the index in deal.stock of the copy of a stock card that draws come to first.
func (d *deal) nextCopy(s *state, c id) uint8 {
	places := d.places[c&63] & s.stockLeft
	first, last := uint8(bits.TrailingZeros64(places)), uint8(bits.Len64(places)-1)
	if first != last && d.draws(s, last) < d.draws(s, first) {
		return last
	}
	return first
}
