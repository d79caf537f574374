// Package service gathers every route, for `fairdeal serve` and the fairness function. The other functions name their few
// themselves, since all that a program links slows its start.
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
	"fairdeal/internal/pages/reference"
)

// All returns every route.
func All() []api.Route {
	return slices.Concat(Operations(), pages.DealPages(), pages.PuzzlePages(), pages.Site(), reference.Routes(Operations), coach.Routes(), sitemap.Routes())
}

// Operations returns the routes of the JSON API, in the order of its reference.
func Operations() []api.Route {
	return slices.Concat(dailies.Routes(), deals.Routes(), fairness.Routes(), puzzles.Routes())
}
