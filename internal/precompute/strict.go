package precompute

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// This file finds strict proofs: winning lines that use as few passes or cells as a fixed budget finds, and as
// a rule take no card back from a foundation. With one, a deal also holds under house rules that its own proof breaks.

// StrictStateBudget bounds each search, with its shortening, unless the library's own budget is lower. There is no clock,
// so every machine finds the same line.
const StrictStateBudget = 500_000

// ProveStrict returns a deal's strict proof, shortened. It takes a card back only if it then wins in one pass or in three,
// and neither the deal's own proof nor a line with no card back does. ProveStrict returns none if it finds no line that wins
// under house rules which that proof breaks. If ctx ends, it returns ctx's error.
func ProveStrict(
	ctx context.Context, s *solver.Solver, v *solitaire.Variant, code seed.Seed, proof []solitaire.Move, states int,
) ([]solitaire.Move, error) {
	p := prover{s, min(states, StrictStateBudget), code, proof, nil}
	plain := withoutReturns(v.Rules())
	err := p.improve(ctx, slices.Values([]solitaire.Rules{plain}))
	if err == nil && p.holds(plain) { // or else every limit would be tried in vain
		err = p.improve(ctx, tightestFirst(plain))
	}
	if err == nil && v.Spec().FoundationReturns {
		err = p.improve(ctx, usualLimits(v.Rules()))
	}
	if err != nil {
		return nil, err
	}
	return p.strict, nil
}

// A prover has a deal's own proof, and its best strict proof so far.
type prover struct {
	solver        *solver.Solver
	states        int
	code          seed.Seed
	proof, strict []solitaire.Move
}

func (p *prover) holds(rules solitaire.Rules) bool {
	return wins(rules, p.code, p.proof) || wins(rules, p.code, p.strict)
}

// improve tries looser and looser rules until the deal holds, and keeps any line that it has to find for that.
func (p *prover) improve(ctx context.Context, limits iter.Seq[solitaire.Rules]) error {
	for rules := range limits {
		if p.holds(rules) {
			break
		}
		result, err := p.solver.Solve(ctx, rules.Opening(p.code), solver.Options{States: p.states, Shorten: true})
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		} else if result.Verdict == solver.Winnable {
			p.strict = result.Line
			break
		}
	}
	return nil
}

func wins(rules solitaire.Rules, code seed.Seed, line []solitaire.Move) bool {
	return rules.Opening(code).Replay(line).Result == solitaire.Won
}

func withoutReturns(rules solitaire.Rules) solitaire.Rules {
	if rules.Spec().FoundationReturns {
		rules, _ = rules.With(solitaire.HouseRules{FoundationReturns: new(false)}) // a game with returns can forbid them
	}
	return rules
}

// tightestFirst yields the rules under each limit on cells or on passes that the game allows.
func tightestFirst(rules solitaire.Rules) iter.Seq[solitaire.Rules] {
	return func(yield func(solitaire.Rules) bool) {
		for n := 0; ; n++ {
			limit := solitaire.HouseRules{MaxPasses: new(n + 1)}
			if rules.Spec().FreeCells > 0 {
				limit = solitaire.HouseRules{FreeCells: &n}
			}
			limited, err := rules.With(limit)
			if err != nil && n < rules.Spec().FreeCells {
				continue // the deal fills more cells than that
			}
			if err != nil || !yield(limited) {
				return
			}
		}
	}
}

// usualLimits yields the rules under one pass and under three, which are the limits that games offer. Of the
// deals that can be won within one of those, up to 8% need a card back.
func usualLimits(rules solitaire.Rules) iter.Seq[solitaire.Rules] {
	return func(yield func(solitaire.Rules) bool) {
		for _, passes := range []int{1, 3} {
			if limited, err := rules.With(solitaire.HouseRules{MaxPasses: &passes}); err != nil || !yield(limited) {
				return
			}
		}
	}
}
