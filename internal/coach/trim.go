package coach

import (
	"slices"

	"fairdeal/internal/engine/search"
)

// This file takes from a plan the moves that could wait until its card has been seen.

// neededSteps lists, from the last, the steps of a plan on which its last depends. Any other is better made afterwards, when
// more is known.
func (p *planner) neededSteps(end int32) []search.Step {
	p.needed = p.needed[:0]
	for places := p.nodes[end].touched; end != 0; end = p.nodes[end].parent {
		if n := &p.nodes[end]; n.touched&places != 0 {
			places, p.needed = places|n.touched, append(p.needed, n.step&^search.Doubtful)
		}
	}
	return p.needed
}

// trimPadded offers each plan that had needless steps again without them.
func (p *planner) trimPadded() {
	for len(p.padded) > 0 {
		steps, signature := p.neededSteps(p.padded[len(p.padded)-1]), uint64(0)
		for _, step := range steps {
			signature += search.Mix(uint64(step) + 1)
		}
		if p.padded = p.padded[:len(p.padded)-1]; len(steps) > 1 && p.seen.Add(signature) {
			p.follow(steps)
		}
	}
}

// follow plays some steps from the start, the last first. It gives up if they no longer make a plan, as when a card that was
// safe to send home no longer is.
func (p *planner) follow(steps []search.Step) {
	at := int32(0)
	p.walkTo(at)
	for i, step := range slices.Backward(steps) {
		p.steps = p.AppendSteps(p.steps[:0])
		if !slices.ContainsFunc(p.steps, func(s search.Step) bool { return s&^search.Doubtful == step }) {
			break
		}
		n := p.play(at, step)
		if at, p.nodes = int32(len(p.nodes)), append(p.nodes, n); n.event == search.Quiet || n.event == search.Unfinished {
			continue
		} else if i == 0 && p.seen.Add(p.Key()) {
			p.offer(at)
		}
		break
	}
	p.steps = p.steps[:0]
}
