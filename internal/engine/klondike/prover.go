package klondike

import (
	"iter"

	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/search"
)

// A prover decides a model of the game, by a depth-first search that learns from its dead ends.
//
// It answers a lost sketch with a trap: a pattern that names only what the loss depends on, and whose states are
// all lost. A win makes every fact true, so it must leave the pattern by a step that does one of its undone facts:
// an exit. In a trap each exit is impossible, or else leads into an earlier trap. So the search takes back at once
// the steps that a trap does not name, never tries a step that is no exit, and knows the trap again however the
// other cards stand. It skips no step for being safe or useless: traps are the whole proof.
type prover struct {
	layout
	// easier, if not nil, is asked about sketches that hold the search for long. Its traps are far more general.
	easier *prover
	meter  *search.Meter
	traps  traps

	salt    uint64 // changes the order of the steps
	limit   int    // the sketches that are left to try
	options []option
	reason  pattern // of the latest trial
	ways    []set   // see appendWays
	path    []step  // after a win, its steps
}

// An option is a step that may be legal, but for room.
type option struct {
	step
	score int16
}

// tried is the score of an option that is done with.
const tried = -1 << 15

// begin forgets all that was learned.
func (p *prover) begin(d *deal, start *state, m model, easier *prover, meter *search.Meter) {
	p.meter, p.easier = meter, easier
	p.read(d, start, m)
	p.traps.reset()
}

// solve tries at most limit sketches, and returns a trap for a loss. What it learns lasts, so a search that
// starts again with another salt loses little.
func (p *prover) solve(s *state, limit int, salt uint64) (trap pattern, verdict search.Verdict) {
	p.limit, p.salt, p.path, p.options, p.ways = limit, salt, p.path[:0], p.options[:0], p.ways[:0]
	if !p.meter.Fits(p.bytes()) {
		return trap, search.Inconclusive
	}
	k := p.sketchOf(s)
	verdict = p.search(&k, &trap)
	return trap, verdict
}

// The length of the first round, in sketches, and what each adds.
const firstRound, roundGrowth = 200, 16

// rounds yields the verdicts of ever longer searches, while the meter lasts. Each is in another order, since one
// bad early choice can hold a depth-first search for a very long time.
func (p *prover) rounds(s *state) iter.Seq[search.Verdict] {
	return func(yield func(search.Verdict) bool) {
		for round := 0; p.meter.Limit() == search.LimitSearch; round++ {
			if _, verdict := p.solve(s, firstRound+roundGrowth*round, uint64(round)); !yield(verdict) {
				return
			}
		}
	}
}

func (p *prover) refutes(s *state) bool {
	for verdict := range p.rounds(s) {
		if verdict != search.Inconclusive {
			return verdict == search.Unwinnable
		}
	}
	return false
}

func (p *prover) bytes() int {
	if p == nil {
		return 0
	}
	return p.traps.bytes() + p.easier.bytes()
}

// movesPerSketch is about how many strides could be tried in the time that a sketch takes.
const movesPerSketch = 8

// search decides a sketch, and if it is lost sets trap to one that matches it.
func (p *prover) search(k *sketch, trap *pattern) search.Verdict {
	if k.cleared() {
		return search.Winnable
	}
	if p.limit--; p.limit < 0 || !p.meter.Spend(1, movesPerSketch) {
		return search.Inconclusive
	}
	e := enclosure{prover: p, k: k, trap: trap, reach: p.reach(&k.cursor), first: len(p.options), began: p.limit}
	p.appendOptions(k, e.reach)
	verdict := e.grow()
	p.options = p.options[:e.first]
	return verdict
}

// take decides the sketch that a step leads to.
func (p *prover) take(k *sketch, m step, hosts set, trap *pattern) search.Verdict {
	next := p.after(k, m, hosts)
	if known := p.traps.find(&next, k); known != nil {
		*trap = *known
		return search.Unwinnable
	}
	p.path = append(p.path, m)
	verdict := p.search(&next, trap)
	if verdict == search.Unwinnable {
		p.path = p.path[:len(p.path)-1]
		p.traps.add(trap, &next, k)
	}
	return verdict
}

func (p *prover) appendOptions(k *sketch, reach uint64) {
	wanted, safe := k.home.first.Wanted(), p.finished(&k.state).Safe()
	if p.twoDecks {
		wanted |= k.home.second.Wanted() & k.home.first
	}
	layable := (k.free.first | k.anchors.first).Guests() | cardset.Kings
	offer := func(m step) {
		if layable.Has(m.card) && m.from != fromTableau {
			p.options = append(p.options, option{m, p.score(k, m, wanted, safe)})
		}
		if m.toHome = true; wanted.Has(m.card) {
			p.options = append(p.options, option{m, p.score(k, m, wanted, safe)})
		}
	}
	for cards := wanted & k.laid().any(); cards != 0; cards &= cards - 1 {
		offer(step{card: cards.Lowest(), from: fromTableau})
	}
	for column := range p.piles {
		if k.depth(column) > 0 {
			offer(step{card: p.anchor(&k.state, column), from: fromColumn, at: uint8(column)})
		}
	}
	for ; reach != 0; reach = withoutFirst(reach) {
		offer(step{card: p.talon[lowest(reach)&63], from: fromTalon, at: lowest(reach)})
	}
}

// score puts first the steps that can hardly do harm. Its noise is large, since it is the first few choices that
// a new salt must change.
func (p *prover) score(k *sketch, m step, wanted, safe set) int16 {
	const noise = 256
	var score int
	switch harmless := safe.Has(m.card) || wanted.Has(m.card) && p.model != exact; {
	case harmless && !m.toHome:
		return -1000
	case harmless && m.from != fromTalon, safe.Has(m.card) && p.turn == 1 && (!p.limited || p.draws(&k.cursor, m.at) == 0):
		return 1000
	case m.from == fromTableau:
		score = 10
	default:
		score = p.promise(&k.state, m)
	}
	if p.salt != 0 {
		score += int(search.Mix(p.salt<<8|uint64(m.card)) % noise)
	}
	return int16(score)
}
