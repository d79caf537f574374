package pages

import (
	"fairdeal/internal/api"
	"fairdeal/internal/library"
	"fairdeal/internal/paths"
)

var homeView = newView("home")

// Site returns the pages and files that belong to no one deal. The reference describes the given routes.
func Site(operations func() []api.Route) []api.Route {
	return append(append(referenceRoutes(operations), fileRoutes()...),
		route("/{$}", homeView, home),
		route(paths.Verifier, verifierView, verifier),
		route(paths.Dice, diceView, dicePage),
		get("/robots.txt", func(r *api.Request) (api.Reply, error) {
			// Archives are left open to crawlers, which could not otherwise read that they are noindex.
			rules := "User-agent: *\nAllow: /\n\nSitemap: " + r.PublicURL + "/sitemap.xml\n"
			return api.Reply{ContentType: "text/plain; charset=utf-8", Body: []byte(rules), Lifetime: api.ADay}, nil
		}),
	)
}

func home(r *api.Request) (page, error) {
	type tile struct {
		shownDeal
		Path string
	}
	content := struct {
		Dated   *dated
		Tiles   []tile
		Puzzles []paths.Puzzle
	}{Dated: newDated(paths.Home, r.Today, r.Today), Puzzles: paths.Puzzles}
	for _, p := range paths.DailyPages {
		shown, err := showDaily(r, library.Plain(p.Variant), content.Dated)
		if err != nil {
			return page{}, err
		}
		content.Tiles = append(content.Tiles, tile{shown, p.Path})
	}
	return page{
		Title: "Daily solitaire, proven winnable and checkably fair", Path: paths.Home, Image: content.Tiles[0].preview(),
		Description: "Daily solitaire and puzzles with a stored win for every deal, and a shuffle that your own browser can redo.",
		Script:      "home.js", Content: content, lifetime: api.UntilMidnight,
	}, nil
}
