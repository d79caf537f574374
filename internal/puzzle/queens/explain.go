package queens

import (
	"fmt"
	"strconv"
	"strings"

	"fairdeal/internal/english"
	"fairdeal/internal/puzzle"
)

// Letter is a region's name on pages and in the command.
func Letter(region int) string { return string(rune('A' + region)) }

// nameUnits names units of one kind: "region B", or "rows 1, 2 and 5".
func nameUnits(units unitSet, regionNames []string) string {
	var names []string
	for unit := range units.all() {
		switch {
		case unit >= rows:
			names = append(names, strconv.Itoa(unit%MaxSide+1))
		case regionNames != nil:
			names = append(names, regionNames[unit])
		default:
			names = append(names, Letter(unit))
		}
	}
	kind := [...]string{"region", "row", "column"}[units.first()/MaxSide]
	if len(names) > 1 {
		kind += "s"
	}
	return kind + " " + english.List(names)
}

// explain words a deduction that has yet to be applied.
func (p *position) explain(d deduction, regionNames []string) puzzle.Step {
	step := puzzle.Step{Rule: d.rule, Action: puzzle.RuleOut, Cells: d.cells.list(), Clues: p.cellsOf(d.units).and(p.open).list()}
	units, where := nameUnits(d.units, regionNames), step.Cells[0].Name()
	switch d.rule {
	case LastCell:
		step.Action, step.Clues = puzzle.Place, p.cellsOf(d.units).without(d.cells).list()
		step.Reason = fmt.Sprintf("Only one cell is left in %s, so its queen goes at %s.", units, where)
	case Blocking:
		if len(step.Cells) > 1 {
			where = "any of these cells"
		}
		step.Reason = fmt.Sprintf("A queen at %s would leave %s no cell.", where, units)
	case Confined:
		within := nameUnits(d.within, regionNames)
		step.Reason = fmt.Sprintf("All that is left of %s lies in %s. Their %d queens fill %[2]s, so no other queen can go there.",
			units, within, d.units.count())
	case Chain:
		var forced []string
		step.Clues = step.Clues[:0]
		for _, l := range d.forced {
			step.Clues = append(step.Clues, cellAt(l.queen))
			forced = append(forced, fmt.Sprintf("%s's to %s", nameUnits(1<<l.unit, regionNames), cellAt(l.queen).Name()))
		}
		step.Reason = fmt.Sprintf("A queen at %s would force %s. That would leave %s no cell.", where,
			strings.Replace(strings.Join(forced, ", then "), "'s to", "'s queen to", 1), units)
	}
	return step
}

// aboutCell returns a step on one cell, whose name goes into the reason.
func aboutCell(rule string, action puzzle.Action, cell int, clues cellSet, reason string) puzzle.Step {
	at := cellAt(cell)
	return puzzle.Step{Rule: rule, Action: action, Cells: []puzzle.Cell{at}, Clues: clues.list(), Reason: fmt.Sprintf(reason, at.Name())}
}

func (l *layout) wrongQueen(queen int, queens cellSet) puzzle.Step {
	clashing := queens.and(attacks[queen].or(l.cells[l.regionOf[queen]])).without(only(queen))
	if clashing.empty() {
		return aboutCell(puzzle.Mistake, puzzle.Unmark, queen, clashing, "The queen at %s is wrong: the board cannot be finished with it there.")
	}
	return aboutCell(puzzle.Mistake, puzzle.Unmark, queen, clashing,
		"The queen at %s is wrong: it touches another, or shares a row, column or region with one.")
}

func wronglyRuledOut(cell int) puzzle.Step {
	return aboutCell(puzzle.Mistake, puzzle.Unmark, cell, cellSet{}, "The mark at %s is wrong: that cell cannot be ruled out.")
}

func giveaway(queen int) puzzle.Step {
	return aboutCell(puzzle.Giveaway, puzzle.Place, queen, cellSet{}, "From here the board needs trial and error. To spare you that: a queen goes at %s.")
}
