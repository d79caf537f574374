package minesweeper

import (
	"iter"
	"slices"

	"fairdeal/internal/puzzle"
	"fairdeal/locales"
)

// An explainer words deductions. It calls the unsettled cells hidden, as flags are counted apart.
type explainer struct {
	*position
	game *Game
}

func (e explainer) list(indexes iter.Seq[int]) []puzzle.Cell {
	cells := []puzzle.Cell{}
	for at := range indexes {
		cells = append(cells, e.cellAt(at))
	}
	return cells
}

// step acts on a deduction's safe cells, or if it has none on its mines.
func (e explainer) step(rule string, d deduction, clues ...int) puzzle.Step {
	action, cells := puzzle.Reveal, d.safe
	if cells == 0 {
		action, cells = puzzle.Flag, d.mines
	}
	return puzzle.Step{Rule: rule, Action: action, Cells: e.list(e.within(cells, d.clue)), Clues: e.list(slices.Values(clues))}
}

// number names a clue: "2 at row 3, column 4".
func (e explainer) number(at int) locales.Message {
	cell := e.cellAt(at)
	return locales.Message{Code: "mines.number", Args: locales.Args{"number": int(e.game.view[cell[0]*e.Width+cell[1]] - '0'), "cell": cell.Name()}}
}

// needs says what a clue lacks: "The 2 at row 3, column 4 needs 1 more mine".
func (e explainer) needs(at int) locales.Message {
	cell, needs, code := e.cellAt(at), int(e.squares[at].needs), "mines.needs"
	if needs < int(e.game.minesAround(cell[0]*e.Width+cell[1])) {
		code = "mines.needs_more"
	}
	return locales.Message{Code: code, Args: locales.Args{"clue": e.number(at), "count": needs}}
}

func (d deduction) restAreSafe() locales.Message {
	return locales.Message{Code: "mines.rest_safe", Args: locales.Args{"count": d.safe.count()}}
}

func (e explainer) explainOneNumber(d deduction) puzzle.Step {
	step := e.step(OneNumber, d, d.clue)
	if count := d.mines.count(); count > 0 {
		return step.Because("mines.all_mines", locales.Args{"needs": e.needs(d.clue), "count": count})
	}
	return step.Because("mines.satisfied", locales.Args{"clue": e.number(d.clue), "safe": d.restAreSafe()})
}

func (e explainer) explainTwoNumbers(d deduction) puzzle.Step {
	step, needs, other := e.step(TwoNumbers, d, d.clue, d.other), e.needs(d.clue), e.number(d.other)
	switch own, shared := d.mines.count(), int(e.squares[d.other].needs); {
	case d.safe == 0:
		return step.Because("mines.rest_mines", locales.Args{"needs": needs, "other": other, "shared": shared, "count": own})
	case own == 0:
		return step.Because("mines.all_shared", locales.Args{"needs": needs, "other": other, "safe": d.restAreSafe()})
	default:
		return step.Because("mines.some_shared", locales.Args{"needs": needs, "other": other, "own": own, "shared": shared, "safe": d.restAreSafe()})
	}
}

func (e explainer) explainTotal(clue int, rest knowledge) puzzle.Step {
	step := puzzle.Step{Rule: Total, Action: puzzle.Reveal, Cells: e.list(e.awayFrom(clue)), Clues: []puzzle.Cell{}}
	if clue == noClue {
		return step.Because("mines.all_flagged", locales.Args{})
	}
	step.Clues = append(step.Clues, e.cellAt(clue))
	if rest == flagged {
		step.Action = puzzle.Flag
		return step.Because("mines.all_elsewhere", locales.Args{"needs": e.needs(clue), "left": e.minesLeft})
	}
	return step.Because("mines.none_elsewhere", locales.Args{"needs": e.needs(clue)})
}
