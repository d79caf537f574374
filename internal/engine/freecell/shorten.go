package freecell

import (
	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// beamWidth is the number of states that the beam keeps at each level, for each unit of effort.
const beamWidth = 800

// levels holds the beam's branches by the number of moves that they have taken, those home aside: every win
// has the same number of those. No branch lies more than maxCells+1 levels ahead, so the levels form a ring.
type levels [8]search.Queue[branch]

func (l *levels) at(moves int) *search.Queue[branch] { return &l[moves%len(l)] }

// Shorten implements search.Engine.
func (e *engine) Shorten(p *solitaire.Position, line []solitaire.Move, effort int, meter *search.Meter) ([]solitaire.Move, bool) {
	start := e.load(p, &shortWeights)
	fewest, astray := e.fewestMoves(&start), true
	for scale := range search.Efforts(effort) {
		if len(line) == fewest {
			break
		}
		ending := func(from *solitaire.Position, toBeat int) []solitaire.Move {
			return e.ending(from, scale*beamWidth, toBeat, meter)
		}
		if short := ending(p, len(line)); short != nil {
			line, astray = short, false
		} else if astray {
			line = search.Reroute(p, line, ending)
		}
	}
	return line, len(line) == fewest
}

// fewestMoves is a lower bound on the length of a win: a move home for each card, and another for each run
// that has a blocked card.
func (d *deal) fewestMoves(s *state) int {
	moves := cardset.Count - s.home.Len()
	for i, run := range &s.runs {
		for b := &d.bases[s.bases[i]]; b.cards != 0; run, b = b.run, &d.bases[b.beneath] {
			if run&b.blocked != 0 {
				moves++
			}
		}
	}
	return moves
}

// ending looks for a win in fewer than toBeat moves.
func (e *engine) ending(p *solitaire.Position, width, toBeat int, meter *search.Meter) []solitaire.Move {
	start := e.load(p, &shortWeights)
	levels := toBeat - (cardset.Count - start.home.Len())
	// A state keeps its node to the end, and for a few levels its queued branches and its place in the set.
	const passingBytes = 2048
	width = min(width, meter.Memory()/(levels*nodeBytes+passingBytes))
	if levels <= 0 || !e.beam(start, width, levels, meter) {
		return nil
	}
	return e.write(p, start, eager)
}

// beam keeps the cheapest states of each level, and reports whether the newest is won.
func (e *engine) beam(s state, width, levels int, meter *search.Meter) bool {
	for i := range e.levels {
		e.levels[i].Reset()
	}
	e.settle(&s, eager)
	e.reset()
	e.add(&s, branch{}, 0)
	e.queueMoves(0, false)
	for level, wasFull := 1, false; level < levels; level++ {
		queue, full := e.levels.at(level), int(e.size)+width
		for int(e.size) < full && !e.newest().won() {
			b, ok := queue.Pop()
			if !ok {
				break
			}
			s = e.node(b.parent).state
			e.play(&s, b.move)
			if e.settle(&s, eager); e.add(&s, b, 0) {
				if e.queueMoves(level, wasFull); !meter.Spend(1, 1+len(e.moves)) {
					return false
				}
			}
		}
		queue.Reset()
		// In a full beam a state seldom comes back, since it is costlier than those that got on. To forget it keeps
		// the set in the processor's cache.
		if wasFull = int(e.size) == full; wasFull {
			e.seen.Reset()
		}
	}
	return e.newest().won()
}

// queueMoves expands the newest node. If it is to be choosy, it leaves out the kinds of move that next to no
// short line has: part of a run to an empty pile, and any to a host that is covered.
func (e *engine) queueMoves(level int, choosy bool) {
	const costPerBucket = 4
	id, s := e.size-1, &e.newest().state
	var a appraisal
	if e.appraise(&a, s); choosy {
		a.toEmpty &= a.heads
		a.hosts = a.tops
	}
	e.moves = s.appendRearrangements(s.appendAdvances(e.moves[:0], &a.room, eager), &a.room)
	for _, m := range e.moves {
		_, lifted := s.cards(m)
		moves := lifted.Len()
		if m.to != atHome {
			moves++
		}
		e.levels.at(level+moves).Push(int(max(e.costAfter(&a, s, m)-lowestCost, 0))/costPerBucket, branch{parent: id, move: m})
	}
}
