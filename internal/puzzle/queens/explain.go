package queens

import (
	"strconv"

	"fairdeal/internal/puzzle"
	"fairdeal/locales"
)

// Letter is a region's name on pages and in the command.
func Letter(region int) string { return string(rune('A' + region)) }

// nameUnits names units of one kind: "region B", or "rows 1, 2 and 5".
func nameUnits(units unitSet, regionNames []string) locales.Message {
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
	return locales.Message{Code: "queens." + kind, Args: locales.Args{"names": names, "count": len(names)}}
}

// explain words a deduction that has yet to be applied.
func (p *position) explain(d deduction, regionNames []string) puzzle.Step {
	step := puzzle.Step{Rule: d.rule, Action: puzzle.RuleOut, Cells: d.cells.list(), Clues: p.cellsOf(d.units).and(p.open).list()}
	units, cell := nameUnits(d.units, regionNames), step.Cells[0].Name()
	switch {
	case d.rule == LastCell:
		step.Action, step.Clues = puzzle.Place, p.cellsOf(d.units).without(d.cells).list()
		return step.Because("queens.last_cell", locales.Args{"units": units, "cell": cell})
	case d.rule == Confined:
		return step.Because("queens.confined", locales.Args{"units": units, "within": nameUnits(d.within, regionNames), "count": d.units.count()})
	case d.rule == Chain:
		var forced locales.Message
		step.Clues = step.Clues[:0]
		for i, l := range d.forced {
			step.Clues = append(step.Clues, cellAt(l.queen))
			next := locales.Message{Code: "queens.forced", Args: locales.Args{"units": nameUnits(1<<l.unit, regionNames), "cell": cellAt(l.queen).Name()}}
			if i > 0 {
				next.Code, next.Args["before"] = "queens.then_forced", forced
			}
			forced = next
		}
		return step.Because("queens.chain", locales.Args{"units": units, "cell": cell, "forced": forced})
	case len(step.Cells) > 1:
		return step.Because("queens.all_blocking", locales.Args{"units": units})
	default:
		return step.Because("queens.blocking", locales.Args{"units": units, "cell": cell})
	}
}

// aboutCell returns a step on one cell, whose name goes into the reason.
func aboutCell(rule string, action puzzle.Action, cell int, clues cellSet, code string) puzzle.Step {
	at := cellAt(cell)
	return puzzle.Step{Rule: rule, Action: action, Cells: []puzzle.Cell{at}, Clues: clues.list()}.Because(code, locales.Args{"cell": at.Name()})
}

func (l *layout) wrongQueen(queen int, queens cellSet) puzzle.Step {
	clashing := queens.and(l.attacks[queen].or(l.cells[l.regionOf[queen]])).without(only(queen))
	if clashing.empty() {
		return aboutCell(puzzle.Mistake, puzzle.Unmark, queen, clashing, "queens.wrong")
	}
	return aboutCell(puzzle.Mistake, puzzle.Unmark, queen, clashing, "queens.clash")
}

func wronglyRuledOut(cell int) puzzle.Step {
	return aboutCell(puzzle.Mistake, puzzle.Unmark, cell, cellSet{}, "queens.wrong_mark")
}

func giveaway(queen int) puzzle.Step {
	return aboutCell(puzzle.Giveaway, puzzle.Place, queen, cellSet{}, "queens.giveaway")
}
