// Package engine chooses the search for some rules. Each is in a package below this one.
package engine

import (
	"slices"

	"fairdeal/internal/engine/building"
	"fairdeal/internal/engine/clearing"
	"fairdeal/internal/engine/freecell"
	"fairdeal/internal/engine/klondike"
	"fairdeal/internal/engine/pyramid"
	"fairdeal/internal/engine/search"
	"fairdeal/internal/engine/spider"
	"fairdeal/internal/engine/tripeaks"
	"fairdeal/internal/engine/yukon"
	"fairdeal/solitaire"
)

// designs lists the tuned engines, then each under looser rules, and then the two general ones, which between them support all.
var designs = []*search.Design{
	&klondike.Design, &freecell.Design, &spider.Design, &yukon.Design, &pyramid.Design, &tripeaks.Design,
	withTunedFirst(&klondike.Design, &building.Design), withTunedFirst(&freecell.Design, &building.Design),
	withTunedFirst(&spider.Design, &building.Design), withTunedFirst(&yukon.Design, &building.Design),
	withTunedFirst(&pyramid.Design, &clearing.Design),
	&building.Design, &clearing.Design,
}

// NewBlind returns a game of some rules for a player who cannot see the hidden cards.
func NewBlind(r solitaire.Rules) search.Blind {
	if r.Spec().Builds() {
		return building.NewBlind()
	}
	return clearing.NewBlind()
}

// For returns the design that solves some rules.
func For(r solitaire.Rules) *search.Design {
	return designs[slices.IndexFunc(designs, func(d *search.Design) bool { return d.Supports(r) })]
}
