package coach

import (
	"cmp"
	"context"
	"slices"

	"fairdeal/solitaire"
)

// A candidate is a plan that is being played out.
type candidate struct {
	choice
	rank  score // as the planner ranked it
	total int64 // of its play-outs' values
}

// How plans are compared.
const (
	mostCandidates       = 4
	closeScores    score = 500 // a plan further behind the best is not tried
	playOuts             = 48  // in all, for each unit of effort
	playOutWidth         = 15
	playOutChoices       = 2
	// priorWeight is the number of play-outs that the planner's own ranking counts for.
	priorWeight = 8
)

// compare plays the plans out on the same guesses, and after each round drops the worst.
func (c *Coach) compare(ctx context.Context, view solitaire.View, candidates []candidate, effort int) choice {
	first := candidates[0]
	candidates = slices.DeleteFunc(candidates, func(other candidate) bool { return other.rank < first.rank-closeScores })
	candidates = candidates[:min(len(candidates), mostCandidates)]
	if c.deals { // where play-outs are slow, and a few say less than a wider search does
		effort--
	}
	if len(candidates) == 1 || first.wins || effort == 0 {
		return first.choice
	}
	guesses, perRound := 0, playOuts*effort/(len(candidates)-1)
	merit := func(a candidate) int64 { return a.total + priorWeight*int64(valueOf(a.rank)) }
	for len(candidates) > 1 {
		for end := guesses + perRound/len(candidates); guesses < end && ctx.Err() == nil; guesses++ {
			guess := nthGuess(view, guesses)
			for i := range candidates {
				outcome, _ := c.playAfter(guess, candidates[i].moves, playOutChoices)
				candidates[i].total += int64(outcome)
			}
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(merit(b), merit(a)) })
		candidates = candidates[:len(candidates)-1]
	}
	best := candidates[0]
	best.value = value((best.total + priorWeight*int64(best.value)) / int64(guesses+priorWeight))
	return best.choice
}

// playAfter plays a guess out after some moves.
func (p *player) playAfter(guess *solitaire.Position, moves []solitaire.Move, choices int) (_ value, over bool) {
	position := guess.Clone()
	if position.Replay(moves); p.tuned != nil && position.CountUnseen() > 0 {
		return p.tunedValue(position.View())
	}
	p.load(position)
	return p.playOut(playOutWidth, choices)
}
