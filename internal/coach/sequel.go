package coach

import (
	"cmp"
	"slices"

	"fairdeal/internal/engine/search"
)

const (
	sequels     = 6
	sequelWidth = 20
)

// addSequels ranks the best plans again, by what can follow each even if the card that it shows is of no use. A network sees
// such moves less surely than a search does.
func (p *planner) addSequels() {
	if len(p.plans) < 2 || p.won() {
		return
	} else if p.sequel == nil {
		p.sequel = &planner{Blind: p.Blind, net: p.net, beyond: true}
	}
	p.plans = p.plans[:min(len(p.plans), sequels)]
	for i, plan := range p.plans {
		if n := p.nodes[plan.node]; n.event == search.Shows {
			p.walkTo(plan.node)
			p.sequel.plan(search.Shows, sequelWidth, 10*sequelWidth)
			best := p.sequel.nodes[p.sequel.stopovers[0].node]
			// Of two plans with the same sequel, the one that commits to less is better, so its own score keeps a say.
			p.plans[i].score += (best.score + depthCost*best.depth - n.score) * 3 / 4
		}
	}
	slices.SortStableFunc(p.plans, func(a, b ranked) int { return cmp.Compare(b.score, a.score) })
}
