package building

import (
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// shortenNodes bounds each search for a shorter line, for each unit of effort.
const shortenNodes = 2500

// Shorten implements search.Engine. It searches again with a rising price on each move, and takes no card back.
func (e *engine) Shorten(start *solitaire.Position, line []solitaire.Move, effort int, meter *search.Meter) ([]solitaire.Move, bool) {
	for effort := range search.Efforts(effort) {
		ending := func(from *solitaire.Position, toBeat int) []solitaire.Move {
			return e.shorter(from, toBeat, len(line), effort*shortenNodes, meter)
		}
		if short := ending(start, search.ToBeat(line)); short != nil {
			line = short
		} else {
			line = search.Reroute(start, line, ending)
		}
	}
	e.begin(start, false, meter)
	return line, len(line) == e.movesNeeded()
}

// shorter returns the shortest line that it finds of fewer than toBeat moves, or nil. Usual is the length of a plain one.
func (e *engine) shorter(start *solitaire.Position, toBeat, usual, nodes int, meter *search.Meter) (best []solitaire.Move) {
	merged := e.begin(start, false, meter)
	cost, _ := e.estimate()
	for _, quarters := range [...]int32{2, 3, 4, 6} { // of what a move takes off the estimate, on average
		e.plan = plan{limit: nodes, toBeat: toBeat, moveCost: quarters * cost / int32(min(usual, toBeat))}
		if e.load(start, merged); meter.Exhausted() || e.movesNeeded() >= toBeat {
			break
		} else if e.run() == won && e.length < toBeat {
			best, toBeat = e.line(), e.length
		} else if best == nil {
			break
		}
	}
	return best
}

// movesNeeded is a lower bound on the rest of a win: each deal, and a move for each card that must go home.
func (b *board) movesNeeded() int {
	deals := (len(b.deals) - b.dealt + b.count - 1) / b.count
	if b.Goal == solitaire.ToFoundations {
		return deals + b.left
	}
	return deals
}
