// Package game2048 plays 2048. A seed and a list of moves are the whole saved game.
package game2048

import (
	"errors"
	"fmt"
	"strings"

	"fairdeal/seed"
)

const side = 4

// A Board holds the tiles' values row by row, with 0 for an empty cell.
type Board [side][side]int

// A Move slides the tiles, or takes back the last move.
type Move uint8

// The moves.
const (
	Left Move = iota
	Right
	Up
	Down
	Undo
)

var moveNames = [...]string{"left", "right", "up", "down", "undo"}

func (m Move) String() string { return moveNames[m] }

// ParseMove reads a move in any letter case.
func ParseMove(text string) (Move, error) {
	for move, name := range moveNames {
		if strings.EqualFold(text, name) {
			return Move(move), nil
		}
	}
	return 0, fmt.Errorf("%.20q is not a move: write left, right, up, down or undo", text)
}

// at returns cell i of a line, counting from the side that a move slides towards.
func (b *Board) at(m Move, line, i int) *int {
	if m == Right || m == Down {
		i = side - 1 - i
	}
	if m == Up || m == Down {
		return &b[i][line]
	}
	return &b[line][i]
}

// slide returns the board after a move and before its new tile, and the points that the move scores.
func (b *Board) slide(m Move) (slid Board, points int) {
	for line := range side {
		filled, mergeable := 0, 0 // a tile that a merge made cannot merge again
		for i := range side {
			switch tile := *b.at(m, line, i); tile {
			case 0:
			case mergeable:
				*slid.at(m, line, filled-1), mergeable = 2*tile, 0
				points += 2 * tile
			default:
				*slid.at(m, line, filled), mergeable = tile, tile
				filled++
			}
		}
	}
	return slid, points
}

// A State is all that an undo restores.
type State struct {
	Board Board
	Score int
	Moves int // that changed the board, and were not undone
	words seed.Stream
}

func (s *State) spawn() {
	empty := make([]*int, 0, side*side)
	for cell := range side * side {
		if tile := &s.Board[cell/side][cell%side]; *tile == 0 {
			empty = append(empty, tile)
		}
	}
	tile := empty[s.words.Below(len(empty))]
	if *tile = 2; s.words.Below(10) == 0 {
		*tile = 4
	}
}

// Over reports whether no slide changes the board.
func (s *State) Over() bool {
	for m := range Undo {
		if slid, _ := s.Board.slide(m); slid != s.Board {
			return false
		}
	}
	return true
}

// PointsPerMove is the score over the number of moves, or 0 before the first.
func (s *State) PointsPerMove() float64 { return float64(s.Score) / float64(max(s.Moves, 1)) }

// A Game is a state, and the one before it.
type Game struct {
	State
	before  State
	canUndo bool
}

// New returns a seed's game, with its first two tiles.
func New(s seed.Seed) *Game {
	g := &Game{State: State{words: s.Stream()}}
	g.spawn()
	g.spawn()
	return g
}

// Play makes a move. A slide that changes nothing is no move at all.
func (g *Game) Play(m Move) error {
	if m == Undo {
		if !g.canUndo {
			return errors.New("there is no move to take back: an undo must follow a move that changed the board")
		}
		g.State, g.canUndo = g.before, false
	} else if slid, points := g.Board.slide(m); slid != g.Board {
		g.before, g.canUndo = g.State, true
		g.Board, g.Score, g.Moves = slid, g.Score+points, g.Moves+1
		g.spawn()
	}
	return nil
}
