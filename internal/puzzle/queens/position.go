package queens

import (
	"iter"
	"math/bits"
)

// A unit is a row, a column or a region: each needs one queen. It is numbered by its kind plus its own number.
const (
	regions = iota * MaxSide
	rows
	columns
	unitCount
)

// A unitSet has a bit for each unit.
type unitSet uint64

func (s unitSet) count() int { return bits.OnesCount64(uint64(s)) }
func (s unitSet) first() int { return bits.TrailingZeros64(uint64(s)) }

// ofKind keeps the regions, the rows or the columns.
func (s unitSet) ofKind(kind int) unitSet { return s & ((1<<MaxSide - 1) << kind) }

func (s unitSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// A layout is a board as sets of cells. While it is generated, some cells are in no region, and cannot have a queen.
type layout struct {
	size     int
	cells    [unitCount]cellSet
	regionOf [MaxSide * stride]uint8
	attacks  *[MaxSide * stride]cellSet
}

func newLayout(size int) *layout {
	l := emptyLayout(size)
	l.attacks = attackTable()
	return l
}

// emptyLayout has only the rows and columns.
func emptyLayout(size int) *layout {
	l := &layout{size: size}
	for row := range size {
		for column := range size {
			cell := only(row*stride + column)
			l.cells[rows+row], l.cells[columns+column] = l.cells[rows+row].or(cell), l.cells[columns+column].or(cell)
		}
	}
	return l
}

func (l *layout) assign(cell, region int) {
	l.cells[region], l.regionOf[cell] = l.cells[region].or(only(cell)), uint8(region)
}

func (l *layout) cellsOf(units unitSet) (cells cellSet) {
	for unit := range units.all() {
		cells = cells.or(l.cells[unit])
	}
	return cells
}

func (l *layout) unitsOf(cell int) unitSet {
	return 1<<l.regionOf[cell] | 1<<(rows+cell/stride) | 1<<(columns+cell%stride)
}

// A position is what is known of a board.
type position struct {
	*layout
	open    cellSet // the cells that have no queen, and are not ruled out
	waiting unitSet // the units that have no queen
}

func (l *layout) start() position {
	each := unitSet(1)<<l.size - 1
	return position{l, l.cellsOf(each << regions), each<<regions | each<<rows | each<<columns}
}

// left returns a unit's open cells.
func (p *position) left(unit int) cellSet { return p.cells[unit].and(p.open) }

func (p *position) place(queen int) {
	p.open.remove(&p.attacks[queen])
	p.open.remove(&p.cells[p.regionOf[queen]])
	p.waiting &^= p.unitsOf(queen)
}

// tightest returns the first of some units that has the fewest cells left. It stops at one that has at most one.
func (p *position) tightest(units unitSet) (tightest, fewest int) {
	fewest = MaxSide*MaxSide + 1
	for ; units != 0 && fewest > 1; units &= units - 1 {
		if count := p.open.shared(&p.cells[units.first()]); count < fewest {
			tightest, fewest = units.first(), count
		}
	}
	return tightest, fewest
}
