// Package paths says where the pages are. It stands apart from package pages so that the sitemap
// and the API's links can name a page without carrying the templates.
package paths

import (
	"bytes"
	"slices"
	"strings"

	"fairdeal/games"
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

// A Puzzle has a daily's page, its archive at Path/{date}, and a page for each code. None is in the sitemap.
type Puzzle struct{ Name, Title, Path string }

// Puzzles lists the puzzles.
var Puzzles = []Puzzle{
	{puzzle.Queens, "Queens", "/queens/daily"},
	{puzzle.Minesweeper, "Minesweeper", "/minesweeper/daily"},
	{puzzle.Game2048, "2048", "/2048/daily"},
}

// IsReserved reports whether a path lies under a name that the service has another use for.
func IsReserved(path string) bool {
	name, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	return slices.Contains([]string{"v1", "assets", "deals", "docs", "about"}, name) ||
		slices.ContainsFunc(Puzzles, func(p Puzzle) bool { return p.Name == name })
}

// Board returns the path of a puzzle's page for one code.
func Board(name string, s seed.Seed) string { return "/" + name + "/" + s.String() }

// Sitemap lists the paths that the sitemap holds.
func Sitemap() []string {
	var listed []string
	for _, name := range games.Names() {
		// To read all the files would slow the sitemap's function by a sixth.
		if file, _ := games.File(name); bytes.Contains(file, []byte(`"sitemap"`)) {
			variants, _ := solitaire.ParseGame(file) // a test reads every built-in one
			for _, v := range variants {
				if v.InSitemap() {
					listed = append(listed, v.Page())
				}
			}
		}
	}
	return listed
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
