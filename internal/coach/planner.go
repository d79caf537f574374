package coach

import (
	"slices"

	"fairdeal/internal/engine/search"
)

// A planner searches the moves of known cards, best first, for plans: lines that end as soon as they show a card or win.
type planner struct {
	search.Blind
	net                *network
	drawCost, stepCost score

	seen search.Set
	// There is a queue for each amount of room, and they take turns. Most digging gives up a space for a while, and would
	// otherwise wait for every way to rearrange the cards that keeps it.
	queues   [4]search.Queue[int32]
	turn     int
	nodes    []node
	path     []waypoint
	detour   []int32
	steps    []search.Step
	needed   []search.Step
	padded   []int32 // the plans that have steps which could wait
	features []uint16

	plans     []ranked // the best first
	stopovers []ranked // the best of the nodes that were expanded
	progress  float64  // at the start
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
	// mostStepCost is for a game that is as good as decided.
	mostStepCost = 400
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
	if p.progress = p.Progress(); event != search.Quiet {
		p.offer(0)
		return true
	}
	p.padded = p.padded[:0]
	p.seen.Reset()
	for i := range p.queues {
		p.queues[i].Reset()
	}
	p.seen.Add(p.Key())
	p.nodes[0].score = p.score(search.Quiet)
	p.stepCost = stepCostAt(p.nodes[0].score)
	p.turn = 0
	p.queues[0].Push(0, 0)
	for filled := false; ; {
		p.trimPadded()
		stale := p.valued >= min(p.improved+width, limit)
		if stale && !filled {
			filled = true
			p.fillSpaces()
		}
		if p.won() || p.valued >= limit || stale && len(p.plans) > 0 {
			return false
		}
		at, ok := p.pop()
		if !ok {
			return true
		}
		p.visit(at)
	}
}

func (p *planner) visit(at int32) {
	switch n := p.nodes[at]; n.event {
	case unplayed:
		p.walkTo(n.parent)
		p.try(n.parent, n.step)
		return
	case search.Unfinished:
		p.valued++
	default:
		if p.stopovers = insertRanked(p.stopovers, ranked{at, n.score}, keptStopovers); p.stopovers[0].node == at {
			p.improved = p.valued
		}
	}
	p.walkTo(at)
	p.expand(at)
}

// stepCostAt is the score that a thousandth of a win is worth. Charged for each step, it makes the shorter of two plans that
// are as good the better.
func stepCostAt(s score) score {
	v := int64(valueOf(s))
	return score(min(int64(certain)*int64(certain)/(v*(int64(certain)-v)+1), mostStepCost))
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
	p.queues[min(p.Room(), len(p.queues)-1)].Push(int(max(topScore-n.score, 0))/16, int32(len(p.nodes)))
	p.nodes = append(p.nodes, n)
}

func (p *planner) pop() (at int32, ok bool) {
	for range p.queues {
		p.turn = (p.turn + 1) % len(p.queues)
		if at, ok = p.queues[p.turn].Pop(); ok {
			break
		}
	}
	return at, ok
}

// try sees where a step leads from a node, where the game is.
func (p *planner) try(parent int32, step search.Step) {
	mark, n := p.Mark(), p.play(parent, step)
	switch child := int32(len(p.nodes)); {
	case !p.seen.Add(p.Key()):
	case n.event == search.Quiet:
		n.score = p.score(search.Quiet) + p.credit() - depthCost*min(n.depth, 64)
		p.enqueue(n)
	case n.event == search.Unfinished && p.nodes[parent].event == search.Unfinished: // such chains can be very many
		n.score = p.nodes[parent].score - depthCost
		p.enqueue(n)
	case n.event == search.Unfinished:
		n.score = p.nodes[parent].score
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
	switch {
	case n.event == search.Wins:
		cost = -topScore
	case n.event == search.Draws:
		cost = p.drawCost
	case len(p.neededSteps(end)) < int(n.depth):
		if p.padded = append(p.padded, end); len(p.plans) > 0 {
			return
		}
		cost = needlessCost
	}
	if n.score = topScore; n.event != search.Wins {
		n.score = p.score(n.event)
	}
	if p.plans = insertRanked(p.plans, ranked{end, n.score + p.credit() - cost - p.stepCost*n.depth}, keptPlans); p.plans[0].node == end {
		p.improved = p.valued
	}
}

// score values the game's position, which an event has led to.
func (p *planner) score(event search.Event) score {
	p.valued++
	p.features = p.AppendFeatures(append(p.features[:0], always))
	return p.net.score(p.features, p.head(event))
}

// credit is what the network's greed adds for the progress since the start.
func (p *planner) credit() score {
	if p.net.greed == 0 {
		return 0
	}
	return score((p.Progress() - p.progress) * float64(p.net.greed*scoreUnit))
}

func (p *planner) head(event search.Event) int {
	return int(event)*search.Stages + p.Stage()
}
