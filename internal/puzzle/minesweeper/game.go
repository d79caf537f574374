package minesweeper

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Move is an action on a cell.
type Move struct {
	Action   byte // 'r' reveals, 'f' flags or unflags, 'c' chords
	Row, Col int
}

func (m Move) String() string { return fmt.Sprintf("%c%d.%d", m.Action, m.Row, m.Col) }

// ParseMove reads a move in any letter case.
func ParseMove(text string) (Move, error) {
	if lower := strings.ToLower(text); lower != "" && strings.IndexByte("rfc", lower[0]) >= 0 {
		rowText, colText, _ := strings.Cut(lower[1:], ".")
		row, rowErr := strconv.ParseUint(rowText, 10, 16)
		col, colErr := strconv.ParseUint(colText, 10, 16)
		if rowErr == nil && colErr == nil {
			return Move{lower[0], int(row), int(col)}, nil
		}
	}
	return Move{}, fmt.Errorf("%.20q is not a move: write r (reveal), f (flag) or c (chord), a row, a dot and a column, as in r3.4", text)
}

// What a player sees in a cell, if not the number of mines round it.
const (
	Hidden   = '#'
	Flag     = 'F'
	Exploded = '*'
)

// A Game is a field in play.
type Game struct {
	Field
	view   []byte
	opened int
	lost   bool
}

// Start returns a game with every cell hidden.
func (f Field) Start() *Game {
	return &Game{Field: f, view: []byte(strings.Repeat(string(Hidden), len(f.mined)))}
}

// Won reports whether every cell without a mine is open.
func (g *Game) Won() bool { return !g.lost && g.opened == len(g.view)-g.Mines }

// Lost reports whether a mine was opened.
func (g *Game) Lost() bool { return g.lost }

// View returns what the player sees, a string a row.
func (g *Game) View() []string {
	rows := make([]string, g.Height)
	for row := range rows {
		rows[row] = string(g.view[row*g.Width:][:g.Width])
	}
	return rows
}

// Play makes a move. One that has nothing to act on, such as revealing a flag, changes nothing, as a stray
// click would not.
func (g *Game) Play(m Move) error {
	cell := m.Row*g.Width + m.Col
	switch {
	case g.Won() || g.lost:
		return errors.New("the game is over")
	case !g.holds(m.Row, m.Col):
		return fmt.Errorf("the field has rows 0 to %d and columns 0 to %d", g.Height-1, g.Width-1)
	case m.Action == 'r' && g.opened == 0 && cell != g.first():
		return fmt.Errorf("the mines were laid for a first reveal at row %d, column %d", g.Row, g.Col)
	case m.Action == 'r':
		g.open(cell)
	case m.Action == 'c':
		g.chord(cell)
	case g.view[cell] == Hidden:
		g.view[cell] = Flag
	case g.view[cell] == Flag:
		g.view[cell] = Hidden
	}
	return nil
}

func (g *Game) chord(cell int) {
	flags := byte(0)
	for near := range g.around(cell) {
		if g.view[near] == Flag {
			flags++
		}
	}
	if g.view[cell] == '0'+flags {
		for near := range g.around(cell) {
			g.open(near)
		}
	}
}

// open reveals a hidden cell, and floods from zeros.
func (g *Game) open(cell int) {
	for pending := []int{cell}; len(pending) > 0; {
		cell, pending = pending[len(pending)-1], pending[:len(pending)-1]
		switch {
		case g.view[cell] != Hidden:
		case g.mined[cell]:
			g.view[cell], g.lost = Exploded, true
		default:
			g.opened++
			if g.view[cell] = '0' + g.minesAround(cell); g.view[cell] == '0' {
				pending = slices.AppendSeq(pending, g.around(cell))
			}
		}
	}
}

func (g *Game) minesAround(cell int) (count byte) {
	for near := range g.around(cell) {
		if g.mined[near] {
			count++
		}
	}
	return count
}
