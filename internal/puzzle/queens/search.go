package queens

import "errors"

// searchBudget bounds the search on a board from outside, whose regions may be made to defeat it.
const searchBudget = 2_000_000

var errSearchBudget = errors.New("the board's solutions could not be counted in 2,000,000 placings: check that its regions are as meant")

// solvableWith reports whether some solution has a queen on a cell. It branches on regions alone, which is quick
// on the boards that are generated.
func (p position) solvableWith(queen int) bool {
	p.place(queen)
	waiting := p.waiting.ofKind(regions)
	if waiting == 0 {
		return true
	}
	region, _ := p.tightest(waiting)
	for cell := range p.open.among(&p.cells[region]) {
		if p.solvableWith(cell) {
			return true
		}
	}
	return false
}

// A search finds up to two solutions of any board.
type search struct {
	solutions []cellSet
	placings  int
}

func (l *layout) solutions() ([]cellSet, error) {
	var s search
	if s.extend(l.start(), cellSet{}); s.placings > searchBudget {
		return nil, errSearchBudget
	}
	return s.solutions, nil
}

func (s *search) extend(p position, queens cellSet) {
	if p.waiting == 0 {
		s.solutions = append(s.solutions, queens)
		return
	}
	unit, fewest := p.tightest(p.waiting)
	if fewest > 1 && !p.matchable() {
		return
	}
	for cell := range p.left(unit).all() {
		if len(s.solutions) > 1 || s.placings > searchBudget {
			return
		}
		next := p
		next.place(cell)
		s.placings++
		s.extend(next, queens.or(only(cell)))
	}
}
