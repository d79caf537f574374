package spider

import (
	"slices"

	"fairdeal/solitaire"
)

// A node is a position that a search has kept.
type node struct {
	piles   tableau
	parent  nodeID
	score   int32
	moves   uint16 // from the start
	move    move
	settled uint8 // the column whose top run has just arrived without joining; else maxColumns
}

type nodeID int32

const noNode nodeID = -1

// lineTo returns the moves from the first node to another.
func lineTo(nodes []node, id nodeID) []solitaire.Move {
	line := make([]solitaire.Move, 0, nodes[id].moves)
	for ; id > 0; id = nodes[id].parent {
		line = append(line, nodes[id].move.public())
	}
	slices.Reverse(line)
	return line
}
