package solver

import (
	"context"
	"fmt"

	"fairdeal/seed"
	"fairdeal/solitaire"
)

// WalkTries is how many deals a walk usually tries.
const WalkTries = 50

// WalkBudget is what each of them usually gets. It has no clock, so a walk ends at the same seed on every machine.
func WalkBudget() Options { return Options{Moves: 100_000, States: 200_000} }

// A Walk looks for a deal worth playing among the seeds that follow one.
type Walk struct {
	Rules solitaire.Rules
	From  seed.Seed
	Tries int
	// Proven accepts only a deal that is won, and not also one that is undecided.
	Proven bool
}

// A Stop is the deal at which a walk ended: the first that it accepted, or else the last that it tried.
type Stop struct {
	Result
	Seed     seed.Seed
	Tries    int
	Accepted bool
}

// Walk solves each deal in turn under the options. If ctx ends, it returns ctx's error.
func (s *Solver) Walk(ctx context.Context, walk Walk, options Options) (Stop, error) {
	for tries, code := 1, walk.From; ; tries, code = tries+1, code.Next() {
		result, err := s.Solve(ctx, walk.Rules.Opening(code), options)
		if err != nil {
			return Stop{}, fmt.Errorf("%s: %w", code, err)
		} else if err := ctx.Err(); err != nil {
			return Stop{}, err
		}
		accepted := result.Verdict == Winnable || result.Verdict == Inconclusive && !walk.Proven
		if accepted || tries >= walk.Tries {
			return Stop{result, code, tries, accepted}, nil
		}
	}
}
