package precompute

import (
	"cmp"
	"context"
	"iter"
	"math"

	"fairdeal/internal/batch"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// This file measures the share of a game's deals that can be won.

// MaxSurveyCount is the most deals in a survey.
const MaxSurveyCount = 100_000_000

// A SurveyPlan describes a survey. Its deals are the label's first candidates, whatever the house rules.
type SurveyPlan struct {
	Rules   solitaire.Rules
	Label   string // if empty, "fairdeal/survey/{game}-{variant}"
	Count   int
	Options solver.Options
	Jobs    int
	// Progress, if not nil, is called after each deal.
	Progress func(*SurveyResult)
}

func (p SurveyPlan) label() string {
	return cmp.Or(p.Label, "fairdeal/survey/"+p.Rules.Variant().String())
}

func firstCandidates(count int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < count && yield(i); {
			i++
		}
	}
}

// A SurveyResult holds what a survey found, and all that another needs to repeat it.
type SurveyResult struct {
	Game          string               `json:"game"`
	Variant       string               `json:"variant"`
	HouseRules    solitaire.HouseRules `json:"house_rules"`
	Label         string               `json:"label"`
	SolverVersion int                  `json:"solver_version"`
	StateBudget   int                  `json:"state_budget"`
	MoveBudget    int                  `json:"move_budget,omitempty"`

	Count        int `json:"count"`
	Winnable     int `json:"winnable"`
	Unwinnable   int `json:"unwinnable"`
	Inconclusive int `json:"inconclusive"`
	// Share is that of the deals which were won, from 0 to 1.
	Share    float64  `json:"share"`
	Interval Interval `json:"interval"`

	Limits    map[solver.Limit]int `json:"limits"` // how many undecided deals each one stopped
	Undecided []seed.Seed          `json:"undecided"`
}

// An Interval holds the true share with 95% confidence, however the undecided deals would turn out.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Survey solves the deals. If ctx ends it returns ctx's error, and the result of the deals up to the first that was
// not finished.
func Survey(ctx context.Context, plan SurveyPlan) (r SurveyResult, err error) {
	v := plan.Rules.Variant()
	r = SurveyResult{
		Game: v.Game(), Variant: v.Name(), HouseRules: plan.Rules.House(), Label: plan.label(),
		SolverVersion: solver.Version(plan.Rules), StateBudget: cmp.Or(plan.Options.States, solver.StateBudget(plan.Rules)*max(plan.Options.Effort, 1)),
		MoveBudget: plan.Options.Moves, Limits: map[solver.Limit]int{}, Undecided: []seed.Seed{},
	}
	for deal, err := range (batch.Deals{Rules: plan.Rules, Label: r.Label, Options: plan.Options, Jobs: plan.Jobs}).Solve(ctx, firstCandidates(plan.Count)) {
		if err != nil {
			return r, err
		}
		if r.add(deal); plan.Progress != nil {
			plan.Progress(&r)
		}
	}
	return r, nil
}

func (r *SurveyResult) add(deal batch.Solved) {
	switch r.Count++; deal.Verdict {
	case solver.Winnable:
		r.Winnable++
	case solver.Unwinnable:
		r.Unwinnable++
	default:
		r.Inconclusive++
		r.Limits[deal.Limit]++
		r.Undecided = append(r.Undecided, deal.Seed)
	}
	r.Share = float64(r.Winnable) / float64(r.Count)
	r.Interval = Interval{wilson(r.Winnable, r.Count).Low, wilson(r.Count-r.Unwinnable, r.Count).High}
}

// wilson is Wilson's score interval, which unlike the normal one holds near a share of 0 or 1.
func wilson(successes, trials int) Interval {
	const z = 1.959963984540054 // 95% of a normal distribution lies within z deviations
	low := func(k, n float64) float64 { return max((k+z*z/2-z*math.Sqrt(k*(n-k)/n+z*z/4))/(n+z*z), 0) }
	return Interval{low(float64(successes), float64(trials)), 1 - low(float64(trials-successes), float64(trials))}
}
