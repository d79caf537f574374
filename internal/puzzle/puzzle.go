// Package puzzle holds what the grid puzzles have in common. Each puzzle is a package below it, with no
// I/O and no clock. Their boards are permanent: docs/puzzles.md states the order of their draws.
package puzzle

import (
	"fmt"

	"fairdeal/internal/date"
	"fairdeal/internal/seed"
)

// RulesVersion names the generators and rules of the puzzles.
const RulesVersion = 1

// The puzzles' names, as in routes and in their dailies' seeds.
const (
	Queens      = "queens"
	Minesweeper = "minesweeper"
	Game2048    = "2048"
)

// DailySeed returns a puzzle's seed for a date.
func DailySeed(name string, day date.Date) seed.Seed { return seed.Of(name + ":" + day.String()) }

// A Cell is a row and a column, both counted from 0.
type Cell [2]int

// MaxMoves is the length of the longest move list that is read.
const MaxMoves = 50_000

// ErrTooManyMoves refuses a list of more than MaxMoves.
var ErrTooManyMoves = fmt.Errorf("the list has more than %d moves: send a shorter one", MaxMoves)

// ParseMoves reads a whole list, and names the first move that is unreadable.
func ParseMoves[M any](texts []string, parse func(string) (M, error)) ([]M, error) {
	if len(texts) > MaxMoves {
		return nil, ErrTooManyMoves
	}
	moves := make([]M, len(texts))
	for i, text := range texts {
		var err error
		if moves[i], err = parse(text); err != nil {
			return nil, fmt.Errorf("the move at index %d: %w", i, err)
		}
	}
	return moves, nil
}

// A Refusal is the move at which a replay stopped.
type Refusal struct {
	Index  int    `json:"index" doc:"From 0."`
	Move   string `json:"move"`
	Reason string `json:"reason"`
}

// Replay plays moves until one is illegal, and returns that one.
func Replay[M fmt.Stringer](moves []M, play func(M) error) *Refusal {
	for i, move := range moves {
		if err := play(move); err != nil {
			return &Refusal{i, move.String(), err.Error()}
		}
	}
	return nil
}
