package spider

import "slices"

// shorten takes the detours out of a line of single runs: it tries each two moves of one card as one, made at the time of
// either, or as none.
func (t *table) shorten(start tableau, line []step) []step {
	end, _ := t.outcome(start, line)
	for i := 0; i < len(line); i++ {
		there := line[i]
		j := i + 1 + slices.IndexFunc(line[i+1:], func(s step) bool { return s.from == there.to && s.rank == there.rank })
		if j == i {
			continue
		}
		direct := []step{{there.from, line[j].to, there.rank}}
		if there.from == line[j].to {
			direct = nil
		}
		before, between, after := line[:i], line[i+1:j], line[j+1:]
		for _, shorter := range [...][]step{slices.Concat(before, direct, between, after), slices.Concat(before, between, direct, after)} {
			if hash, legal := t.outcome(start, shorter); legal && hash == end {
				line, i = shorter, -1
				break
			}
		}
	}
	return line
}

// outcome identifies the position that a line of single runs leads to.
func (t *table) outcome(piles tableau, line []step) (hashes [maxPiles]uint64, legal bool) {
	defer func(runs int) { t.runs = t.runs[:runs] }(len(t.runs))
	for _, s := range line {
		from, to := &t.runs[piles[s.from]], &t.runs[piles[s.to]]
		if s.rank < from.top.Rank() || s.rank > from.head.Rank() || to.top.Rank() != s.rank+1 && (to.runs > 0 || to.down > 0) {
			return hashes, false
		}
		t.play(&piles, s)
	}
	for i, id := range piles[:t.piles] {
		hashes[i] = t.runs[id].hash
	}
	return hashes, true
}
