// Package tripeaks solves TriPeaks. docs/solvers.md explains the method.
//
// Both of its searches play one free card in a step, after as few draws as that takes. Drawing more
// first cannot help: it gives the same board and waste with less stock, and the spare cards can as
// well be drawn later. The game has one pass, so no house rule changes it.
package tripeaks

import (
	"math/bits"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// Design says which rules the engine solves, and how to run it.
var Design = search.Design{
	Supports: func(r solitaire.Rules) bool { return classic.Is(r, classic.TriPeaks) },
	New:      New, Version: Version, StateBudget: StateBudget, HintShare: 1,
}

// Version changes whenever a verdict or a line may.
const Version = 2

// bestFirstStates is how many states the best-first search may queue before it gives way to the sweep.
const bestFirstStates = 2000

// StateBudget is enough to solve and shorten any deal.
func StateBudget(solitaire.Rules) int { return 2*bestFirstStates + 2*boards }

// New returns a TriPeaks solver.
func New() search.Engine { return new(engine) }

type engine struct {
	deal
	race     search.Race
	earliest [boards]arrivals
}

func (e *engine) Solve(start *solitaire.Position, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	b, shown := e.load(start)
	if verdict, line := e.bestFirst(b, shown, meter); verdict != search.Inconclusive {
		return verdict, line
	}
	return e.sweep(b, shown, never, meter)
}

// Shorten returns a shortest line.
func (e *engine) Shorten(start *solitaire.Position, line []solitaire.Move, _ int, meter *search.Meter) ([]solitaire.Move, bool) {
	b, shown := e.load(start)
	verdict, shorter := e.sweep(b, shown, uint8(len(line)-b.count()), meter)
	if verdict == search.Winnable {
		return shorter, true
	}
	return line, verdict == search.Unwinnable
}

// A state is a board and the rank on the waste. The number of cards drawn is the race's time.
func pack(b board, shown card.Rank) uint64 { return uint64(shown)<<32 | uint64(b) }

func unpack(state uint64) (board, card.Rank) { return board(state), card.Rank(state >> 32) }

// bestFirst is a short search, which wins most deals for a small part of the sweep's cost.
func (e *engine) bestFirst(start board, shown card.Rank, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	e.race.Reset(search.Arrival{State: pack(start, shown)})
	for e.race.Len() < bestFirstStates {
		number, at, ok := e.race.Next()
		if !ok {
			return search.Unwinnable, nil
		}
		b, shown := unpack(at.State)
		if b == 0 {
			return search.Winnable, writeOut(e.race.Path(number))
		}
		free, known := b.free(), e.race.Len()
		for rest := free; rest != 0; rest &= rest - 1 {
			slot := bits.TrailingZeros32(uint32(rest))
			rank, drawn := e.ranks[slot], at.Time
			if e.takes[shown]>>slot&1 == 0 {
				drawn = e.wait[drawn][rank]
			}
			if drawn != never {
				next := b &^ (1 << slot)
				covered := next &^ next.free()
				cost := 3*int(drawn) + 3*next.count() + covered.count()
				e.race.Offer(search.Arrival{State: pack(next, rank), From: number, Time: drawn, Move: uint8(slot)}, cost)
			}
		}
		if !meter.Spend(e.race.Len()-known, free.count()) {
			break
		}
	}
	return search.Inconclusive, nil
}

func writeOut(path []search.Arrival) []solitaire.Move {
	line := make([]solitaire.Move, 0, classic.Slots+stockCards)
	for i, step := range path[1:] {
		for range step.Time - path[i].Time {
			line = append(line, solitaire.Draw)
		}
		line = append(line, solitaire.Single(solitaire.Slot(int(step.Move)), solitaire.Waste))
	}
	return line
}
