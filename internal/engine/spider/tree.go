package spider

import (
	"math/bits"
	"unsafe"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A tree is the complete search, which can pause. It tries every move, and drops only the positions that are
// certainly lost, so if it runs out of positions it has a proof. It goes best first, and so also wins tight
// positions in which a beam gives up too soon.
//
// Scores of different stages do not compare, so each stage has a queue, and they take turns.
type tree struct {
	store
	stages     []stage
	meter      *search.Meter
	relaxation relaxation
	nodes      []node
	seen       search.Set
	queues     [maxRows + 1]search.Queue[branch]
	families   search.Table[uint32] // the nodes of each, by a hash
	turn       int                  // the stage that was served last
	branches   int
}

// A branch is a move to a position that no other branch leads to.
type branch struct {
	parent         nodeID
	cost, markdown int16
	move           move
}

const (
	treeMoveCost = 32   // what each move so far takes off a score
	treeCrowding = 24   // the markdown for each doubling of a family
	topScore     = 4000 // scores above this are ties
	topCost      = 10_000
	// branchesPerState is how many branches the meter counts as a state, since they take about as long.
	branchesPerState = 4
)

func (t *tree) begin(start *solitaire.Position, stages []stage, meter *search.Meter) {
	t.stages, t.meter, t.turn, t.branches = stages, meter, 0, 0
	t.relaxation.begin(&t.store, meter)
	t.seen.Reset()
	t.families.Reset()
	for i := range t.queues {
		t.queues[i].Reset()
	}
	t.nodes = append(t.nodes[:0], node{piles: t.load(start), parent: noNode})
	if root := &t.nodes[0].piles; !t.lost(root, 0) {
		t.seen.Add(t.key(root, 0))
		t.expand(0, 0)
	}
}

// resume goes on for about that many states.
func (t *tree) resume(states int) (search.Verdict, []solitaire.Move) {
	before := t.meter.States()
	for idle := 0; idle < len(t.stages); {
		if t.meter.States()-before > states || t.meter.Exhausted() || !t.fits() {
			return search.Inconclusive, nil
		}
		t.turn = (t.turn + 1) % len(t.stages)
		b, ok := t.queues[t.turn].Pop()
		if !ok {
			idle++
			continue
		}
		if idle = 0; t.visit(b, t.turn) {
			return search.Winnable, lineTo(t.nodes, nodeID(len(t.nodes)-1))
		}
	}
	return search.Unwinnable, nil
}

// visit makes a branch's move and adds the branches from there, unless it puts the branch off for its family's
// sake. It reports whether the move wins.
func (t *tree) visit(b branch, stage int) (won bool) {
	parent, stored := &t.nodes[b.parent], len(t.runs)
	n := node{piles: parent.piles, parent: b.parent, moves: parent.moves + 1, move: b.move}
	t.play(&n.piles, b.move, t.stages[max(stage-1, 0)].row)
	members, _ := t.families.Entry(t.family(&n.piles) + uint64(stage))
	if markdown := int16(treeCrowding * bits.Len32(*members)); markdown > b.markdown {
		b.markdown, t.runs = markdown, t.runs[:stored]
		t.queues[stage].Push(int(b.cost+markdown), b)
		return false
	}
	if t.meter.Spend(1, 1); t.lost(&n.piles, stage) {
		t.runs = t.runs[:stored]
		return false
	}
	*members++
	t.nodes = append(t.nodes, n)
	t.expand(nodeID(len(t.nodes)-1), stage)
	return t.cards(&n.piles) == 0 && len(t.stages[stage].row) == 0
}

// lost reports whether a position is certainly lost. While the stock lasts, that is known only if too few cards
// are left to fill every pile, where a deal needs that: only a deal brings more.
func (t *tree) lost(piles *tableau, stage int) bool {
	if len(t.stages[stage].row) > 0 {
		return !t.dealsOverSpaces && t.cards(piles) < t.columns
	}
	return t.relaxation.lost(piles)
}

// expand offers every legal move of a node. Empty piles that no card will be dealt to are alike, and it tries only one.
func (t *tree) expand(id nodeID, stage int) {
	piles, row := t.nodes[id].piles, t.stages[stage].row
	var byTop [card.King + 2]uint16 // sets of columns; an empty pile has rank 0
	for column, pile := range piles[:t.columns] {
		byTop[t.runs[pile].top.Rank()] |= 1 << column
	}
	alike := byTop[0] >> len(row) << len(row)
	empty := byTop[0]&^alike | alike&-alike
	if len(row) > 0 && (empty == 0 || t.dealsOverSpaces) {
		t.offer(id, deal, row, stage+1)
	}
	for from, pile := range piles {
		source := t.runs[pile]
		for count := 1; source.height > 0 && count <= source.length(); count++ {
			for targets := byTop[int(source.top.Rank())+count] | empty; targets != 0; targets &= targets - 1 {
				t.offer(id, move{uint8(from), uint8(bits.TrailingZeros16(targets)), uint8(count)}, nil, stage)
			}
		}
	}
}

// offer queues a move that leads into a stage, if its position is new.
func (t *tree) offer(parent nodeID, m move, row []card.Card, stage int) {
	piles, stored, states := t.nodes[parent].piles, len(t.runs), 0
	if t.play(&piles, m, row); t.seen.Add(t.key(&piles, stage)) {
		score := t.stages[stage].score(&t.store, &piles) - treeMoveCost*int32(t.nodes[parent].moves)
		cost := min(max(topScore-score, 0)/scorePerCost, topCost)
		t.queues[stage].Push(int(cost), branch{parent: parent, cost: int16(cost), move: m})
		if t.branches++; t.branches%branchesPerState == 0 {
			states = 1
		}
	}
	t.runs = t.runs[:stored]
	t.meter.Spend(states, 1)
}

// key identifies a position. The order of the piles matters only for those that a card will be dealt to, and no row is longer
// than the next.
func (t *tree) key(piles *tableau, stage int) uint64 {
	key, ordered := uint64(stage), len(t.stages[stage].row)
	for column, pile := range piles {
		if key += t.runs[pile].hash; column < ordered {
			key = search.Mix(key)
		}
	}
	return key
}

// family identifies what lies under the top chains. Positions that share it differ mostly by moves that can be undone.
func (t *tree) family(piles *tableau) (family uint64) {
	for _, pile := range piles {
		for range t.runs[pile].links {
			pile = t.runs[pile].below
		}
		family += t.runs[pile].hash
	}
	return family
}

// fits reports whether the tables are within half of the memory. The beam has the rest.
func (t *tree) fits() bool {
	bytes := t.bytes() + len(t.nodes)*int(unsafe.Sizeof(node{})) + t.seen.Bytes() + t.families.Bytes() + t.relaxation.won.Bytes()
	for i := range t.stages {
		bytes += t.queues[i].Bytes()
	}
	return t.meter.Fits(2 * bytes)
}
