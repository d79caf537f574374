package queens

import "fairdeal/seed"

// An attempt at a board grows regions from their queens' cells. A region takes a further cell only if a queen there
// can be ruled out. So the queens are the only solution at every step.
type attempt struct {
	*layout
	level      Level // Ungraded under rules version 1
	words      *seed.Stream
	unassigned cellSet
	queens     cellSet
	refused    [MaxGradedSize]cellSet // for each region, the cells that could not be ruled out
	frontiers  [MaxGradedSize]cellSet // for each region, those that it may be offered, if they are still unassigned
	weight     [MaxGradedSize]int
}

// placeQueens goes row by row, and fails if a row has no room.
func (a *attempt) placeQueens() bool {
	var attacked cellSet
	for row := range a.size {
		open := a.cells[rows+row].without(attacked)
		if open.empty() {
			return false
		}
		queen := a.pick(open)
		a.assign(queen, row)
		attacked, a.queens = attacked.or(a.attacks[queen]), a.queens.or(only(queen))
		a.unassigned = a.unassigned.or(a.cells[rows+row].without(only(queen)))
	}
	return true
}

func (a *attempt) pick(cells cellSet) int { return cells.nth(a.words.Below(cells.count())) }

// growRegions gives every cell to a region, and fails if that cannot be done or makes a dull board.
func (a *attempt) growRegions() bool {
	// Regions of very different weights come out in very different sizes.
	for region := range a.size {
		a.weight[region] = 1 << a.words.Below(4)
		a.findFrontier(region)
	}
	for backtracks := 0; !a.unassigned.empty(); {
		if region, ok := a.chooseRegion(); ok {
			a.offer(region, a.pick(a.frontiers[region].and(a.unassigned)))
		} else if backtracks++; backtracks > a.size {
			return false
		} else {
			a.backtrack()
		}
	}
	single := 0
	for _, region := range a.cells[:a.size] {
		if region.count() == 1 {
			single++
		}
	}
	return single <= 1
}

// reach returns the cells that a region might take next, on the board or off it. None may come to cover half the board.
func (a *attempt) reach(region int) cellSet {
	if 2*(a.cells[region].count()+1) >= a.size*a.size {
		return cellSet{}
	}
	return a.cells[region].beside().without(a.cells[region])
}

func (a *attempt) findFrontier(region int) {
	a.frontiers[region] = a.reach(region).without(a.refused[region])
}

// chooseRegion takes the first single cell that can grow, or else draws a region by its weight.
func (a *attempt) chooseRegion() (region int, ok bool) {
	var shares [MaxGradedSize]int
	total := 0
	for region := range a.size {
		if a.frontiers[region].shared(&a.unassigned) == 0 {
			continue
		} else if a.cells[region].count() == 1 {
			return region, true
		}
		shares[region] = a.weight[region]
		total += a.weight[region]
	}
	if total == 0 {
		return 0, false
	}
	for draw := a.words.Below(total); draw >= shares[region]; region++ {
		draw -= shares[region]
	}
	return region, true
}

func (a *attempt) offer(region, cell int) {
	if a.assign(cell, region); a.rulesOut(cell) {
		a.unassigned = a.unassigned.without(only(cell))
	} else {
		a.cells[region], a.refused[region] = a.cells[region].without(only(cell)), a.refused[region].or(only(cell))
	}
	a.findFrontier(region)
}

// rulesOut tests a region's newest cell: by search under rules version 1, and otherwise by the easy steps. Those
// finished the board without the cell, so they finish it with the cell just if they rule it out.
func (a *attempt) rulesOut(cell int) bool {
	p := a.start()
	if a.level == Ungraded {
		return !p.solvableWith(cell)
	}
	return p.settles(only(cell), Easy)
}

// backtrack reshapes a board on which some cells fit no region. It unassigns the cells round one of them, and any
// that this cuts off from their queens, so that the regions can grow otherwise.
func (a *attempt) backtrack() {
	cleared := square(a.pick(a.unassigned))
	if a.level != Ungraded { // on large boards, a small square tends to grow back as it was
		cleared = cleared.spread(1).spread(stride)
	}
	for i, region := range a.cells[:a.size] {
		kept := a.joinedToQueen(region.without(cleared.without(a.queens)))
		a.cells[i], a.refused[i], a.unassigned = kept, cellSet{}, a.unassigned.or(region.without(kept))
		a.findFrontier(i)
	}
}

// joinedToQueen returns those of a region's cells that its queen can reach through them.
func (a *attempt) joinedToQueen(cells cellSet) cellSet {
	joined := cells.and(a.queens)
	for last := (cellSet{}); joined != last; {
		last, joined = joined, joined.beside().and(cells)
	}
	return joined
}

// board numbers the regions as they first appear, since their own numbers are their queens' rows.
func (a *attempt) board() Board {
	board, numbers := make(Board, a.size), map[uint8]int{}
	for row := range board {
		board[row] = make([]int, a.size)
		for column := range board[row] {
			region := a.regionOf[row*stride+column]
			if _, known := numbers[region]; !known {
				numbers[region] = len(numbers)
			}
			board[row][column] = numbers[region]
		}
	}
	return board
}
