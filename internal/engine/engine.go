// Package engine chooses the search for some rules. Each is in a package below this one.
package engine

import (
	"slices"

	"fairdeal/internal/engine/freecell"
	"fairdeal/internal/engine/klondike"
	"fairdeal/internal/engine/pyramid"
	"fairdeal/internal/engine/search"
	"fairdeal/internal/engine/spider"
	"fairdeal/internal/engine/tripeaks"
	"fairdeal/internal/engine/yukon"
	"fairdeal/solitaire"
)

var designs = []*search.Design{&klondike.Design, &freecell.Design, &spider.Design, &yukon.Design, &pyramid.Design, &tripeaks.Design}

// For returns the design that solves some rules, or nil if none does.
func For(r solitaire.Rules) *search.Design {
	if at := slices.IndexFunc(designs, func(d *search.Design) bool { return d.Supports(r) }); at >= 0 {
		return designs[at]
	}
	return nil
}
