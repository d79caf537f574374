package coach

import "fairdeal/internal/engine/search"

// fillSpaces makes a deal possible from the best positions, in a game whose stock waits for that. A search by score would
// come to it last, since a space is worth so much.
func (p *planner) fillSpaces() {
	for _, from := range p.stopovers {
		at := from.node
		for p.walkTo(at); ; p.walkTo(at) {
			next := p.bestFiller(at)
			if next == at {
				break
			}
			at = next
		}
		if at != from.node {
			p.expand(at)
		}
	}
}

// bestFiller returns the best node that fills a space from another, or else that node.
func (p *planner) bestFiller(parent int32) int32 {
	best, mark := ranked{parent, -2 * topScore}, p.Mark()
	p.steps = p.AppendFillers(p.steps[:0])
	for _, step := range p.steps {
		if n := p.play(parent, step); n.event == search.Quiet {
			if n.score = p.score(search.Draws) + p.credit(p.net.greed); n.score > best.score {
				best, p.nodes = ranked{int32(len(p.nodes)), n.score}, append(p.nodes, n)
			}
		}
		p.UndoTo(mark)
	}
	p.steps = p.steps[:0]
	return best.node
}
