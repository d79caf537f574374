package klondike

import (
	"math"
	"slices"
	"unsafe"

	"fairdeal/internal/engine/search"
)

// A beam looks for a short win that takes no card back. Each stride frees a card, so it advances a stride a
// level, and keeps the most promising states of each.
//
// Every card goes home once, so lines differ only by their extra moves: draws, cards laid, and crossings between
// twins. The beam counts the first two, since states do not know of the third.
type beam struct {
	*deal
	beamSettings
	weights *[stages]weights
	columns [maxPiles][1 << depthBits]uint64 // see measureColumns
	views   talonViews

	level, next, wins []beamNode
	children          []child
	trail             []link
	steps             []step
	strides           []stride
	kept              search.Set
	ranking           search.Queue[int32]
	traps             []pattern // that the prover gave
	// dropped is set once a state has been left out for want of width, so that a failure proves nothing.
	dropped bool
	// observe, if not nil, is shown each level, for fitting the weights.
	observe func(level []beamNode, stage int)
}

// beamSettings are those of one run.
type beamSettings struct {
	width  int
	toBeat int // extra moves
	// prover, if not nil, tests the best states of some levels until one can be won. Without it, a beam on a hard
	// deal fills with states that look good and are all lost for the same reason.
	prover           *prover
	testEvery, tests int // levels, and the most states in one
}

const (
	testLimit = 300 // sketches, in one test
	testUntil = 12  // cards not yet free: with so few, a state is seldom lost
)

type beamNode struct {
	state
	extra int32 // moves so far
	link  int32 // its place in the trail, or for a waypoint the complement of its index
}

// A link is a stride from the node with that link.
type link struct {
	stride
	from int32
}

// A child is a stride that has been priced, but whose state is not kept.
type child struct {
	stride
	parent, extra, cost int32
}

// run lists some wins in b.wins. They may start from any waypoint, of which the first is the start: on a hard deal
// a narrow beam goes astray at once, but succeeds when a known line has led it past the hard part.
func (b *beam) run(waypoints []waypoint, how beamSettings, meter *search.Meter) {
	b.beamSettings = how
	start := &waypoints[0].state
	b.weights = b.weightsFor(start)
	b.measureColumns(start, &b.columns)
	b.level, b.trail, b.wins, b.dropped = b.level[:0], b.trail[:0], b.wins[:0], false
	b.traps, b.views.left = b.traps[:0], math.MaxUint64 // which no talon is
	for i, left := 0, b.notFree(start); len(b.level) > 0 || i < len(waypoints); i, left = i+1, left-1 {
		if i < len(waypoints) {
			b.level = append(b.level, beamNode{waypoints[i].state, int32(waypoints[i].extra), ^int32(i)})
			b.sendSafeHome(&b.level[len(b.level)-1].state)
		}
		stage := b.stage(left)
		b.children = b.children[:0]
		for parent := range b.level {
			if b.expand(int32(parent), stage); !meter.Spend(1, len(b.strides)) {
				b.dropped = true
				return
			}
		}
		if !meter.Fits(b.bytes()) {
			b.dropped = true
			return
		}
		tests := 0
		if b.prover != nil && i%b.testEvery == 0 && left > testUntil {
			tests = b.tests
		}
		if b.keep(tests); b.observe != nil {
			b.observe(b.level, stage)
		}
	}
}

func (b *beam) bytes() int {
	return 2 * (len(b.trail)*int(unsafe.Sizeof(link{})) + len(b.children)*int(unsafe.Sizeof(child{})+8) + 2*len(b.level)*int(unsafe.Sizeof(beamNode{})))
}

func (b *beam) columnSums(s *state) (sums uint64) {
	for column := range b.piles {
		sums += b.columns[column][s.depth(column)]
	}
	return sums
}

