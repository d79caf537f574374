package minesweeper

import (
	"fmt"
	"iter"
	"slices"

	"fairdeal/internal/english"
	"fairdeal/internal/puzzle"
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
func (e explainer) step(rule string, d deduction, reason string, clues ...int) *puzzle.Step {
	action, cells := puzzle.Reveal, d.safe
	if cells == 0 {
		action, cells = puzzle.Flag, d.mines
	}
	return &puzzle.Step{Rule: rule, Action: action, Cells: e.list(e.within(cells, d.clue)), Clues: e.list(slices.Values(clues)), Reason: reason}
}

// number names a clue: "2 at row 3, column 4".
func (e explainer) number(at int) string {
	cell := e.cellAt(at)
	return fmt.Sprintf("%c at %s", e.game.view[cell[0]*e.Width+cell[1]], cell.Name())
}

// needs says what a clue lacks: "The 2 at row 3, column 4 needs 1 more mine".
func (e explainer) needs(at int) string {
	cell, needs, noun := e.cellAt(at), int(e.squares[at].needs), "mine"
	if needs < int(e.game.minesAround(cell[0]*e.Width+cell[1])) {
		noun = "more mine"
	}
	return fmt.Sprintf("The %s needs %s", e.number(at), english.Counted(needs, noun))
}

func (d deduction) restAreSafe() string {
	return english.Agree(d.safe.count(), "its other hidden neighbour is safe", "its other hidden neighbours are safe")
}

func (e explainer) explainOneNumber(d deduction) *puzzle.Step {
	reason := fmt.Sprintf("The %s has no mine left to find, so %s.", e.number(d.clue), d.restAreSafe())
	if count := d.mines.count(); count > 0 {
		reason = fmt.Sprintf("%s and has just %s, so %s.", e.needs(d.clue), english.Counted(count, "hidden neighbour"),
			english.Agree(count, "that is a mine", "those are mines"))
	}
	return e.step(OneNumber, d, reason, d.clue)
}

func (e explainer) explainTwoNumbers(d deduction) *puzzle.Step {
	own, shared, other := d.mines.count(), int(e.squares[d.other].needs), e.number(d.other)
	var reason string
	switch {
	case d.safe == 0:
		reason = fmt.Sprintf("%s, and the cells that it shares with the %s hold only %d. So %s.", e.needs(d.clue), other, shared,
			english.Agree(own, "its other hidden neighbour is a mine", "its other hidden neighbours are mines"))
	case own == 0:
		reason = fmt.Sprintf("%s, and all its hidden neighbours touch the %s. That number needs no more than this, so %s.",
			e.needs(d.clue), other, d.restAreSafe())
	default:
		reason = fmt.Sprintf("%s, and has room for only %d away from the %s. So they share %d, which is all that the second needs, and %s.",
			e.needs(d.clue), own, other, shared, d.restAreSafe())
	}
	return e.step(TwoNumbers, d, reason, d.clue, d.other)
}

func (e explainer) explainTotal(clue int, rest knowledge) *puzzle.Step {
	step := &puzzle.Step{Rule: Total, Action: puzzle.Reveal, Cells: e.list(e.awayFrom(clue)), Clues: []puzzle.Cell{}}
	if clue == noClue {
		step.Reason = "Every mine is flagged, so all the hidden cells are safe."
		return step
	}
	step.Clues = append(step.Clues, e.cellAt(clue))
	step.Reason = fmt.Sprintf("%s, and the field has no others left. So every hidden cell that does not touch it is safe.", e.needs(clue))
	if rest == flagged {
		step.Action = puzzle.Flag
		step.Reason = fmt.Sprintf("%s, and the field has %d left. That leaves a mine for each hidden cell that does not touch it.", e.needs(clue), e.minesLeft)
	}
	return step
}
