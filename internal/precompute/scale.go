package precompute

import (
	"cmp"
	"context"

	"fairdeal/internal/batch"
	"fairdeal/internal/library"
	"fairdeal/internal/rating"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// The sample that sets the scale of a game with no shipped library. States bound it, so every machine draws the same.
const (
	sampleLabel      = "fairdeal/scale/1"
	sampleWins       = 500
	fewestSampleWins = 25
	statesPerSample  = 50_000
	sampleStates     = 60_000_000
	statesPerDeal    = 300 // the price of dealing, for games that are lost at a glance
)

// ScaleOf returns a variant's fixed scale, or else the one that divides a sample of its winnable deals into fifths.
func ScaleOf(ctx context.Context, v *solitaire.Variant, jobs int) (library.Scale, error) {
	if fixed := rating.ScaleOf(v); fixed != (library.Scale{}) {
		return fixed, nil
	}
	type sample struct {
		solver.Result
		rating int
		err    error
	}
	newWorker := func() func(context.Context, int) sample {
		s := solver.New()
		return func(ctx context.Context, candidate int) (found sample) {
			opening := v.Opening(seed.Candidate(sampleLabel, candidate))
			found.Result, found.err = s.Solve(ctx, opening, solver.Options{States: statesPerSample})
			if found.err == nil && found.Verdict == solver.Winnable {
				found.rating, found.err = rating.Rate(opening)
			}
			return found
		}
	}
	var ratings []int
	tried, spent := 0, 0
	for found := range batch.Map(ctx, firstCandidates(sampleStates), jobs, newWorker) {
		if found.err != nil {
			return library.Scale{}, found.err
		} else if found.Verdict == solver.Winnable {
			ratings = append(ratings, found.rating)
		}
		if tried, spent = tried+1, spent+found.States+statesPerDeal; len(ratings) == sampleWins || spent > sampleStates {
			break
		}
	}
	if ctx.Err() != nil || len(ratings) < fewestSampleWins {
		return library.Scale{}, cmp.Or(ctx.Err(), refuse("only %d of %d deals of %s were won, which is too few to set its levels by: "+
			"loosen its rules, or make its library with --ratings=false", len(ratings), tried, v.Title()))
	}
	return library.ScaleOf(ratings), nil
}

// ownScale returns the scale that a new journal must hold: none, if the variant has a fixed one.
func ownScale(ctx context.Context, v *solitaire.Variant, jobs int) (library.Scale, error) {
	if rating.ScaleOf(v) != (library.Scale{}) {
		return library.Scale{}, nil
	}
	return ScaleOf(ctx, v, jobs)
}
