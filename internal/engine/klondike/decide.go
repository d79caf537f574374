package klondike

import (
	"math"
	"slices"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

const (
	// firstTry is the states given to the quickest search, which wins most positions.
	firstTry = 300
	// maxFailures is how many of a model's wins may prove unplayable before a slower search takes over.
	maxFailures = 30
	// The beam runs whenever the prover has had so many sketches for each unit of its width.
	firstWidth, sketchesPerWidth = 4, 400
)

// decide leaves the steps of a win in k.steps. It tries the quickest ways first.
func (k *klondike) decide(start *state, returns bool, meter *search.Meter) search.Verdict {
	verdict := k.searchStates(start, dfsSettings{states: firstTry, hasty: true}, meter)
	if verdict == search.Winnable {
		return verdict
	}
	if easier := k.beginEasier(start, meter); easier != nil && easier.refutes(start) {
		return search.Unwinnable
	}
	// Even where no card may come back, most losses are proven sooner as if they could.
	switch verdict = k.prove(start, returning, math.MaxInt, meter); {
	case verdict == search.Unwinnable, verdict == search.Winnable && (returns || !takesBack(k.steps)):
		return verdict
	case !returns:
		return k.prove(start, exact, math.MaxInt, meter)
	case meter.Limit() != search.LimitSearch:
		return verdict
	}
	// The model is won, but in ways that real play cannot follow.
	return k.searchStates(start, dfsSettings{returns: true, states: math.MaxInt, lost: func(s state) bool {
		_, verdict := k.prover.solve(&s, firstRound, 0)
		return verdict == search.Unwinnable
	}}, meter)
}

// beginEasier starts the prover that helps the other, and returns it; or nil if there is none for the game.
func (k *klondike) beginEasier(start *state, meter *search.Meter) *prover {
	if k.easier = nil; !k.deal.twoDecks {
		k.easier = &k.spare
		k.easier.begin(&k.deal, start, spareTalon, nil, meter)
	}
	return k.easier
}

func (k *klondike) searchStates(start *state, how dfsSettings, meter *search.Meter) search.Verdict {
	verdict := k.depthFirst.search(*start, how, meter)
	if verdict == search.Winnable {
		k.steps = k.deal.spell(k.steps[:0], *start, k.depthFirst.path)
	}
	return verdict
}

// prove decides a model, and gives up after some states, or if too many of its wins cannot be played. A widening
// beam takes turns with the prover, for the wins that lie far from its first guesses.
func (k *klondike) prove(start *state, m model, states int, meter *search.Meter) search.Verdict {
	began, width, failures := meter.States(), firstWidth, 0
	k.prover.begin(&k.deal, start, m, k.easier, meter)
	for verdict := range k.prover.rounds(start) {
		if verdict == search.Unwinnable || verdict == search.Winnable && k.follow(start, meter) {
			return verdict
		}
		if failures += one(verdict == search.Winnable); failures == maxFailures || meter.States()-began > states {
			break
		}
		if meter.States()-began > sketchesPerWidth*width {
			if k.beam.run([]waypoint{{state: *start}}, beamSettings{width: width, toBeat: solitaire.MaxMoves}, meter); len(k.beam.wins) > 0 {
				strides, _ := k.beam.path(&k.beam.wins[0])
				k.steps = k.deal.spell(k.steps[:0], *start, strides)
				return search.Winnable
			}
			width *= 4
		}
	}
	return search.Inconclusive
}

// follow plays the prover's win, if it can.
func (k *klondike) follow(start *state, meter *search.Meter) bool {
	if k.prover.model == exact {
		end := *start
		for _, m := range k.prover.path {
			k.deal.playStep(&end, m)
		}
		k.steps = appendStepsHome(append(k.steps[:0], k.prover.path...), &end, end.free)
		return true
	}
	if !k.follower.follow(*start, k.prover.path, meter) {
		return false
	}
	k.steps = k.deal.spell(k.steps[:0], *start, k.follower.path)
	return true
}

func takesBack(steps []step) bool {
	return slices.ContainsFunc(steps, func(m step) bool { return m.from == fromHome })
}
