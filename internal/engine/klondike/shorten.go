package klondike

import (
	"cmp"
	"slices"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

const (
	// plainStates is the effort spent on a win without returns when the beam finds none.
	plainStates = 30_000
	// winsWritten is how many of the beam's wins are spelt out, to find one with few crossings.
	winsWritten = 32
	// maxBorrowed is how many waypoints into a known line the beam may start, and still count as having succeeded.
	maxBorrowed = 12
)

// A draft is the best line so far.
type draft struct {
	line []solitaire.Move
	// borrowed is set if the beam did not find all of it, so that it begins as some earlier line did.
	borrowed, shortest bool
}

// Shorten implements search.Engine. If the usual beam goes astray, a careful one, which tests every level, follows.
func (k *klondike) Shorten(p *solitaire.Position, line []solitaire.Move, effort int, meter *search.Meter) ([]solitaire.Move, bool) {
	start, decks := k.deal.load(p), p.Rules().Spec().Decks
	k.prover.begin(&k.deal, &start, exact, k.beginEasier(&start, meter), meter)
	usual := beamSettings{width: k.deal.usualWidth(), prover: &k.prover, testEvery: 4 * decks, tests: 8}
	careful := beamSettings{width: usual.width / 2, prover: &k.prover, testEvery: decks, tests: 32}
	best := k.improve(p, &start, draft{line: line, borrowed: true}, usual, meter)
	if search.FirstReturn(best.line) < len(best.line) {
		if k.prove(&start, exact, effort*plainStates, meter) != search.Winnable {
			return best.line, false
		}
		best = draft{line: k.writer.write(p, &start, k.steps), borrowed: true}
	}
	if best.borrowed && !best.shortest {
		best = k.improve(p, &start, best, careful, meter)
	}
	if careful.width = effort * usual.width; effort > 1 && !best.shortest {
		best = k.improve(p, &start, best, careful, meter)
	}
	return best.line, best.shortest
}

// usualWidth makes shortening take some 5 to 10 ms. In turn-3 much of that goes on tests.
func (d *deal) usualWidth() int {
	switch {
	case d.twoDecks:
		return 32
	case d.turn == 3:
		return 96
	}
	return 150
}

// improve runs the beam along a line. The best that it finds is a shortest one if it dropped nothing, and no
// crossing makes the line longer than the beam reckoned.
func (k *klondike) improve(p *solitaire.Position, start *state, known draft, how beamSettings, meter *search.Meter) draft {
	away, best := k.deal.cards()-p.CardsHome(), known
	waypoints, fewest := k.deal.waypoints(p, start, known.line), search.ToBeat(known.line)-away
	how.toBeat = fewest
	k.beam.run(waypoints, how, meter)
	wins := k.beam.wins
	slices.SortStableFunc(wins, func(a, b beamNode) int { return cmp.Compare(a.extra, b.extra) })
	for i := range min(len(wins), winsWritten) {
		if fewest = min(fewest, int(wins[i].extra)); away+int(wins[i].extra) >= search.ToBeat(best.line) {
			break
		}
		strides, from := k.beam.path(&wins[i])
		w, after := &waypoints[from], p.Clone()
		after.Replay(known.line[:w.moves])
		k.steps = k.deal.spell(k.steps[:0], w.state, strides)
		if line := slices.Concat(known.line[:w.moves], k.writer.write(after, &w.state, k.steps)); better(line, best.line) {
			best = draft{line: line, borrowed: from > maxBorrowed}
		}
	}
	best.shortest = !k.beam.dropped && search.ToBeat(best.line) == away+fewest && search.FirstReturn(best.line) == len(best.line)
	return best
}

// better reports whether a line takes no card back where another does, or else is shorter.
func better(a, b []solitaire.Move) bool {
	return cmp.Or(cmp.Compare(search.ToBeat(a), search.ToBeat(b)), cmp.Compare(len(a), len(b))) < 0
}
