// Package puzzle holds what the grid puzzles have in common. Each puzzle is a package below it, with no
// I/O and no clock. Their boards are permanent: docs/puzzles.md states the order of their draws.
package puzzle

import (
	"fmt"

	"fairdeal/internal/date"
	"fairdeal/seed"
)

// The rules versions, which name the generators.
const (
	Original = 1 // of every puzzle, and the default for ever
	NoGuess  = 2 // of Queens and Minesweeper: every board yields to reasoning
)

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
