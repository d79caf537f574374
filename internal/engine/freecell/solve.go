package freecell

import (
	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// bestFirst holds what only the search for a verdict uses.
type bestFirst struct {
	open       search.Queue[branch]
	crowd      crowd
	relaxation relaxation
	alike      set // the classes whose twins the search does not tell apart
	paired     set // the twins that have been loose together in any of its states
	due        set // the cards that have been home in any, or wanted in one that it expanded
}

// Solve implements search.Engine.
//
// Most states differ from another only in which way round two loose twins lie. That changes no move until one
// of them is wanted at home, so the search keeps just one such state. A line that it finds is real. If it finds
// none, and no twins that it may have confused were ever wanted, then each state that it dropped has the same
// moves as the one that it kept, with any number of cells, and the game is lost. Otherwise it starts again, and
// tells apart the twins that were wanted.
func (e *engine) Solve(p *solitaire.Position, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	w := &roomyWeights
	if len(p.Cells()) <= 2 {
		w = &crampedWeights
	}
	start := e.load(p, w)
	e.relaxation.reset(&e.deal, meter)
	for e.alike = cardset.Deck; ; e.alike &^= e.due.Classes() {
		switch verdict := e.search(start, meter); {
		case verdict == search.Winnable:
			return verdict, e.write(p, start, safe)
		case verdict == search.Inconclusive || e.alike&e.paired&e.due == 0:
			return verdict, nil
		}
	}
}

// search leaves a won state as the newest node, if it finds one.
func (e *engine) search(start state, meter *search.Meter) search.Verdict {
	e.settle(&start, safe)
	e.reset()
	e.add(&start, branch{}, e.alike)
	e.open.Reset()
	e.crowd, e.paired, e.due = crowd{}, 0, 0
	// The relaxation costs more than an easy deal does, and the more cells there are, the more deals are easy.
	easyStates := 64 << e.cells
	for n := e.newest(); !n.won(); n = e.newest() {
		var a appraisal
		e.appraise(&a, &n.state)
		loose := a.inRuns&^a.anchors | n.cells
		e.paired |= loose & loose.Twins()
		e.due |= n.home
		bytes := e.bytes() + e.open.Bytes()
		e.moves = e.moves[:0]
		if meter.States() < easyStates || e.relaxation.mayWin(sketch{a.anchors, loose, n.home}, bytes) {
			e.due |= a.wanted // a lost sketch is lost whichever way round its twins lie
			e.queueAdvances(&a)
		}
		if !meter.Spend(1, 1+len(e.moves)) || !meter.Fits(bytes+e.relaxation.wins.Bytes()) {
			return search.Inconclusive
		}
		if !e.addNode() {
			return search.Unwinnable
		}
	}
	return search.Winnable
}

// rearrange stands in the queue for all of a node's rearrangements, which are seldom needed.
var rearrange = move{from: inCells, to: inCells}

// queueAdvances expands the newest node.
func (e *engine) queueAdvances(a *appraisal) {
	id, n := e.size-1, e.newest()
	n.depth = depthOf(a.inBases)
	e.crowd.byDepth[n.depth]++
	e.queue(a.cost+e.roomCost(n.cells, a.piles)+e.weights.rearranging, branch{id, rearrange, n.crowding})
	e.moves = n.appendAdvances(e.moves, &a.room, safe)
	crowding := e.crowd.measure(0, n.depth)
	for _, m := range e.moves {
		e.queue(e.costAfter(a, &n.state, m), branch{id, m, crowding})
	}
}

func (e *engine) queueRearrangements(b branch) {
	s := &e.node(b.parent).state
	var a appraisal
	e.appraise(&a, s)
	e.moves = s.appendRearrangements(e.moves[:0], &a.room)
	for _, b.move = range e.moves {
		e.queue(e.costAfter(&a, s, b.move), b)
	}
}

// costPerBucket is coarse, so that the queue has few empty buckets to pass over.
const costPerBucket = 16

func (e *engine) queue(cost int32, b branch) {
	e.open.Push(int(max(cost+e.weights.crowding*int32(b.crowding)-lowestCost, 0))/costPerBucket, b)
}

// addNode makes the cheapest move that leads to a new state, and reports whether there was one.
func (e *engine) addNode() bool {
	for b, ok := e.open.Pop(); ok; b, ok = e.open.Pop() {
		parent := e.node(b.parent)
		family := &e.crowd.byBases[e.basesAfter(&parent.state, b.move)]
		// A branch goes back into the queue if its crowd has grown well past what its cost allowed for.
		switch crowding := e.crowd.measure(*family, parent.depth); {
		case crowding > b.crowding+b.crowding/4:
			more := int(e.weights.crowding) * int(crowding-b.crowding) / costPerBucket
			e.open.Postpone(more, branch{b.parent, b.move, crowding})
		case b.move == rearrange:
			e.queueRearrangements(b)
		default:
			s := parent.state
			e.play(&s, b.move)
			e.settle(&s, safe)
			if b.crowding = e.crowd.measure(*family+1, parent.depth); e.add(&s, b, e.alike) {
				*family++
				return true
			}
		}
	}
	return false
}
