package yukon

import (
	"slices"
	"unsafe"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A tree is the complete search of real states, best first. A relaxation drops the states that are lost, and gives
// each of the others a plan. The move that the plan names comes first. Next come those that take no new step, such
// as crossing to a twin, since they may be needed to make way for it.
type tree struct {
	nodes []node
	seen  search.Set
	queue search.Queue[branch]
	local relaxation // tight, and begun afresh from one state after another
	moves []move
}

type node struct {
	state
	sketch sketch
	branch       // that led here
	idle   int32 // moves since the last new step
}

// A branch is a move from a node.
type branch struct {
	parent int32
	move   move
}

// What a branch costs, beside 1 for each idle move before it.
const (
	stepCost   = 3 // for each step left in the plan
	detourCost = 1 // if it takes a step that the plan does not name
)

// firstLimit is the size of the first tree. A win takes about 50 states if its plan can be played.
const firstLimit = 300

// search starts afresh, with new plans and the old traps, and expands at most limit states.
func (t *tree) search(r *relaxation, limit int) (search.Verdict, []solitaire.Move) {
	r.replan()
	t.seen.Reset()
	t.queue.Reset()
	t.nodes = t.nodes[:0]
	t.local.tight = true
	t.local.traps.reset()
	t.local.replan()
	n := node{state: r.start, sketch: r.sketch, branch: branch{parent: -1}}
	for {
		n.settle()
		n.sketch = r.after(n.sketch, steps{n.home, n.home})
		if n.sketch.won() {
			return search.Winnable, write(r.start, t.path(&n))
		}
		if t.seen.Add(n.key) {
			plan, verdict := r.solve(n.sketch)
			if verdict == search.Winnable && limit > firstLimit && n.idle == 0 {
				verdict = t.recheck(&n.state, r.meter)
			}
			if verdict == search.Winnable {
				t.expand(&n, plan)
				r.meter.Spend(1, len(t.moves))
			}
			if verdict == search.Inconclusive || len(t.nodes) > limit || !r.meter.Fits(t.bytes()+r.bytes()) {
				return search.Inconclusive, nil
			}
		}
		b, ok := t.queue.Pop()
		if !ok {
			return search.Unwinnable, nil
		}
		n = t.nodes[b.parent]
		n.follow(b, r)
	}
}

// recheck decides the sketch of a state taken as a new start. Two guests on twin hosts cannot change places, and the
// plans do not know who lies where. A wrong choice may lose long before that shows, and this sees it at once. It is
// slow, and so is used only after a first search has failed.
func (t *tree) recheck(s *state, meter *search.Meter) search.Verdict {
	t.local.begin(*s, meter)
	_, verdict := t.local.solve(t.local.sketch)
	return verdict
}

func (t *tree) expand(n *node, p plan) {
	t.nodes = append(t.nodes, *n)
	t.moves = n.appendMoves(t.moves[:0])
	for _, m := range t.moves {
		cost := stepCost*int(p.left) + int(n.idle)
		switch s := m.step(); {
		case s == p.next:
			cost -= stepCost
		case !n.sketch.has(s):
			cost += detourCost
		}
		t.queue.Push(cost, branch{int32(len(t.nodes) - 1), m})
	}
}

// follow turns a copy of a node into its child.
func (n *node) follow(b branch, r *relaxation) {
	s := b.move.step()
	if n.idle++; !n.sketch.has(s) {
		n.idle = 0
	}
	n.play(b.move)
	n.branch, n.sketch = b, r.after(n.sketch, s.effects())
}

func (t *tree) path(n *node) (path []move) {
	for ; n.parent >= 0; n = &t.nodes[n.parent] {
		path = append(path, n.move)
	}
	slices.Reverse(path)
	return path
}

func (t *tree) bytes() int {
	return len(t.nodes)*int(unsafe.Sizeof(node{})) + t.seen.Bytes() + t.queue.Bytes() + t.local.bytes()
}
