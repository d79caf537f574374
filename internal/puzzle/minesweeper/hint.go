package minesweeper

import (
	"fairdeal/internal/puzzle"
	"fairdeal/locales"
)

// Start is the rule of the hint before the first reveal.
const Start = "start"

// Hint returns a wrong flag, or else the simplest deduction from the numbers and the flags. If there is none, it
// gives a safe cell away. It returns nil once the game is over.
func (g *Game) Hint() *puzzle.Step {
	if g.Won() || g.lost {
		return nil
	}
	p := newPosition(g.Field)
	for cell, at := range p.cells() {
		switch seen := g.view[cell]; {
		case seen == Flag && !g.mined[cell]:
			return p.aboutCell(puzzle.Mistake, puzzle.Unmark, at, "mines.wrong_flag")
		case seen == Flag:
			p.learn(at, flagged)
		case seen != Hidden:
			p.learn(at, opened)
		}
	}
	if g.opened == 0 && g.minesAround(g.first()) > 0 {
		return p.aboutCell(Start, puzzle.Reveal, p.index(g.first()), "mines.start")
	} else if g.opened == 0 {
		return p.aboutCell(Start, puzzle.Reveal, p.index(g.first()), "mines.start_clear")
	}
	e := explainer{p, g}
	if d, ok := p.firstUse(p.oneNumber); ok {
		return new(e.explainOneNumber(d))
	} else if d, ok := p.firstUse(p.twoNumbers); ok {
		return new(e.explainTwoNumbers(d))
	} else if clue, rest, ok := p.total(); ok {
		return new(e.explainTotal(clue, rest))
	}
	return p.aboutCell(puzzle.Giveaway, puzzle.Reveal, p.safeCell(), "mines.giveaway")
}

// Steps clears the field by hints alone. A step whose rule is puzzle.Giveaway stands for a guess.
func (f Field) Steps() (steps []puzzle.Step) {
	game := f.Start()
	for step := game.Hint(); step != nil; step = game.Hint() {
		for _, at := range step.Cells {
			if cell := at[0]*f.Width + at[1]; step.Action == puzzle.Flag {
				game.view[cell] = Flag
			} else {
				game.open(cell)
			}
		}
		steps = append(steps, *step)
	}
	return steps
}

// firstUse returns a rule's first deduction that opens a cell, or else its first.
func (p *position) firstUse(rule func(at int) (deduction, bool)) (first deduction, found bool) {
	for _, at := range p.cells() {
		if d, ok := rule(at); ok && d.safe != 0 {
			return d, true
		} else if ok && !found {
			first, found = d, true
		}
	}
	return first, found
}

// safeCell returns an unsettled cell with no mine, beside a number if it can.
func (p *position) safeCell() (safe int) {
	for _, at := range p.cells() {
		if s := &p.squares[at]; s.known == unsettled && !s.mined {
			if safe = at; p.touchesOpen(at) {
				break
			}
		}
	}
	return safe
}

func (p *position) aboutCell(rule string, action puzzle.Action, at int, code string) *puzzle.Step {
	cell := p.cellAt(at)
	return new(puzzle.Step{Rule: rule, Action: action, Cells: []puzzle.Cell{cell}, Clues: []puzzle.Cell{}}.Because(code, locales.Args{"cell": cell.Name()}))
}
