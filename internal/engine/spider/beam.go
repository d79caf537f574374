package spider

import (
	"math"
	"unsafe"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A beam searches one stage at a time. Within a stage it advances a move a level, keeping the best few
// positions of each. When that stops paying, it deals on the best positions of all the levels.
type beam struct {
	store
	stages []stage
	pass
	meter *search.Meter

	nodes           []node // level after level
	seen            search.Set
	children, deals []candidate
	ranking         ranking
	survey          survey
	narrowed        bool // some level was full, so that a wider beam would see more
	trail           trail
}

// A pass is the settings of one search from the start to the end of the game.
type pass struct {
	width    int   // positions kept in a level
	patience int   // levels without a better score, after which a stage ends
	moveCost int32 // what each move so far takes off a score
	toBeat   int   // if not 0, look for the shortest line with fewer moves than this
}

const (
	maxLevels = 250 // bounds a stage

	// A deal changes every pile, so the beam is wider there. Both count in widths.
	dealsTried = 3
	dealsKept  = 2

	lastStagePatience = 2 // in patiences: with no deal to come, waiting costs nothing
)

// search returns a node that has won, or noNode.
func (b *beam) search(start *solitaire.Position, p pass, meter *search.Meter) nodeID {
	b.pass, b.meter, b.narrowed = p, meter, false
	b.trail.reset()
	b.survey = survey{}
	b.children, b.deals = b.children[:0], b.deals[:0]
	b.ranking.queue.Reset()
	piles := b.load(start)
	b.nodes = append(b.nodes[:0], node{piles: piles, parent: noNode, score: b.stages[0].score(&b.store, &piles), settled: maxColumns})
	b.seen.Reset()
	first, last := nodeID(0), len(b.stages)-1
	for i := range last {
		if b.explore(first, &b.stages[i]); !b.mayGoOn() {
			return noNode
		}
		first = b.dealOnBest(first, &b.stages[i], &b.stages[i+1])
	}
	return b.finish(first, &b.stages[last])
}

func (b *beam) end() nodeID { return nodeID(len(b.nodes)) }

func (b *beam) mayGoOn() bool { return !b.meter.Exhausted() && b.fits() }

// fits reports whether the tables are within half of the memory. The complete search has the rest.
func (b *beam) fits() bool {
	bytes := b.bytes() + len(b.nodes)*int(unsafe.Sizeof(node{})) + b.seen.Bytes() + b.ranking.queue.Bytes()
	return b.meter.Fits(2 * (bytes + (len(b.children)+len(b.deals))*int(unsafe.Sizeof(candidate{}))))
}

// A progress tells when a stage has stopped improving.
type progress struct {
	best          int32
	levels, stale int
}

func (p *progress) goesOn(level []node, patience int) bool {
	if len(level) == 0 {
		return false
	}
	p.stale++
	if p.levels == 0 || level[0].score > p.best {
		p.best, p.stale = level[0].score, 0
	}
	p.levels++
	return p.stale < patience && p.levels < maxLevels
}

// explore adds levels after the one that begins at the given node.
func (b *beam) explore(level nodeID, st *stage) {
	for p := (progress{}); p.goesOn(b.nodes[level:], b.patience) && b.mayGoOn(); {
		b.trail.level(st, level, b.end())
		b.children = b.children[:0]
		for ; level < b.end(); level++ {
			b.expand(level, st)
		}
		b.keep(b.children, b.width, nil)
	}
}

// dealOnBest ends the stage that began at the node first, and returns the first node of the next.
func (b *beam) dealOnBest(first nodeID, st, next *stage) nodeID {
	b.children = b.children[:0]
	for id := first; id < b.end(); id++ {
		b.children = append(b.children, candidate{parent: id, score: b.nodes[id].score})
	}
	wanted := dealsTried * b.width
	b.ranking.start(b.children, wanted)
	b.children, b.deals = b.children[:0], b.deals[:0]
	b.trail.level(st, 0, 0)
	for wanted > 0 {
		t, ok := b.ranking.queue.Pop()
		if !ok {
			break
		}
		id := first + nodeID(t.index)
		if _, family := b.identify(&b.nodes[id].piles); b.ranking.admit(t, family) {
			b.offerDeal(id, st, next)
			b.trail.add(id)
			wanted--
		}
	}
	b.narrowed = b.narrowed || wanted == 0
	// Positions with an empty pile must fill it first, a move a level.
	for len(b.children) > 0 {
		level := b.end()
		b.seen.Reset() // the stage may have reached these positions, and not dealt on them
		b.keep(b.children, dealsKept*b.width, nil)
		b.children = b.children[:0]
		for ; level < b.end(); level++ {
			b.offerDeal(level, st, next)
		}
	}
	first = b.end()
	b.seen.Reset()
	b.keep(b.deals, dealsKept*b.width, st.row)
	return first
}

// finish plays the last stage, and returns a node that has won.
func (b *beam) finish(level nodeID, st *stage) nodeID {
	won, toBeat := noNode, math.MaxInt
	if b.toBeat > 0 {
		toBeat = b.toBeat
	}
	for p := (progress{}); level < b.end() && b.mayGoOn(); {
		goesOn := p.goesOn(b.nodes[level:], lastStagePatience*b.patience)
		b.trail.level(st, level, b.end())
		b.children = b.children[:0]
		for ; level < b.end(); level++ {
			n := &b.nodes[level]
			switch needed := b.movesNeeded(&n.piles); {
			case int(n.moves)+needed >= toBeat: // it cannot give a shorter line
			case needed > 0:
				b.expand(level, st)
			case b.toBeat == 0:
				return level
			default:
				won, toBeat = level, int(n.moves)
			}
		}
		if !goesOn {
			break
		}
		b.keep(b.children, b.width, nil)
	}
	return won
}

// movesNeeded is a lower bound for a position with no stock, and 0 only if it is won: a move joins at
// most two runs, and each king ends up heading one.
func (s *store) movesNeeded(t *tableau) int {
	runs := 0
	for _, id := range t {
		runs += int(s.runs[id].height)
	}
	if runs == 0 {
		return 0
	}
	return max(runs-s.cards(t)/fullRun, 1)
}
