package pages

import (
	"fairdeal/internal/api"
	"fairdeal/internal/paths"
)

// Site returns the pages and files that belong to no one deal. The reference describes the given routes.
func Site(operations func() []api.Route) []api.Route {
	front := route("/{$}", homeView, home)
	front.Remember = true
	return append(append(referenceRoutes(operations), fileRoutes()...),
		front,
		route(paths.Verifier, verifierView, verifier),
		route("/open", errorView, openCode),
		route(paths.Dice, diceView, dicePage),
		get("/robots.txt", func(r *api.Request) (api.Reply, error) {
			// Archives are left open to crawlers, which could not otherwise read that they are noindex.
			rules := "User-agent: *\nAllow: /\n\nSitemap: " + r.PublicURL + "/sitemap.xml\n"
			return api.Reply{ContentType: "text/plain; charset=utf-8", Body: []byte(rules), Lifetime: api.ADay}, nil
		}),
	)
}
