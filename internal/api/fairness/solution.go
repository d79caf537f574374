package fairness

import (
	"time"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/library"
	"fairdeal/solitaire"
)

// Demands say what a line asks of the rules, so that a stricter game can tell whether it holds there.
type Demands struct {
	StockPasses          int  `json:"stock_passes"`
	UsesFoundationReturn bool `json:"uses_foundation_return"`
}

// A Solution is a line that wins.
type Solution struct {
	Moves []solitaire.Move `json:"moves"`
	Demands
	HouseRules solitaire.HouseRules `json:"house_rules,omitzero" doc:"Those that were asked for, if they change the game."`
}

func solution(r *api.Request, in *input.ChosenDeal[input.DealPath]) (Solution, error) {
	ref, choice, err := in.Read(r)
	if err != nil {
		return Solution{}, err
	}
	entry, proven, err := r.Catalog.Find(ref.Variant, ref.Seed, r.Today)
	if err != nil {
		return Solution{}, err
	} else if !proven || ref.Microsoft != 0 {
		return Solution{}, api.NoSolution.Errorf("deal %s is in no library, so no line is stored for it: "+
			"`fairdeal solve` can look for one, and /v1/random gives proven deals with solvable_only=true", ref)
	}
	proof, err := lineFor(entry, choice)
	if err != nil {
		return Solution{}, err
	}
	if isTodays, err := library.IsWithheld(r.Catalog, entry, choice, r.Today); err != nil {
		return Solution{}, err
	} else if isTodays && !r.RevealSolutions {
		problem := api.SolutionWithheld.Errorf("this deal is one of today's dailies: ask again at %s", r.Today.End().Format(time.RFC3339))
		problem.AvailableAt = r.Today.End()
		return Solution{}, problem
	}
	return Solution{proof.Moves, Demands{proof.StockPasses, proof.UsesFoundationReturn}, choice.Rules.House()}, nil
}

// lineFor gives a plain choice the deal's own proof, which never changes, even where the strict one is shorter.
func lineFor(entry library.Entry, choice library.Choice) (library.Proof, error) {
	if choice.IsPlain() {
		return entry.Proof()
	}
	proof, holds, err := entry.ProofUnder(choice.Rules.House())
	if err == nil && !holds {
		err = api.NoSolution.Errorf("no stored line wins deal %s with %s: `fairdeal solve` can look for one, "+
			"and /v1/random gives deals that hold under the same rules", entry.Seed, choice.Rules.House())
	}
	return proof, err
}
