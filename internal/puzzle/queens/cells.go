package queens

import (
	"iter"
	"math/bits"
	"sync"

	"fairdeal/internal/puzzle"
)

// A cellSet has a bit for each cell, at row × stride + column. Its words are spelt out, since Go unrolls no loop.
type cellSet struct{ a, b, c, d, e, f uint64 }

const stride = MaxSide

func only(cell int) cellSet {
	return cellSet{1 << uint(cell), 1 << uint(cell-64), 1 << uint(cell-128), 1 << uint(cell-192), 1 << uint(cell-256), 1 << uint(cell-320)}
}

func indexOf(cell puzzle.Cell) int { return cell[0]*stride + cell[1] }
func cellAt(index int) puzzle.Cell { return puzzle.Cell{index / stride, index % stride} }

func (s cellSet) and(t cellSet) cellSet {
	return cellSet{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d, s.e & t.e, s.f & t.f}
}
func (s cellSet) or(t cellSet) cellSet {
	return cellSet{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d, s.e | t.e, s.f | t.f}
}
func (s cellSet) without(t cellSet) cellSet {
	return cellSet{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d, s.e &^ t.e, s.f &^ t.f}
}
func (s cellSet) empty() bool { return s.a|s.b|s.c|s.d|s.e|s.f == 0 }
func (s cellSet) count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d) +
		bits.OnesCount64(s.e) + bits.OnesCount64(s.f)
}

// The methods on pointers are for the innermost loops, where copying a set would take most of the time.

func (s *cellSet) shared(t *cellSet) int {
	return bits.OnesCount64(s.a&t.a) + bits.OnesCount64(s.b&t.b) + bits.OnesCount64(s.c&t.c) + bits.OnesCount64(s.d&t.d) +
		bits.OnesCount64(s.e&t.e) + bits.OnesCount64(s.f&t.f)
}

func (s *cellSet) remove(t *cellSet) {
	s.a, s.b, s.c, s.d, s.e, s.f = s.a&^t.a, s.b&^t.b, s.c&^t.c, s.d&^t.d, s.e&^t.e, s.f&^t.f
}

// keepEither keeps the cells that are in one of two sets, and reports whether there are any.
func (s *cellSet) keepEither(t, u *cellSet) bool {
	s.a, s.b, s.c, s.d, s.e, s.f = s.a&(t.a|u.a), s.b&(t.b|u.b), s.c&(t.c|u.c), s.d&(t.d|u.d), s.e&(t.e|u.e), s.f&(t.f|u.f)
	return s.a|s.b|s.c|s.d|s.e|s.f != 0
}

// among yields the cells that two sets share, in reading order.
func (s *cellSet) among(t *cellSet) iter.Seq[int] {
	return func(yield func(int) bool) {
		words := [...]uint64{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d, s.e & t.e, s.f & t.f}
		for i := range words {
			for word := words[i]; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// all yields the cells in reading order.
func (s cellSet) all() iter.Seq[int] { return s.among(&s) }

// nth counts from 0, in reading order.
func (s cellSet) nth(n int) int {
	for cell := range s.all() {
		if n--; n < 0 {
			return cell
		}
	}
	panic("queens: the set has too few cells")
}

func (s cellSet) list() []puzzle.Cell {
	cells := make([]puzzle.Cell, 0, s.count())
	for cell := range s.all() {
		cells = append(cells, cellAt(cell))
	}
	return cells
}

// spread adds the cells a given distance before and after each.
func (s cellSet) spread(by uint) cellSet {
	back := 64 - by
	return s.or(cellSet{s.a << by, s.b<<by | s.a>>back, s.c<<by | s.b>>back, s.d<<by | s.c>>back, s.e<<by | s.d>>back, s.f<<by | s.e>>back}).
		or(cellSet{s.a>>by | s.b<<back, s.b>>by | s.c<<back, s.c>>by | s.d<<back, s.d>>by | s.e<<back, s.e>>by | s.f<<back, s.f >> by})
}

// beside adds the cells that share a side with one of the set, on the board or off it. The board must be narrower
// than stride, as generated ones are, or a shift would carry a cell into the next row.
func (s cellSet) beside() cellSet { return s.spread(1).or(s.spread(stride)) }

// square returns a cell and those that touch it.
func square(cell int) (cells cellSet) {
	for column := max(cell%stride-1, 0); column <= min(cell%stride+1, stride-1); column++ {
		cells = cells.or(only(cell/stride*stride + column))
	}
	return cells.spread(stride)
}

// attackTable holds the other cells that a queen rules out, whatever the regions. Most programs never ask for it.
var attackTable = sync.OnceValue(func() *[MaxSide * stride]cellSet {
	table, lines := new([MaxSide * stride]cellSet), emptyLayout(MaxSide)
	for cell := range table {
		table[cell] = square(cell).or(lines.cells[rows+cell/stride]).or(lines.cells[columns+cell%stride]).without(only(cell))
	}
	return table
})
