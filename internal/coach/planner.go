package coach

import (
	"slices"

	"fairdeal/internal/engine/search"
)

// A planner searches the moves of known cards, best first, for plans: lines that end as soon as they show a card or win.
type planner struct {
	search.Blind
	net      *network
	drawCost score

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
	improved  int      // how many it had when it last found a better plan or stopover
}

// A node is a position, kept as the step that leads to it.
type node struct {
	parent, depth int32
	step          search.Step
	event         search.Event
	touched       uint64
	score         score
}

// unplayed is the event of a node that has only been put off.
const unplayed = search.Wins + 1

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
	// dealCost keeps a deal onto the piles for last. A network learns only of the deals that are made, so it cannot tell how
	// much an early one wastes.
	dealCost score = scoreUnit
	// doubtCost puts a doubtful step off.
	doubtCost score = 200
	// needlessCost ranks below all others a plan with a move that could have waited.
	needlessCost score = 2 * topScore
)

// plan fills in plans, after a look at the game that ended in an event. It ends once it has scored width positions in
// vain, or limit in all. It reports whether it tried every line.
func (p *planner) plan(event search.Event, width, limit int) (complete bool) {
	p.nodes, p.path = append(p.nodes[:0], node{event: event}), append(p.path[:0], waypoint{0, p.Mark()})
	p.plans, p.stopovers, p.steps, p.valued, p.improved = p.plans[:0], p.stopovers[:0], p.steps[:0], 0, 0
	if event != search.Quiet {
		p.offer(0)
		return true
	}
	p.seen.Reset()
	p.queue.Reset()
	p.seen.Add(p.Key())
	p.nodes[0].score = p.score(search.Quiet)
	p.queue.Push(0, 0)
	for filled := false; ; {
		stale := p.valued >= min(p.improved+width, limit)
		if stale && !filled {
			filled = true
			p.fillSpaces()
		}
		if p.won() || p.valued >= limit || stale && len(p.plans) > 0 {
			return false
		}
		at, ok := p.queue.Pop()
		if !ok {
			return true
		}
		if n := p.nodes[at]; n.event == unplayed {
			p.walkTo(n.parent)
			p.try(n.parent, n.step)
			continue
		}
		if p.stopovers = insertRanked(p.stopovers, ranked{at, p.nodes[at].score}, keptStopovers); p.stopovers[0].node == at {
			p.improved = p.valued
		}
		p.walkTo(at)
		p.expand(at)
	}
}

func (p *planner) won() bool {
	return len(p.plans) > 0 && p.nodes[p.plans[0].node].event == search.Wins
}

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
	first := len(p.steps)
	p.steps = p.AppendSteps(p.steps)
	for i, end := first, len(p.steps); i < end; i++ {
		if from := p.nodes[parent]; p.steps[i]&search.Doubtful != 0 && from.event == search.Quiet {
			p.enqueue(node{parent: parent, step: p.steps[i], event: unplayed, score: from.score - doubtCost})
		} else {
			p.try(parent, p.steps[i])
		}
	}
	p.steps = p.steps[:first]
}

func (p *planner) enqueue(n node) {
	p.queue.Push(int(topScore-n.score)/16, int32(len(p.nodes)))
	p.nodes = append(p.nodes, n)
}

// try sees where a step leads from a node, where the game is.
func (p *planner) try(parent int32, step search.Step) {
	mark, n := p.Mark(), p.play(parent, step)
	switch child := int32(len(p.nodes)); {
	case !p.seen.Add(p.Key()):
	case n.event == search.Quiet:
		n.score = p.score(search.Quiet) - depthCost*min(n.depth, 64)
		p.enqueue(n)
	case n.event == search.Unfinished:
		p.nodes = append(p.nodes, n)
		p.expand(child)
	default:
		p.nodes = append(p.nodes, n)
		p.offer(child)
	}
	p.UndoTo(mark)
}

func (p *planner) play(parent int32, step search.Step) node {
	event, touched := p.Play(step)
	return node{parent: parent, depth: p.nodes[parent].depth + 1, step: step, event: event, touched: touched}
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
	} else if n.event == search.Draws {
		cost = p.drawCost
	}
	if p.plans = insertRanked(p.plans, ranked{end, n.score - cost - stepCost*n.depth}, keptPlans); p.plans[0].node == end {
		p.improved = p.valued
	}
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
		if n := p.play(parent, step); n.event == search.Quiet {
			if n.score = p.score(search.Draws); n.score > best.score {
				best, p.nodes = ranked{int32(len(p.nodes)), n.score}, append(p.nodes, n)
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
	return p.net.score(p.features, leadOf(p.Progress()), p.head(event))
}

func (p *planner) head(event search.Event) int {
	return int(event)*search.Stages + p.Stage()
}
