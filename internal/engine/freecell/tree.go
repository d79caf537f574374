package freecell

import (
	"unsafe"

	"fairdeal/internal/engine/search"
)

// A tree holds the states that a search has made. It grows by pages, so a long search copies no node and leaves
// no garbage.
type tree struct {
	pages []*[pageSize]node
	size  nodeID
	seen  search.Set
}

const pageSize = 512

// A nodeID numbers the nodes of a tree from 0, the root.
type nodeID uint32

// A node is a state, and the branch that led to it.
type node struct {
	state
	branch
	depth uint8 // as a crowd counts it
}

// A branch is a move from a node. Most are priced and queued, and never made.
type branch struct {
	parent   nodeID
	move     move
	crowding uint8 // that its cost allows for
}

const nodeBytes = int(unsafe.Sizeof(node{}))

func (t *tree) reset() {
	t.size = 0
	t.seen.Reset()
}

// add makes a state the newest node, unless the tree has one like it.
func (t *tree) add(s *state, b branch, alike set) bool {
	if !t.seen.Add(s.key(alike)) {
		return false
	}
	if int(t.size) == len(t.pages)*pageSize {
		t.pages = append(t.pages, new([pageSize]node))
	}
	t.size++
	n := t.newest()
	n.state, n.branch = *s, b
	return true
}

func (t *tree) node(id nodeID) *node { return &t.pages[id/pageSize][id%pageSize] }

func (t *tree) newest() *node { return t.node(t.size - 1) }

func (t *tree) bytes() int { return int(t.size)*nodeBytes + t.seen.Bytes() }
