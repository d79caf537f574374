package queens

import "math/bits"

// A cellSet has a bit for each cell, at row × stride + column. Rows are a bit wider than any board, so a
// shift by one cannot carry a cell into the next row.
type cellSet struct{ low, high uint64 }

const stride = MaxSize + 1

func only(cell int) cellSet { return cellSet{1 << uint(cell), 1 << uint(cell-64)} }

func (a cellSet) and(b cellSet) cellSet     { return cellSet{a.low & b.low, a.high & b.high} }
func (a cellSet) or(b cellSet) cellSet      { return cellSet{a.low | b.low, a.high | b.high} }
func (a cellSet) without(b cellSet) cellSet { return cellSet{a.low &^ b.low, a.high &^ b.high} }
func (a cellSet) empty() bool               { return a == cellSet{} }
func (a cellSet) count() int                { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

// first returns the first cell in reading order.
func (a cellSet) first() int {
	if a.low != 0 {
		return bits.TrailingZeros64(a.low)
	}
	return 64 + bits.TrailingZeros64(a.high)
}

// nth counts from 0, in reading order.
func (a cellSet) nth(n int) int {
	for range n {
		a = a.without(only(a.first()))
	}
	return a.first()
}

// spread adds the cells a given distance before and after each.
func (a cellSet) spread(by uint) cellSet {
	return cellSet{a.low | a.low<<by | a.low>>by | a.high<<(64-by), a.high | a.high<<by | a.high>>by | a.low>>(64-by)}
}

// beside adds the cells that share a side with one of the set, on the board or off it.
func (a cellSet) beside() cellSet { return a.spread(1).or(a.spread(stride)) }

// attacks holds the cells that a queen rules out, its own included.
var attacks = func() (table [MaxSize * stride]cellSet) {
	for cell := range table {
		table[cell] = only(cell).spread(1).spread(stride)
		for i := range MaxSize {
			table[cell] = table[cell].or(only(cell/stride*stride + i)).or(only(i*stride + cell%stride))
		}
	}
	return table
}()

// solvable reports whether each region, but those in the set of placed ones, can have a queen on an open cell.
func solvable(regions []cellSet, placed uint, open cellSet) bool {
	tightest, fewest := -1, MaxSize*MaxSize
	for i, region := range regions {
		if count := region.and(open).count(); placed>>i&1 == 0 && count < fewest {
			tightest, fewest = i, count
		}
	}
	if tightest < 0 {
		return true
	}
	for cells := regions[tightest].and(open); !cells.empty(); cells = cells.without(only(cells.first())) {
		if solvable(regions, placed|1<<tightest, open.without(attacks[cells.first()])) {
			return true
		}
	}
	return false
}
