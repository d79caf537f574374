// Package spider plans a game of Spider, or of one like it, from a view. docs/coach.md explains how.
//
// Strong play there is mostly long rearrangements, which this searches far faster than the coach's general planner does. It
// searches on past a card that turns up, as if that were of no use, so that the positions which it scores are settled ones.
package spider

import (
	"math/bits"
	"slices"

	"fairdeal/internal/engine/search"
	solver "fairdeal/internal/engine/spider"
	"fairdeal/solitaire"
)

// Supports reports whether a planner can play by some rules: those that Spider's solver takes.
func Supports(r solitaire.Rules) bool { return solver.Supports(r) }

// A Planner searches the moves of known cards, best first, for an end: a position that shows a card, or is ready for a deal.
type Planner struct {
	table
	model *Model
	nodes []node
	best  nodeID // of the ends
	seen  search.Set
	// There is a queue for each number of spaces, and they take turns. Most digging gives up a space for a while, and a deal may
	// need them all filled.
	queues   [maxPiles + 1]search.Queue[ticket]
	families [1 << 12]uint16 // the nodes that have been expanded, by a hash of their family
	stale    int             // the nodes that have been expanded since the best end was found
}

// New returns a planner that scores by a model.
func New(model *Model) *Planner { return &Planner{model: model} }

type nodeID int32

const noNode nodeID = -1

// A node is a position, and the step that led to it.
type node struct {
	piles               tableau
	parent              nodeID
	score, merit        score // the second has its credit, less a cost for its moves
	family, moves       uint16
	step                step
	spaces, shown, gone uint8
}

// A ticket is a node's place in a queue.
type ticket struct {
	node     nodeID
	markdown int32
}

// What orders the search.
const (
	topScore     = 12 * 1024
	scorePerCost = 16
	// crowding marks a node down for each doubling of its family. Without it the search would drown in rearrangements.
	crowding = 200 / scorePerCost
	// suitedCredit draws the search towards finishing a run, which pays only at the end of a long line.
	suitedCredit = 50
	// shownCost puts off the steps that show a card, since its pile is of no more use to the search.
	shownCost = 100
	// wanderCost, for each move so far, has most positions reached by a short way first.
	wanderCost = 7
	// moveCost makes the shorter of two lines that are about as good the better.
	moveCost = 3
)

// What bounds its memory, to suit a browser.
const (
	leastNodes, nodesPerWidth, mostNodes = 10_000, 100, 210_000
	// About one search in a hundred passes manyNodes.
	manyNodes = 50_000
)

// Search returns the score of the best end that it finds before it has expanded width nodes in vain.
func (p *Planner) Search(view solitaire.View, width int) (best int32, found bool) {
	p.begin(view)
	limit := min(leastNodes+nodesPerWidth*width, mostNodes)
	for busy := true; busy && len(p.nodes) < limit && (p.stale < width || p.best == noNode); {
		if len(p.nodes) > manyNodes {
			p.reserve(limit + leastNodes)
		}
		busy = false
		for i := range p.queues {
			if at, ok := p.pop(&p.queues[i]); ok {
				busy, p.stale = true, p.stale+1
				p.expand(at)
			}
		}
	}
	if p.best == noNode {
		return 0, false
	}
	return p.nodes[p.best].score, true
}

// reserve makes room for all of a long search at once. To grow by steps would leave copies that fill a module's memory.
func (p *Planner) reserve(nodes int) {
	if cap(p.nodes) < nodes {
		p.nodes, p.runs = slices.Grow(p.nodes, nodes-len(p.nodes)), slices.Grow(p.runs, max(2*nodes-len(p.runs), 0))
	}
}

// Features describes the best end of the last search. Its score is the sum of their weights in a stage.
func (p *Planner) Features() (features []int, stage int) {
	end := &p.nodes[p.best]
	return p.appendFeatures(make([]int, 0, 512), &end.piles, int(end.gone)), p.stage
}

func (p *Planner) begin(view solitaire.View) {
	piles, gone := p.load(view, p.model)
	p.seen.Reset()
	clear(p.families[:])
	for i := range p.queues {
		p.queues[i].Reset()
	}
	p.nodes, p.best, p.stale = append(p.nodes[:0], node{piles: piles, gone: uint8(gone)}), noNode, 0
	p.admit(0)
}

func (p *Planner) pop(queue *search.Queue[ticket]) (nodeID, bool) {
	for {
		t, ok := queue.Pop()
		if !ok {
			return 0, false
		}
		expanded := &p.families[p.nodes[t.node].family]
		markdown := int32(crowding * bits.Len16(*expanded))
		if markdown <= t.markdown {
			*expanded++
			return t.node, true
		}
		queue.Postpone(int(markdown-t.markdown), ticket{t.node, markdown})
	}
}

// try makes some steps from a node, and keeps the position that they come to if it is new. There must be room for the first.
func (p *Planner) try(at nodeID, steps ...step) {
	nodes, runs, ok := len(p.nodes), len(p.runs), true
	for i, s := range steps {
		if ok = ok && (i == 0 || p.allows(&p.nodes[at].piles, s)); ok {
			at = p.grow(at, s)
		}
	}
	if !ok || !p.admit(at) {
		p.nodes, p.runs = p.nodes[:nodes], p.runs[:runs]
	}
}

func (p *Planner) grow(parent nodeID, s step) nodeID {
	p.nodes = append(p.nodes, p.nodes[parent])
	n := &p.nodes[len(p.nodes)-1]
	n.parent, n.step, n.moves = parent, s, n.moves+1
	for r := &p.runs[n.piles[s.from]]; r.head.Rank() < s.rank; r = &p.runs[r.below] {
		n.moves += 2 // aside and back, at the least
	}
	if p.play(&n.piles, s) {
		n.gone++
	}
	return nodeID(len(p.nodes) - 1)
}

// admit scores and queues a node, unless its position has been seen, in any order of the piles.
func (p *Planner) admit(id nodeID) bool {
	n, key := &p.nodes[id], uint64(0)
	for _, pile := range n.piles[:p.piles] {
		key += p.runs[pile].hash
	}
	if !p.seen.Add(key) {
		return false
	}
	var features [tableFeatures]int
	o := p.outline(&n.piles, int(n.gone), &features)
	n.score, n.spaces, n.shown, n.family = o.score, uint8(o.spaces), uint8(o.shown), uint16(search.Mix(o.family)%uint64(len(p.families)))
	n.merit = o.score + o.credit - moveCost*score(n.moves)
	cost := topScore - int(n.merit) + shownCost*o.shown - suitedCredit*o.suited + wanderCost*int(n.moves)
	p.queues[o.spaces].Push(max(cost, 0)/scorePerCost, ticket{node: id})
	isEnd := o.shown > 0 || p.stage > 0 && (o.spaces == 0 || p.dealsOverSpaces)
	if isEnd && (p.best == noNode || n.merit > p.nodes[p.best].merit) {
		p.best, p.stale = id, 0
	}
	return true
}
