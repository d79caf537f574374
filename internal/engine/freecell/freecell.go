// Package freecell solves FreeCell with any number of cells, by a best-first search that is complete, and
// shortens lines by a beam search. docs/solvers.md explains how.
package freecell

import (
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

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
