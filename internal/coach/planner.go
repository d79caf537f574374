package coach

import (
	"math/bits"
	"slices"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A planner searches the moves of known cards, best first, for plans: lines that end as soon as they show a card or win.
type planner struct {
	search.Blind
	net *network
	// deals is set where the stock deals onto the piles. Strong play is then mostly long rearrangements, so the search goes
	// by progress, which is far quicker to work out than a score.
	deals bool
	// groups is set where any card moves with all that is on it, so that a dead end can be rearranged almost without end.
	groups bool
	// beyond is set in the planner of sequel.go, which starts where a plan ends.
	beyond bool
	sequel *planner

	plans     []ranked // the best first
	stopovers []ranked // the best of the nodes that were expanded
	effort

	nodes []node
	seen  search.Set
	// There is a queue for each amount of room, and they take turns. Most digging gives up a space for a while, and would
	// otherwise wait for every way to rearrange the cards that keeps it.
	queues [4]search.Queue[int32]
	crowds [256]uint32 // the nodes that have dug equally far
	padded []int32     // the plans that have steps which could wait

	path          []waypoint
	detour        []int32
	steps, needed []search.Step
	features      []uint16
}

// An effort is how far one search has come.
type effort struct {
	spent    int // in positions, of which one that is scored counts as scoreWork
	improved int // what was spent when it last found a better plan or stopover
	turn     int
	stepCost score
	progress float64 // at the start
	tidiest  float64 // the most progress before any deal
}

func newPlanner(game search.Blind, net *network, s *solitaire.Spec) planner {
	return planner{Blind: game, net: net, deals: s.DealsOntoPiles, groups: s.Move == solitaire.AnyGroup && !s.DealsOntoPiles}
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

// What orders the search.
const (
	scoreWork = 5
	// depthCost keeps it from wandering among positions that are all alike.
	depthCost, progressDepthCost score = 24, 60
	progressGreed                      = 25
	doubtCost                    score = 200
	crowdCost, crowdDoublingCost       = 8, 100
)

// plan fills in plans, after a look at the game that ended in an event. It ends once it has scored width positions in
// vain, or limit in all. It reports whether it tried every line.
func (p *planner) plan(event search.Event, width, limit int) (complete bool) {
	p.nodes, p.path = append(p.nodes[:0], node{}), append(p.path[:0], waypoint{0, p.Mark()})
	p.plans, p.stopovers, p.padded, p.effort = p.plans[:0], p.stopovers[:0], p.padded[:0], effort{progress: p.Progress()}
	if event != search.Quiet && !p.beyond {
		p.nodes[0].event = event
		p.offer(0)
		return true
	}
	p.begin(event)
	width, limit = width*scoreWork, limit*scoreWork
	for filled := p.beyond; ; {
		p.trimPadded()
		stale := p.spent >= min(p.improved+width, limit)
		if stale && !filled {
			filled = true
			p.fillSpaces()
		}
		if p.won() || p.spent >= limit || stale && (len(p.plans) > 0 || p.beyond) {
			return false
		}
		at, ok := p.pop()
		if !ok {
			return true
		}
		p.visit(at)
	}
}

func (p *planner) begin(event search.Event) {
	p.seen.Reset()
	p.seen.Add(p.Key())
	for i := range p.queues {
		p.queues[i].Reset()
	}
	p.queues[0].Push(0, 0)
	clear(p.crowds[:])
	p.nodes[0].score = p.score(event)
	p.stepCost = stepCostAt(p.nodes[0].score)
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

func (p *planner) enqueue(n node) {
	cost := int(max(topScore-n.score, 0))
	if p.groups {
		crowd := &p.crowds[search.Mix(p.Dug())%uint64(len(p.crowds))]
		*crowd++
		cost += crowdDoublingCost*bits.Len32(*crowd) + crowdCost*int(min(*crowd, 4000))
	}
	p.queues[min(p.Room(), len(p.queues)-1)].Push(cost/16, int32(len(p.nodes)))
	p.nodes = append(p.nodes, n)
}

func (p *planner) visit(at int32) {
	switch n := p.nodes[at]; n.event {
	case unplayed:
		p.walkTo(n.parent)
		p.try(n.parent, n.step)
		return
	case search.Unfinished:
		p.spent += scoreWork
	default:
		if p.stopovers = insertRanked(p.stopovers, ranked{at, n.score}, keptStopovers); p.stopovers[0].node == at {
			p.improved = p.spent
		}
	}
	p.walkTo(at)
	p.expand(at)
}

// walkTo takes the game to a node's position. Only a quiet one can be come back to by undoing.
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

// try sees where a step leads from a node, where the game is.
func (p *planner) try(parent int32, step search.Step) {
	mark, n := p.Mark(), p.play(parent, step)
	switch child, depth := int32(len(p.nodes)), min(n.depth, 64); {
	case !p.seen.Add(p.Key()):
	case n.event == search.Quiet && p.deals:
		p.spent++
		n.score = p.nodes[0].score + p.credit(progressGreed) - progressDepthCost*depth
		p.enqueue(n)
	case n.event == search.Quiet || p.beyond:
		n.score, n.event = p.score(n.event)+p.credit(p.net.greed)-depthCost*depth, search.Quiet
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
