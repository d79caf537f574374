// Package freecell solves FreeCell with any number of cells, by a best-first search that is complete, and
// shortens lines by a beam search. docs/solvers.md explains how.
package freecell

import (
	"fairdeal/internal/classic"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// Design says which rules the engine solves, and how to run it.
var Design = search.Design{
	Supports: func(r solitaire.Rules) bool { return classic.Is(r, classic.FreeCell) },
	New:      New, Version: Version, StateBudget: StateBudget, HintShare: 4,
}

// Version changes whenever a verdict or a line may change.
const Version = 2

// StateBudget is the default bound on the states of one search.
func StateBudget(solitaire.Rules) int { return 2_000_000 }

// New returns an engine for FreeCell.
func New() search.Engine { return &engine{} }

type engine struct {
	deal
	tree
	moves []move

	bestFirst
	levels levels
}
