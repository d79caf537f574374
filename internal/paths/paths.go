// Package paths says where the pages are. It stands apart from package web so that the sitemap
// and the API's links can name a page without carrying the templates.
package paths

import (
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/puzzle"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// The pages that belong to no one variant.
const (
	Home     = "/"
	Docs     = "/docs"
	Verifier = "/about/fairness"
	Dice     = "/about/fairness/dice"
)

// A DailyPage shows a variant's deal of the day. Its archive is at Path/{date}.
type DailyPage struct {
	Variant   *solitaire.Variant
	Path      string
	InSitemap bool
}

// DailyPages has a page for each variant that has a daily.
var DailyPages = []DailyPage{
	{classic.KlondikeTurn1, "/solitaire/daily", true},
	{classic.KlondikeTurn3, "/solitaire/turn-3/daily", true},
	{classic.FreeCell, "/freecell/daily", true},
	{classic.Spider1Suit, "/spider-solitaire/daily", true},
	{classic.Spider2Suit, "/spider-solitaire/2-suit/daily", true},
	{classic.Spider4Suit, "/spider-solitaire/4-suit/daily", true},
	{classic.Yukon, "/yukon/daily", false},
	{classic.Pyramid, "/pyramid/daily", false},
	{classic.TriPeaks, "/tripeaks/daily", false},
}

// A Puzzle has a daily's page, its archive at Path/{date}, and a page for each code. None is in the sitemap.
type Puzzle struct{ Name, Title, Path string }

// Puzzles lists the puzzles.
var Puzzles = []Puzzle{
	{puzzle.Queens, "Queens", "/queens/daily"},
	{puzzle.Minesweeper, "Minesweeper", "/minesweeper/daily"},
	{puzzle.Game2048, "2048", "/2048/daily"},
}

// Board returns the path of a puzzle's page for one code.
func Board(name string, s seed.Seed) string { return "/" + name + "/" + s.String() }

// Sitemap lists the paths that the sitemap holds.
func Sitemap() []string {
	var listed []string
	for _, page := range DailyPages {
		if page.InSitemap {
			listed = append(listed, page.Path)
		}
	}
	return listed
}

// Daily returns the path of a variant's daily page, or "" if it has none.
func Daily(v *solitaire.Variant) string {
	for _, page := range DailyPages {
		if page.Variant.Rules() == v.Rules() {
			return page.Path
		}
	}
	return ""
}

// Archive returns the path of a daily page for one date.
func Archive(daily string, day date.Date) string { return daily + "/" + day.String() }

// VerifyDeal returns the link on which the verifier checks a deal.
func VerifyDeal(v *solitaire.Variant, s seed.Seed) string { return verify(v) + "&seed=" + s.String() }

// VerifyDaily returns the link on which the verifier checks a daily and how it was picked.
func VerifyDaily(v *solitaire.Variant, day date.Date) string {
	return verify(v) + "&date=" + day.String()
}

func verify(v *solitaire.Variant) string {
	return Verifier + "?game=" + v.Game() + "&variant=" + v.Name()
}
