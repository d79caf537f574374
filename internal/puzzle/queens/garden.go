package queens

import "fairdeal/internal/seed"

// A garden is one attempt at a board. Each region starts as its queen's cell, and takes a further cell only
// if no solution could put a queen there. So the queens are the only solution at every step.
type garden struct {
	size    int
	words   *seed.Stream
	wild    cellSet // the cells in no region
	queens  cellSet
	regions [MaxSize]cellSet
	refused [MaxSize]cellSet // the cells that would give a second solution
	vigour  [MaxSize]int
}

// plant places the queens row by row, and fails if a row has no room.
func (g *garden) plant() bool {
	var attacked cellSet
	for row := range g.size {
		cells := cellSet{}
		for column := range g.size {
			cells = cells.or(only(row*stride + column))
		}
		open := cells.without(attacked)
		if open.empty() {
			return false
		}
		queen := g.pick(open)
		attacked, g.queens, g.regions[row] = attacked.or(attacks[queen]), g.queens.or(only(queen)), only(queen)
		g.wild = g.wild.or(cells.without(only(queen)))
	}
	return true
}

func (g *garden) pick(cells cellSet) int { return cells.nth(g.words.Below(cells.count())) }

// grow gives every cell to a region, and fails if that cannot be done or makes a dull board.
func (g *garden) grow() bool {
	// Regions of very different vigour come out in very different sizes.
	for region := range g.size {
		g.vigour[region] = 1 << g.words.Below(4)
	}
	for prunings := 0; !g.wild.empty(); {
		if region, ok := g.chooseRegion(); ok {
			g.offer(region, g.pick(g.frontier(region)))
		} else if prunings++; prunings > g.size {
			return false
		} else {
			g.prune()
		}
	}
	single := 0
	for _, region := range g.regions[:g.size] {
		if region.count() == 1 {
			single++
		}
	}
	return single <= 1
}

// frontier returns the cells that a region might take next. None may come to cover half the board.
func (g *garden) frontier(region int) cellSet {
	if 2*(g.regions[region].count()+1) >= g.size*g.size {
		return cellSet{}
	}
	return g.regions[region].beside().and(g.wild).without(g.refused[region])
}

// chooseRegion takes the first single cell that can grow, or else draws a region by its vigour.
func (g *garden) chooseRegion() (region int, ok bool) {
	var shares [MaxSize]int
	total := 0
	for region := range g.size {
		if g.frontier(region).empty() {
			continue
		} else if g.regions[region].count() == 1 {
			return region, true
		}
		shares[region] = g.vigour[region]
		total += g.vigour[region]
	}
	if total == 0 {
		return 0, false
	}
	for draw := g.words.Below(total); draw >= shares[region]; region++ {
		draw -= shares[region]
	}
	return region, true
}

func (g *garden) offer(region, cell int) {
	if solvable(g.regions[:g.size], 1<<region, cellSet{^uint64(0), ^uint64(0)}.without(attacks[cell])) {
		g.refused[region] = g.refused[region].or(only(cell))
		return
	}
	g.regions[region], g.wild = g.regions[region].or(only(cell)), g.wild.without(only(cell))
}

// prune reshapes a board on which some cells fit no region. It clears the cells round one of them, and any
// that this cuts off from their queens, so that they can grow back otherwise.
func (g *garden) prune() {
	cleared := only(g.pick(g.wild)).spread(1).spread(stride).without(g.queens)
	for i, region := range g.regions[:g.size] {
		kept := region.and(g.queens)
		for last := (cellSet{}); kept != last; {
			last, kept = kept, kept.beside().and(region).without(cleared)
		}
		g.regions[i], g.refused[i], g.wild = kept, cellSet{}, g.wild.or(region.without(kept))
	}
}

// board numbers the regions as they first appear, since their own numbers are their queens' rows.
func (g *garden) board() Board {
	board, numbers := make(Board, g.size), map[int]int{}
	for row := range board {
		board[row] = make([]int, g.size)
		for column := range board[row] {
			region := 0
			for g.regions[region].and(only(row*stride + column)).empty() {
				region++
			}
			if _, known := numbers[region]; !known {
				numbers[region] = len(numbers)
			}
			board[row][column] = numbers[region]
		}
	}
	return board
}