func (b *beam) expand(parent int32, stage int) {
	n := &b.level[parent]
	if b.strides = b.strides[:0]; n.cleared() {
		b.wins = append(b.wins, *n)
		return
	}
	// A safe card costs no more moves now than later, if it takes no draw.
	if m, ok := b.safeStep(&n.state, false); ok {
		b.steps = append(b.steps[:0], m)
	} else {
		b.steps = b.appendSteps(b.steps[:0], &n.state)
	}
	for _, m := range b.steps {
		b.strides = b.appendStrides(b.strides, &n.state, m)
	}
	var f features
	sums := b.columnSums(&n.state)
	b.views.read(b.deal, n.left)
	for i := range b.strides {
		m, next := &b.strides[i], n.state
		c, sums := child{stride: *m, parent: parent, extra: n.extra + int32(one(!m.toHome))}, sums
		waste := count(n.waste())
		stock := waste // the views count the card that is played, too
		if b.play(&next, m); m.from == fromTalon {
			c.extra, waste = c.extra+int32(b.draws(&n.cursor, m.at)), count(next.waste())
			stock = waste + 1
		} else {
			sums += b.columns[m.at][next.depth(int(m.at))] - b.columns[m.at][n.depth(int(m.at))]
		}
		b.measure(&f, &next, sums, &b.views.wastes[waste], b.views.shown[stock])
		if c.extra+b.needed(&f) < int32(b.toBeat) {
			c.cost = moveUnit*c.extra + b.weights[stage].guess(&f)
			b.children = append(b.children, c)
		}
	}
}

// needed is a lower bound on the extra moves to come: the whole stock must be drawn, and with one deck a card
// over a lower one of its suit must be laid.
func (b *beam) needed(f *features) int32 {
	needed := int32(f[inStock])
	if b.turn == 3 {
		needed = (needed + 2) / 3
	}
	if !b.twoDecks {
		needed += int32(f[overOwnSuit])
	}
	return needed
}

// keep makes the cheapest children into the next level. Of two ways to one state the shorter comes first.
func (b *beam) keep(tests int) {
	const costPerBucket = 4
	cheapest := int32(math.MaxInt32)
	for i := range b.children {
		cheapest = min(cheapest, b.children[i].cost)
	}
	b.ranking.Reset()
	for i := range b.children {
		b.ranking.Push(int(b.children[i].cost-cheapest)/costPerBucket, int32(i))
	}
	b.kept.Reset()
	b.next = b.next[:0]
	for i, ok := b.ranking.Pop(); ok; i, ok = b.ranking.Pop() {
		if len(b.next) == b.width {
			b.dropped = true
			break
		}
		c := &b.children[i]
		n := beamNode{b.level[c.parent].state, c.extra, int32(len(b.trail))}
		if b.play(&n.state, &c.stride); !b.kept.Add(n.key()) || b.trapped(&n.state) {
			continue
		}
		if tests--; tests >= 0 {
			switch trap, verdict := b.prover.solve(&n.state, testLimit, 0); verdict {
			case search.Unwinnable:
				b.traps = append(b.traps, trap)
				continue
			case search.Winnable:
				tests = 0
			default:
				tests /= 4 // such a test is slow
			}
		}
		b.next, b.trail = append(b.next, n), append(b.trail, link{c.stride, b.level[c.parent].link})
	}
	b.level, b.next = b.next, b.level
}

func (b *beam) trapped(s *state) bool {
	if len(b.traps) == 0 {
		return false
	}
	n := b.prover.sketchOf(s)
	for i := range b.traps {
		if b.traps[i].matches(&n) {
			return true
		}
	}
	return false
}

// path returns the strides that lead to a node, and the waypoint that they start from.
func (b *beam) path(n *beamNode) (strides []stride, waypoint int) {
	at := n.link
	for b.strides = b.strides[:0]; at >= 0; at = b.trail[at].from {
		b.strides = append(b.strides, b.trail[at].stride)
	}
	slices.Reverse(b.strides)
	return b.strides, int(^at)
}
