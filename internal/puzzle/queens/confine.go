package queens

// A solution pairs each region with a row, each region with a column, and each row with a column. So if all that is
// left of k units lies within k units of another kind, their queens use those up, and no other queen can go there.
// To try every set of units would be slow, so the sets are read off one such pairing: a matching.

// pairings lists the kinds, with the confined one first. The second three rule out nothing that the first three do
// not, as k regions lie within k rows just when the other rows lie within the other regions. But their sets may be
// smaller, and so easier to see.
var pairings = [...][2]int{{regions, rows}, {regions, columns}, {rows, columns}, {rows, regions}, {columns, regions}, {columns, rows}}

// A matching gives each waiting unit of one kind a partner of another, with which it shares an open cell.
type matching struct {
	meets [unitCount]unitSet // for the first kind, the possible partners
	owner [unitCount]uint8   // for the second kind
	taken unitSet
}

// match reports whether there is such a matching. If not, the position has no solution.
func (m *matching) match(p *position, kinds [2]int) bool {
	m.taken = 0
	for unit := range p.waiting.ofKind(kinds[0]).all() {
		var meets, seen unitSet
		for cell := range p.open.among(&p.cells[unit]) {
			meets |= p.unitsOf(cell)
		}
		if m.meets[unit] = meets.ofKind(kinds[1]); !m.augment(unit, &seen) {
			return false
		}
	}
	return true
}

// augment finds a unit a partner, by moving others to new ones if it must.
func (m *matching) augment(unit int, seen *unitSet) bool {
	if free := m.meets[unit] &^ m.taken; free != 0 {
		m.owner[free.first()] = uint8(unit)
		m.taken |= 1 << free.first()
		return true
	}
	for m.meets[unit]&^*seen != 0 {
		partner := (m.meets[unit] &^ *seen).first()
		if *seen |= 1 << partner; m.augment(int(m.owner[partner]), seen) {
			m.owner[partner] = uint8(unit)
			return true
		}
	}
	return false
}

// smallestSet returns the fewest units, the given one among them, that lie within as many others. Any such set has
// its own partners and no more, so it must hold the owner of every unit that it meets.
func (m *matching) smallestSet(unit int) (units, within unitSet) {
	units, within = 1<<unit, m.meets[unit]
	for done := unitSet(0); done != within; {
		partner := (within &^ done).first()
		owner := m.owner[partner]
		done, units, within = done|1<<partner, units|1<<owner, within|m.meets[owner]
	}
	return units, within
}

func (p *position) matchable() bool {
	var m matching
	return m.match(p, pairings[0]) && m.match(p, pairings[1]) && m.match(p, pairings[2])
}

func confinedUnits(p *position, yield func(deduction) bool) {
	var m matching
	for _, kinds := range pairings {
		if !m.match(p, kinds) {
			return
		}
		waiting := p.waiting.ofKind(kinds[0])
		for unit := range waiting.all() {
			units, within := m.smallestSet(unit)
			if units == waiting {
				continue
			}
			cells := p.open.and(p.cellsOf(within)).without(p.cellsOf(units))
			if !cells.empty() && !yield(deduction{rule: Confined, cells: cells, units: units, within: within}) {
				return
			}
		}
	}
}
