// Package service says which routes each function serves. `fairdeal serve` mounts them all.
package service

import (
	"slices"

	"fairdeal/internal/api"
	"fairdeal/internal/api/dailies"
	"fairdeal/internal/api/deals"
	"fairdeal/internal/api/fairness"
	"fairdeal/internal/api/puzzles"
	"fairdeal/internal/api/sitemap"
	"fairdeal/internal/pages"
	"fairdeal/internal/pages/coach"
)

// Daily returns the routes of the daily function.
func Daily() []api.Route { return dailies.Routes() }

// Deal returns the routes of the deal function.
func Deal() []api.Route { return append(deals.Routes(), pages.DealPages()...) }

// Fairness returns the routes that only the fairness function has. It serves all the others too.
func Fairness() []api.Route {
	return slices.Concat(fairness.Routes(), pages.Site(Operations), coach.Routes())
}

// Puzzles returns the routes of the puzzles function.
func Puzzles() []api.Route { return append(puzzles.Routes(), pages.PuzzlePages()...) }

// All returns every route.
func All() []api.Route {
	return slices.Concat(Daily(), Deal(), Fairness(), Puzzles(), sitemap.Routes())
}

// Operations returns the routes of the JSON API, in the order of its reference.
func Operations() []api.Route {
	return slices.Concat(dailies.Routes(), deals.Routes(), fairness.Routes(), puzzles.Routes())
}
