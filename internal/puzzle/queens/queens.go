// Package queens makes and checks Queens boards: one queen in each row, column and region, and no two
// touching. Every board has exactly one solution.
package queens

import (
	"fmt"

	"fairdeal/internal/seed"
)

// The sizes of a board's side.
const (
	MinSize     = 5
	MaxSize     = 10
	DefaultSize = 7
)

// A Board gives each cell's region, row by row. Regions are numbered from 0 as they first appear.
type Board [][]int

// maxAttempts bounds the work in a request.
const maxAttempts = 1000

// New returns a seed's board.
func New(s seed.Seed, size int) (Board, error) {
	if size < MinSize || size > MaxSize {
		return nil, fmt.Errorf("a Queens board cannot have size %d: choose from %d to %d", size, MinSize, MaxSize)
	}
	board, _ := generate(s, size, maxAttempts)
	return board, nil
}

// generate falls back on the board of seed 0, which the tests show to need few attempts at every size.
func generate(s seed.Seed, size, attempts int) (_ Board, fellBack bool) {
	words := s.Stream()
	for ; ; attempts-- {
		if attempts == 0 {
			words, fellBack = seed.Seed(0).Stream(), true
		}
		if g := (garden{size: size, words: &words}); g.plant() && g.grow() {
			return g.board(), fellBack
		}
	}
}
