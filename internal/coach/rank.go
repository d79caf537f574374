package coach

import (
	"slices"

	"fairdeal/internal/engine/search"
)

// This file ranks the plans that a planner finds.

type ranked struct {
	node  int32
	score score
}

const (
	keptPlans     = 12
	keptStopovers = 3

	// mostStepCost is for a game that is as good as decided.
	mostStepCost = 400
	// dealCost keeps a deal onto the piles for last. A network learns only of the deals that are made, so it cannot tell how
	// much an early one wastes.
	dealCost score = scoreUnit
	// untidy is how much less progress than another's rules a deal out.
	untidy = 0.004
	// needlessCost ranks below all others a plan with a move that could have waited.
	needlessCost score = 2 * topScore
)

// offer ranks the plan that ends at a node, where the game is.
func (p *planner) offer(end int32) {
	n, cost := &p.nodes[end], score(0)
	switch {
	case n.event == search.Wins:
		cost = -topScore
	case n.event == search.Draws && p.deals:
		progress := p.Progress()
		if p.tidiest, cost = max(p.tidiest, progress), dealCost; progress < p.tidiest-untidy {
			return
		}
	case len(p.neededSteps(end)) < int(n.depth):
		if p.padded = append(p.padded, end); len(p.plans) > 0 {
			return
		}
		cost = needlessCost
	}
	if n.score = topScore; n.event != search.Wins {
		n.score = p.score(n.event)
	}
	p.plans = insertRanked(p.plans, ranked{end, n.score + p.credit(p.net.greed) - cost - p.stepCost*n.depth}, keptPlans)
	if p.plans[0].node == end {
		p.improved = p.spent
	}
}

func insertRanked(best []ranked, r ranked, most int) []ranked {
	at := len(best)
	for at > 0 && best[at-1].score < r.score {
		at--
	}
	best = slices.Insert(best, at, r)
	return best[:min(len(best), most)]
}

func (p *planner) won() bool {
	return len(p.plans) > 0 && p.nodes[p.plans[0].node].event == search.Wins
}

// stepCostAt is the score that a thousandth of a win is worth. Charged for each step, it makes the shorter of two plans that
// are as good the better.
func stepCostAt(s score) score {
	v := int64(valueOf(s))
	return score(min(int64(certain)*int64(certain)/(v*(int64(certain)-v)+1), mostStepCost))
}

// score values the game's position, which an event has led to.
func (p *planner) score(event search.Event) score {
	p.spent += scoreWork
	p.features = p.AppendFeatures(append(p.features[:0], always))
	return p.net.score(p.features, p.head(event))
}

func (p *planner) head(event search.Event) int { return int(event)*search.Stages + p.Stage() }

// credit is what some greed adds for the progress since the start.
func (p *planner) credit(greed int32) score {
	if greed == 0 {
		return 0
	}
	return score((p.Progress() - p.progress) * float64(greed*scoreUnit))
}
