// Package minesweeper lays Minesweeper fields, referees games on them and gives hints.
package minesweeper

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"fairdeal/internal/puzzle"
	"fairdeal/seed"
)

// The usual field, and the longest side of any.
const (
	DefaultSide  = 9
	DefaultMines = 10
	MaxSide      = 100
)

// A Plan is all that decides a field, besides its seed.
type Plan struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	Mines  int `json:"mines"`
	Row    int `json:"row" doc:"Of the first cell."`
	Col    int `json:"col" doc:"Of the first cell."`
}

// Centred returns the plan whose first cell is the centre.
func Centred(width, height, mines int) Plan { return Plan{width, height, mines, height / 2, width / 2} }

func (p Plan) holds(row, col int) bool {
	return row >= 0 && row < p.Height && col >= 0 && col < p.Width
}

// around yields the up to nine cells in the square round a cell. Cells are numbered in reading order.
func (p Plan) around(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for row := cell/p.Width - 1; row <= cell/p.Width+1; row++ {
			for col := cell%p.Width - 1; col <= cell%p.Width+1; col++ {
				if p.holds(row, col) && !yield(row*p.Width+col) {
					return
				}
			}
		}
	}
}

func (p Plan) first() int { return p.Row*p.Width + p.Col }

// nearFirst reports whether a cell is the first or beside it.
func (p Plan) nearFirst(cell int) bool {
	rows, cols := cell/p.Width-p.Row, cell%p.Width-p.Col
	return max(rows, -rows, cols, -cols) <= 1
}

func (p Plan) checkShape() error {
	switch {
	case min(p.Width, p.Height) < 1 || max(p.Width, p.Height) > MaxSide:
		return fmt.Errorf("a field cannot be %d × %d: give a width and a height from 1 to %d", p.Width, p.Height, MaxSide)
	case !p.holds(p.Row, p.Col):
		return fmt.Errorf("the first cell, row %d and column %d, is off the field: rows run from 0 to %d and columns to %d",
			p.Row, p.Col, p.Height-1, p.Width-1)
	}
	return nil
}

func (p Plan) check() error {
	if err := p.checkShape(); err != nil {
		return err
	}
	if most := p.Width*p.Height - len(slices.Collect(p.around(p.first()))); p.Mines < 0 || p.Mines > most {
		return fmt.Errorf("the field cannot have %d mines, with the first cell and its neighbours clear: give from 0 to %d", p.Mines, most)
	}
	return nil
}

// A Field is a plan with its mines laid.
type Field struct {
	Plan
	mined []bool
}

// Lay returns a seed's field under rules version 1. It draws the mines uniformly from the cells that are not the first or beside it.
func Lay(s seed.Seed, plan Plan) (Field, error) {
	if err := plan.check(); err != nil {
		return Field{}, err
	}
	return scatter(new(s.Stream()), plan), nil
}

func scatter(words *seed.Stream, plan Plan) Field {
	field := Field{plan, make([]bool, plan.Width*plan.Height)}
	allowed := make([]int, 0, len(field.mined))
	for cell := range field.mined {
		if !plan.nearFirst(cell) {
			allowed = append(allowed, cell)
		}
	}
	for i := range plan.Mines {
		j := i + words.Below(len(allowed)-i)
		allowed[i], allowed[j] = allowed[j], allowed[i]
		field.mined[allowed[i]] = true
	}
	return field
}

// FieldOf returns the field that has the given mines, which may have come from anywhere. They set the plan's count.
func FieldOf(plan Plan, mines []puzzle.Cell) (Field, error) {
	plan.Mines = len(mines)
	if err := plan.checkShape(); err != nil {
		return Field{}, err
	}
	field := Field{plan, make([]bool, plan.Width*plan.Height)}
	for _, mine := range mines {
		cell := mine[0]*plan.Width + mine[1]
		if !plan.holds(mine[0], mine[1]) || cell == plan.first() || field.mined[cell] {
			return Field{}, fmt.Errorf("no mine can be at %v: list each once, on the field and not at the first cell", mine)
		}
		field.mined[cell] = true
	}
	return field, nil
}

// MineCells lists the mines in reading order.
func (f Field) MineCells() []puzzle.Cell {
	cells := []puzzle.Cell{}
	for cell, mined := range f.mined {
		if mined {
			cells = append(cells, puzzle.Cell{cell / f.Width, cell % f.Width})
		}
	}
	return cells
}

// Opening returns the best cell at which to begin a field: the nearest to the centre that has no mine in or round it, or
// else none in it.
func Opening(width, height int, mines []puzzle.Cell) (best puzzle.Cell) {
	centre := Centred(min(width, MaxSide), min(height, MaxSide), 0)
	const touched, mined = 2 * MaxSide * MaxSide, 8 * MaxSide * MaxSide // each more than any distance
	costs, least := map[int]int{}, math.MaxInt
	for _, mine := range mines {
		if cell := mine[0]*centre.Width + mine[1]; centre.holds(mine[0], mine[1]) {
			for near := range centre.around(cell) {
				costs[near] = max(costs[near], touched)
			}
			costs[cell] = mined
		}
	}
	for row := range centre.Height {
		for col := range centre.Width {
			rows, cols := row-centre.Row, col-centre.Col
			if cost := costs[row*centre.Width+col] + rows*rows + cols*cols; cost < least {
				best, least = puzzle.Cell{row, col}, cost
			}
		}
	}
	return best
}
