package building

import (
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"fairdeal/internal/engine/search"
)

// A node is a position, kept as the move that leads to it. The board walks from one to the next, which is seldom far.
type node struct {
	parent int32
	depth  int32
	move   move
}

// A waypoint is a node on the way from the start to the board's position, with the board's number of steps there.
type waypoint struct {
	node  int32
	steps int
}

type outcome uint8

const (
	won       outcome = iota
	exhausted         // every position was tried
	stopped           // by the meter or a limit
)

// A tree is a best-first search that remembers every position.
type tree struct {
	board
	sketch sketch
	meter  *search.Meter
	seen   search.Set
	open   frontier
	nodes  []node
	path   []waypoint
	detour []int32
	moves  []move
	crowds [1 << 12]uint32
	stages [128]uint32

	plan
}

// A plan bounds one search, and says what it is after.
type plan struct {
	limit    int   // on the nodes
	toBeat   int   // only shorter lines count
	moveCost int32 // in quarters
}

var unbounded = plan{limit: math.MaxInt32, toBeat: math.MaxInt32}

// run searches from the board's position. After a win the board is at its end.
func (t *tree) run() outcome {
	if t.playSafe(); t.left == 0 {
		return won
	}
	t.seen.Reset()
	t.open.reset(t.DealsOntoPiles)
	clear(t.crowds[:])
	clear(t.stages[:])
	t.nodes, t.path, t.moves = append(t.nodes[:0], node{}), append(t.path[:0], waypoint{0, len(t.steps)}), t.moves[:0]
	t.seen.Add(t.positionKey())
	t.open.push(t.stagesLeft(), 0, 0)
	for turn := 1; ; turn++ {
		at, ok := t.open.pop()
		if !ok {
			return exhausted
		}
		t.walkTo(at)
		before := len(t.nodes)
		if t.sketch.judge(&t.board, t.meter) == mayBeWon && t.expand(at, anywhere) {
			return won
		} else if t.sketch.refutes() {
			return exhausted
		}
		if !t.meter.Spend(len(t.nodes)-before, 0) || len(t.nodes) > t.limit || turn%128 == 0 && !t.meter.Fits(t.bytes()) {
			return stopped
		}
	}
}

func (t *tree) bytes() int {
	return t.seen.Bytes() + t.open.bytes() + len(t.nodes)*int(unsafe.Sizeof(node{})) + t.sketch.verdicts.Bytes()
}

func (t *tree) walkTo(at int32) {
	t.detour = t.detour[:0]
	n := &t.nodes[at]
	for ; int(n.depth) >= len(t.path) || t.path[n.depth].node != at; at, n = n.parent, &t.nodes[n.parent] {
		t.detour = append(t.detour, at)
	}
	t.path = t.path[:n.depth+1]
	t.undoTo(t.path[n.depth].steps)
	for _, id := range slices.Backward(t.detour) {
		t.play(t.nodes[id].move)
		t.path = append(t.path, waypoint{id, len(t.steps)})
	}
}

// expand queues the new positions that moves onto some piles lead to, and reports whether one of them is a win.
func (t *tree) expand(parent int32, onto uint32) bool {
	first, steps, depth := len(t.moves), len(t.steps), t.nodes[parent].depth+1
	t.moves = t.appendMoves(t.moves, onto)
	t.meter.Spend(0, len(t.moves)-first)
	for i, end := first, len(t.moves); i < end; i++ {
		m, child := t.moves[i], int32(len(t.nodes))
		foreseen := m.from < atHome && m.to < atHome
		if foreseen && !t.seen.Add(t.keyAfter(m)) {
			continue
		}
		switch t.play(m); {
		case t.toBeat != math.MaxInt32 && t.length+t.movesNeeded() >= t.toBeat:
		case t.left == 0:
			return true
		case t.mustBeBuiltOn(m):
			if t.nodes = append(t.nodes, node{parent, depth, m}); t.expand(child, 1<<m.to) {
				return true
			} else if len(t.nodes) == int(child)+1 {
				t.nodes = t.nodes[:child]
			}
		case foreseen && len(t.steps) == steps+1 || t.seen.Add(t.positionKey()):
			t.nodes = append(t.nodes, node{parent, depth, m})
			t.open.push(t.stagesLeft(), t.priority(), child)
		}
		t.undoTo(steps)
	}
	t.moves = t.moves[:first]
	return false
}

// priority makes a position wait longer as more are found that have dug just as far, so that the many ways to rearrange
// one dead end cannot hold the search up.
func (t *tree) priority() int {
	cost, fixed := t.estimate()
	if t.sketch.usable && !t.sketch.planned[planSlot(fixed)] {
		cost += t.weights[offPlan]
	}
	dug := uint64(fixed) + uint64(t.left+t.dealt<<7+t.talon.size<<14)<<40
	crowd := &t.crowds[dug*0x9E3779B97F4A7C15>>52]
	stage := &t.stages[t.stage()&127]
	*crowd++
	*stage++
	cost += t.weights[perStage] * int32(bits.Len32(*stage))
	cost += t.weights[perDoubling]*int32(bits.Len32(*crowd)) + t.weights[perCrowd]*int32(min(*crowd, 1<<14))>>6
	return int(cost+t.moveCost*int32(min(t.length, 1<<12))>>2) >> 1
}
