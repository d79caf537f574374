package clearing

import "fairdeal/card"

// rankCounts has four bits for each rank, and for rank 0, which has no cards.
type rankCounts uint64

func one(rank card.Rank) rankCounts        { return 1 << (4 * rank) }
func (c rankCounts) of(rank card.Rank) int { return int(c >> (4 * rank) & 15) }

const ranks = int(card.King)

// tours says whether, with no stock, some cards can all be played in a row. That is a walk round the circle of ranks which
// visits each as often as it has cards.
type tours struct {
	wrap  bool
	cache [1 << 13]uint64 // a question, and in the lowest bit its answer
}

func (t *tours) load(wrap bool) {
	if t.wrap != wrap {
		*t = tours{wrap: wrap}
	}
}

func (t *tours) exists(counts rankCounts, from card.Rank) bool {
	question := uint64(counts) | uint64(from)<<56
	cached := &t.cache[question*0x9E3779B97F4A7C15>>51]
	if *cached&^1 != question {
		*cached = question
		for end := range ranks {
			if counts.of(card.Rank(end+1)) > 0 && t.endsAt(counts, int(from)-1, end) {
				*cached |= 1
				break
			}
		}
	}
	return *cached&1 != 0
}

// endsAt works out how often a walk between two ranks crosses from each rank to the next. The two crossings at a rank add up
// to twice its visits, but for the walk's ends, and on a circle of odd length that has one solution. By Euler's theorem the
// walk exists if no count is negative and the crossings all hang together.
func (t *tours) endsAt(counts rankCounts, from, end int) bool {
	var degree, crossings [ranks]int
	degree[from]++
	degree[end]--
	alternating := 0
	for r := range ranks {
		degree[r] += 2 * counts.of(card.Rank(r+1))
		alternating = degree[r] - alternating
	}
	last := alternating / 2 // between king and ace
	if last < 0 || last > 0 && !t.wrap {
		return false
	}
	stretches := 0
	for r, before := 0, last; r < ranks; r, before = r+1, crossings[r] {
		if crossings[r] = degree[r] - before; crossings[r] < 0 {
			return false
		} else if crossings[r] > 0 && before == 0 {
			stretches++
		}
	}
	return stretches <= 1
}
