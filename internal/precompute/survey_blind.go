package precompute

import (
	"cmp"
	"context"
	"fmt"

	"fairdeal/internal/batch"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// A BlindResult says how often the coach won, and holds all that another survey needs to repeat that.
type BlindResult struct {
	Game       string               `json:"game"`
	Variant    string               `json:"variant"`
	HouseRules solitaire.HouseRules `json:"house_rules"`
	Label      string               `json:"label"`
	Effort     int                  `json:"effort"`

	Count    int      `json:"count"`
	Won      int      `json:"won"`
	Share    float64  `json:"share"`
	Interval Interval `json:"interval"`
}

// SurveyBlind has the coach play the deals that Survey solves, with no undo. Of the plan's options it takes only the effort.
// Progress is called after each deal. If ctx ends it returns ctx's error, and the result so far.
func SurveyBlind(ctx context.Context, plan SurveyPlan, progress func(BlindResult)) (r BlindResult, _ error) {
	v := plan.Rules.Variant()
	r = BlindResult{Game: v.Game(), Variant: v.Name(), HouseRules: plan.Rules.House(), Label: plan.label(), Effort: cmp.Or(plan.Options.Effort, 1)}
	type game struct {
		won bool
		err error
	}
	label, effort := r.Label, r.Effort
	newWorker := func() func(context.Context, int) game {
		s := solver.New()
		return func(ctx context.Context, candidate int) game {
			code := seed.Candidate(label, candidate)
			_, won, err := s.PlayBlind(ctx, plan.Rules.Opening(code), effort)
			if err != nil {
				err = fmt.Errorf("deal %s: %w", code, err)
			}
			return game{won, err}
		}
	}
	for g := range batch.Map(ctx, firstCandidates(plan.Count), max(plan.Jobs, 1), newWorker) {
		if g.err != nil {
			return r, g.err
		} else if r.Count++; g.won {
			r.Won++
		}
		r.Share, r.Interval = float64(r.Won)/float64(r.Count), wilson(r.Won, r.Count)
		progress(r)
	}
	return r, ctx.Err()
}
