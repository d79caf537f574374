package coach

import (
	"slices"

	"fairdeal/internal/engine/search"
)

// A planner searches the moves of known cards, best first, for plans: lines that end as soon as they show a card or win.
type planner struct {
	search.Blind
	net          *network
	unseenAtDeal int

	seen     search.Set
	queue    search.Queue[int32]
	nodes    []node
	path     []waypoint
	detour   []int32
	steps    []search.Step
	features []uint16

	plans     []ranked // the best first
	stopovers []ranked // the best of the nodes that were expanded
	valued    int      // the positions that this search has scored
}

// A node is a position, kept as the step that leads to it.
type node struct {
	parent, depth int32
	step          search.Step
	event         search.Event
	touched       uint64
	score         score
}

// A waypoint is a node on the way to the game's position, with the game's mark there.
type waypoint struct {
	node int32
	mark int
}

type ranked struct {
	node  int32
	score score
}

const (
	keptPlans     = 12
	keptStopovers = 3
	// stepCost makes the shorter of two plans that are as good the better.
	stepCost score = 4
	// depthCost keeps a search from wandering among positions that are all alike.
	depthCost score = 24
	// needlessCost ranks below all others a plan with a move that could have waited.
	needlessCost score = 2 * topScore
)

// plan fills in plans, after a look at the game that ended in an event. It scores about width positions, or if it has no plan
// by then, up to limit. It reports whether it tried every line.
func (p *planner) plan(event search.Event, width, limit int) (complete bool) {
	p.nodes, p.path = append(p.nodes[:0], node{event: event}), append(p.path[:0], waypoint{0, p.Mark()})
	p.plans, p.stopovers, p.steps, p.valued = p.plans[:0], p.stopovers[:0], p.steps[:0], 0
	if event != search.Quiet {
		p.offer(0)
		return true
	}
	p.seen.Reset()
	p.queue.Reset()
	p.seen.Add(p.Key())
	p.queue.Push(0, 0)
	for filled := false; ; {
		if !filled && p.valued >= width {
			filled = true
			p.fillSpaces()
		}
		if p.won() || p.valued >= limit || p.valued >= width && len(p.plans) > 0 {
			return false
		}
		at, ok := p.queue.Pop()
		if !ok {
			return true
		}
		p.stopovers = insertRanked(p.stopovers, ranked{at, p.nodes[at].score}, keptStopovers)
		p.walkTo(at)
		p.expand(at)
	}
}

func (p *planner) won() bool { return len(p.plans) > 0 && p.nodes[p.plans[0].node].event == search.Wins }

func insertRanked(best []ranked, r ranked, most int) []ranked {
	at := len(best)
	for at > 0 && best[at-1].score < r.score {
		at--
	}
	best = slices.Insert(best, at, r)
	return best[:min(len(best), most)]
}

// walkTo takes the game to a node's position.
func (p *planner) walkTo(at int32) {
	p.detour = p.detour[:0]
	n := &p.nodes[at]
	for ; int(n.depth) >= len(p.path) || p.path[n.depth].node != at || n.depth > 0 && n.event != search.Quiet; at, n = n.parent, &p.nodes[n.parent] {
		p.detour = append(p.detour, at)
	}
	p.path = p.path[:n.depth+1]
	p.UndoTo(p.path[n.depth].mark)
	for _, at := range slices.Backward(p.detour) {
		p.Play(p.nodes[at].step)
		p.path = append(p.path, waypoint{at, p.Mark()})
	}
}

func (p *planner) expand(parent int32) {
	first, mark := len(p.steps), p.Mark()
	p.steps = p.AppendSteps(p.steps)
	for i, end := first, len(p.steps); i < end; i++ {
		switch child := p.play(parent, p.steps[i]); {
		case !p.seen.Add(p.Key()):
			p.nodes = p.nodes[:child]
		case p.nodes[child].event == search.Unfinished:
			p.expand(child)
		case p.nodes[child].event == search.Quiet:
			n := &p.nodes[child]
			n.score = p.score(search.Quiet) - depthCost*min(n.depth, 64)
			p.queue.Push(int(topScore-n.score)/16, child)
		default:
			p.offer(child)
		}
		p.UndoTo(mark)
	}
	p.steps = p.steps[:first]
}

func (p *planner) play(parent int32, step search.Step) int32 {
	event, touched := p.Play(step)
	p.nodes = append(p.nodes, node{parent: parent, depth: p.nodes[parent].depth + 1, step: step, event: event, touched: touched})
	return int32(len(p.nodes) - 1)
}

// offer ranks the plan that ends at a node, where the game is.
func (p *planner) offer(end int32) {
	n, cost := &p.nodes[end], score(0)
	if n.event == search.Wins {
		n.score, cost = topScore, -topScore
	} else if needed := p.allNeeded(end); !needed && len(p.plans) > 0 {
		return
	} else if n.score = p.score(n.event); !needed {
		cost = needlessCost
	}
	p.plans = insertRanked(p.plans, ranked{end, n.score - cost - stepCost*n.depth}, keptPlans)
}

// allNeeded reports whether a plan's last step depends on each of the others. One that it does not depend on is better made
// afterwards, when more is known.
func (p *planner) allNeeded(end int32) bool {
	for needed := p.nodes[end].touched; end != 0; end = p.nodes[end].parent {
		if p.nodes[end].touched&needed == 0 {
			return false
		}
		needed |= p.nodes[end].touched
	}
	return true
}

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
		if child := p.play(parent, step); p.nodes[child].event == search.Quiet {
			if s := p.score(search.Draws); s > best.score {
				best = ranked{child, s}
			}
		}
		p.UndoTo(mark)
	}
	p.steps = p.steps[:0]
	return best.node
}

// score values the game's position, which an event has led to.
func (p *planner) score(event search.Event) score {
	p.valued++
	p.features = p.AppendFeatures(p.features[:0])
	return p.net.score(p.features, p.head(event))
}

func (p *planner) head(event search.Event) int {
	return int(event)*stages + min(p.Unseen()*stages/(p.unseenAtDeal+1), stages-1)
}
