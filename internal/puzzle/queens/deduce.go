package queens

import "slices"

// The rules by which a person solves a board. docs/puzzles.md states them. A rule that applies to a position gets
// at least as far from any position that knows more, so the order of the steps never changes where they end.
const (
	LastCell = "last_cell" // a unit with one cell left has its queen there
	Blocking = "blocking"  // a queen here would leave some unit no cell
	Confined = "confined"  // k units lie within k units of another kind, whose other cells are ruled out
	Chain    = "chain"     // a queen here would force others, which leave some unit no cell
)

// A deduction is one use of a rule.
type deduction struct {
	rule   string
	cells  cellSet // the queen, or the cells that are ruled out
	units  unitSet // those that have one cell, that would have none, or that are confined
	within unitSet // those that confine them
	forced []link  // for Chain
}

// rules lists the rules, simplest first. Each yields its deductions, and the caller may apply one before it takes the next.
var rules = []struct {
	level Level
	find  func(p *position, yield func(deduction) bool)
}{{Easy, lastCells}, {Easy, blockingCells}, {Medium, confinedUnits}, {Hard, chains}}

func (p *position) apply(d deduction) {
	if d.rule == LastCell {
		p.place(d.cells.nth(0))
	} else {
		p.open = p.open.without(d.cells)
	}
}

// settles applies the rules of a level until none of some cells is open, and reports whether they get that far.
func (p *position) settles(cells cellSet, level Level) bool {
	apply := func(d deduction) bool {
		p.apply(d)
		return d.rule != Chain && p.open.shared(&cells) > 0 // chains are costly, so the other rules get their turn first
	}
	for i := 0; p.open.shared(&cells) > 0; i++ {
		if i == len(rules) || rules[i].level > level {
			return false
		}
		before := p.open
		if rules[i].find(p, apply); p.open != before {
			i = -1
		}
	}
	return true
}

func lastCells(p *position, yield func(deduction) bool) {
	for unit := range p.waiting.all() {
		if p.open.shared(&p.cells[unit]) == 1 && !yield(deduction{rule: LastCell, cells: p.left(unit), units: 1 << unit}) {
			return
		}
	}
}

// blockingCells is sound because one of a unit's open cells has a queen, which rules out whatever they all attack.
func blockingCells(p *position, yield func(deduction) bool) {
	for unit := range p.waiting.all() {
		blocking, some := p.open, true
		blocking.remove(&p.cells[unit])
		for cell := range p.open.among(&p.cells[unit]) {
			if some = blocking.keepEither(&p.attacks[cell], &p.cells[p.regionOf[cell]]); !some {
				break
			}
		}
		if some && !blocking.empty() && !yield(deduction{rule: Blocking, cells: blocking, units: 1 << unit}) {
			return
		}
	}
}

// A link of a chain is a queen on the last cell of a unit.
type link struct{ unit, queen int }

// chains is sound because each queen of a chain would be the only choice, so the first cannot be part of a solution.
func chains(p *position, yield func(deduction) bool) {
	var links [MaxSide]link
	for cell := range p.open.all() {
		trial, length := *p, 0
		for trial.place(cell); trial.waiting != 0; length++ {
			unit, fewest := trial.tightest(trial.waiting)
			if fewest == 0 && !yield(deduction{rule: Chain, cells: only(cell), units: 1 << unit, forced: slices.Clone(links[:length])}) {
				return
			} else if fewest != 1 {
				break
			}
			links[length] = link{unit, trial.left(unit).nth(0)}
			trial.place(links[length].queen)
		}
	}
}

// shorten returns a chain without the links that its dead end does not need.
func (p *position) shorten(d deduction) []link {
	holds := func(links []link) bool {
		trial := *p
		trial.place(d.cells.nth(0))
		for _, l := range links {
			if trial.left(l.unit) != only(l.queen) {
				return false
			}
			trial.place(l.queen)
		}
		return trial.left(d.units.first()).empty()
	}
	links := d.forced
	for i := range slices.Backward(d.forced) {
		if shorter := slices.Concat(links[:i], links[i+1:]); holds(shorter) {
			links = shorter
		}
	}
	return links
}
