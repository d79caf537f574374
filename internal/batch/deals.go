package batch

import (
	"context"
	"fmt"
	"iter"

	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// Deals are the candidates of a label, with how to solve them.
type Deals struct {
	Rules   solitaire.Rules
	Label   string
	Options solver.Options
	Jobs    int
}

// A Solved is what became of one candidate.
type Solved struct {
	Candidate int
	Seed      seed.Seed
	solver.Result
}

// Solve yields the candidates' results in order. An error is the last thing yielded, and is ctx's if that ended.
func (d Deals) Solve(ctx context.Context, candidates iter.Seq[int]) iter.Seq2[Solved, error] {
	type outcome struct {
		Solved
		err error
	}
	newWorker := func() func(context.Context, int) outcome {
		worker := solver.New()
		return func(ctx context.Context, i int) outcome {
			code := seed.Candidate(d.Label, i)
			result, err := worker.Solve(ctx, d.Rules.Opening(code), d.Options)
			if err != nil {
				err = fmt.Errorf("deal %s: %w", code, err)
			}
			return outcome{Solved{i, code, result}, err}
		}
	}
	return func(yield func(Solved, error) bool) {
		for o := range Map(ctx, candidates, max(d.Jobs, 1), newWorker) {
			if !yield(o.Solved, o.err) || o.err != nil {
				return
			}
		}
		if ctx.Err() != nil {
			yield(Solved{}, ctx.Err())
		}
	}
}
