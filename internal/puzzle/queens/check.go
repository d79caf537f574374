package queens

import (
	"fmt"
	"slices"

	"fairdeal/internal/puzzle"
)

// A Breach is one broken rule.
type Breach struct {
	Rule   string        `json:"rule" doc:"row, column, region, touching or count."`
	Cells  []puzzle.Cell `json:"cells" doc:"The queens that break it, as [row, col]."`
	Detail string        `json:"detail"`
}

// Check names each rule that the queens break; if there is none, they solve the board. It refuses a queen
// that is off the board or listed twice.
func (b Board) Check(queens []puzzle.Cell) ([]Breach, error) {
	size := len(b)
	for i, q := range queens {
		if min(q[0], q[1]) < 0 || max(q[0], q[1]) >= size {
			return nil, fmt.Errorf("the queen at %v is off the board: rows and columns run from 0 to %d", q, size-1)
		} else if slices.Contains(queens[:i], q) {
			return nil, fmt.Errorf("the queen at %v is listed twice: list each once", q)
		}
	}
	breaches := slices.Concat(
		shared("row", size, queens, func(q puzzle.Cell) int { return q[0] }),
		shared("column", size, queens, func(q puzzle.Cell) int { return q[1] }),
		shared("region", size, queens, func(q puzzle.Cell) int { return b[q[0]][q[1]] }),
	)
	for i, q := range queens {
		for _, other := range queens[:i] {
			if max(q[0]-other[0], other[0]-q[0], q[1]-other[1], other[1]-q[1]) == 1 {
				breaches = append(breaches, Breach{"touching", []puzzle.Cell{other, q}, "two queens touch, and none may, even at a corner"})
			}
		}
	}
	if len(queens) != size {
		breaches = append(breaches, Breach{"count", append([]puzzle.Cell{}, queens...),
			fmt.Sprintf("the board needs %d queens, and has %d", size, len(queens))})
	}
	return breaches, nil
}

// shared returns a breach for each row, column or region that holds more than one queen.
func shared(rule string, size int, queens []puzzle.Cell, groupOf func(puzzle.Cell) int) (breaches []Breach) {
	groups := make([][]puzzle.Cell, size)
	for _, q := range queens {
		groups[groupOf(q)] = append(groups[groupOf(q)], q)
	}
	for number, cells := range groups {
		if len(cells) > 1 {
			breaches = append(breaches, Breach{rule, cells, fmt.Sprintf("%s %d has %d queens, and may have one", rule, number, len(cells))})
		}
	}
	return breaches
}
