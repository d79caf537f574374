package pages

import (
	"embed"
	"net/http"
	"path"

	"fairdeal/internal/api"
	"fairdeal/internal/library"
	"fairdeal/internal/paths"
)

//go:embed assets/*.css assets/*.js assets/*.svg
var assets embed.FS

var assetTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

// assetHeader lets a worker import the engine. Firefox holds a worker's imports to its own script's policy.
var assetHeader = map[string]string{"Content-Security-Policy": "default-src 'none'; script-src 'self'"}

var homeView = newView("home")

// Site returns the pages and files that belong to no one deal. The reference describes the given routes.
func Site(operations func() []api.Route) []api.Route {
	get := func(path string, handle func(*api.Request) (api.Reply, error)) api.Route {
		return api.Route{Method: http.MethodGet, Path: path, Handle: handle}
	}
	return append(referenceRoutes(operations),
		route("/{$}", homeView, home),
		route(paths.Verifier, verifierView, verifier),
		route(paths.Dice, diceView, dicePage),
		get("/assets/{name}", func(r *api.Request) (api.Reply, error) { return asset(r.HTTP.PathValue("name")) }),
		get("/v1/fairdeal.js", func(*api.Request) (api.Reply, error) { return asset("fairdeal.js") }),
		get("/v1/puzzles.js", func(*api.Request) (api.Reply, error) { return asset("puzzles.js") }),
		get("/v1/table.js", func(*api.Request) (api.Reply, error) { return asset("table.js") }),
		get("/robots.txt", func(r *api.Request) (api.Reply, error) {
			// Archives are left open to crawlers, which could not otherwise read that they are noindex.
			rules := "User-agent: *\nAllow: /\n\nSitemap: " + r.PublicURL + "/sitemap.xml\n"
			return api.Reply{ContentType: "text/plain; charset=utf-8", Body: []byte(rules), Lifetime: api.ADay}, nil
		}),
	)
}

// asset lasts as long as the pages, so that after an upgrade both change together.
func asset(name string) (api.Reply, error) {
	body, err := assets.ReadFile("assets/" + name)
	if err != nil {
		return api.Reply{}, api.NotFound.Errorf("there is no such asset: reload the page that asked for it")
	}
	return api.Reply{ContentType: assetTypes[path.Ext(name)], Body: body, Lifetime: api.UntilMidnight, Header: assetHeader}, nil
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
