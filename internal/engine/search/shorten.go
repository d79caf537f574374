package search

import (
	"slices"

	"fairdeal/solitaire"
)

// FirstReturn is the index of a line's first move that takes a card back from a foundation, or else the
// line's length.
func FirstReturn(line []solitaire.Move) int {
	for i, move := range line {
		if move.From.Area == solitaire.InFoundations {
			return i
		}
	}
	return len(line)
}

// ToBeat is the length below which a line without returns is better than this one.
func ToBeat(line []solitaire.Move) int {
	if FirstReturn(line) < len(line) {
		return solitaire.MaxMoves
	}
	return len(line)
}

// An Ending looks for a win in fewer than toBeat moves, none of which takes a card back from a
// foundation. It returns nil if it finds none.
type Ending func(from *solitaire.Position, toBeat int) []solitaire.Move

// Reroute keeps the opening of a winning line, and replaces as much of the rest as it can by a better
// ending. On a hard deal a narrow search goes astray from the start, but succeeds once the known line has
// led it past the hard part.
func Reroute(start *solitaire.Position, line []solitaire.Move, ending Ending) []solitaire.Move {
	for kept := 8; kept < len(line); kept += kept/2 + 8 {
		position := start.Clone()
		position.Replay(line[:kept])
		toBeat := len(line) - kept
		if kept <= FirstReturn(line) {
			toBeat = ToBeat(line[kept:])
		}
		if rest := ending(position, toBeat); rest != nil {
			return slices.Concat(line[:kept], rest)
		}
	}
	return line
}
