// Package queens makes, checks and solves Queens boards: one queen in each row, column and region, and no two
// touching. Every board that it makes has exactly one solution.
package queens

import (
	"errors"
	"fmt"

	"fairdeal/internal/puzzle"
	"fairdeal/seed"
)

// The sizes of a board's side, under rules version 1 and then 2.
const (
	MinSize     = 5
	MaxSize     = 10
	DefaultSize = 7

	MaxGradedSize     = 12
	DefaultGradedSize = 8
)

// MaxSide is the greatest size of a board that is solved.
const MaxSide = 19

// A Board gives each cell's region, row by row. Regions are numbered from 0, and on a generated board as they first appear.
type Board [][]int

// maxAttempts bounds the work in a request.
const maxAttempts = 1000

// New returns a seed's board under rules version 1.
func New(s seed.Seed, size int) (Board, error) {
	if size < MinSize || size > MaxSize {
		return nil, fmt.Errorf("a Queens board cannot have size %d: choose from %d to %d, or to %d under rules version %d",
			size, MinSize, MaxSize, MaxGradedSize, puzzle.NoGuess)
	}
	board, _ := generate(s, size, Ungraded, maxAttempts)
	return board, nil
}

// NewGraded returns a seed's board under rules version 2. The steps of its level finish it, and no lower level's do.
func NewGraded(s seed.Seed, size int, level Level) (Board, error) {
	if size < MinSize || size > MaxGradedSize {
		return nil, fmt.Errorf("a Queens board cannot have size %d: choose from %d to %d", size, MinSize, MaxGradedSize)
	} else if level < Easy || level > Hard {
		return nil, errors.New("the board needs a difficulty: give easy, medium or hard")
	}
	board, _ := generate(gradedSeed(s, size, level), size, level, maxAttempts)
	return board, nil
}

// gradedSeed gives each size and level its own stream, or one board of a day would give away the queens of the others.
func gradedSeed(s seed.Seed, size int, level Level) seed.Seed {
	return seed.Of(fmt.Sprintf("%s/%d:%s:%d:%s", puzzle.Queens, puzzle.NoGuess, s, size, level))
}

// generate falls back on the stream of seed 0, which the tests show to need few attempts at every size and level.
func generate(s seed.Seed, size int, level Level, attempts int) (_ Board, fellBack bool) {
	words, blank := s.Stream(), newLayout(size)
	for ; ; attempts-- {
		if attempts == 0 {
			words, fellBack = seed.Seed(0).Stream(), true
		}
		a := attempt{layout: new(*blank), level: level, words: &words}
		if a.placeQueens() && a.growRegions() && a.harden() {
			return a.board(), fellBack
		}
	}
}
