package pages

import (
	"fairdeal/internal/api"
	"fairdeal/internal/paths"
)

// Site returns the pages and files that belong to no one deal.
func Site() []api.Route {
	front := route("/{$}", homeView, home)
	front.Remember = true
	return append(fileRoutes(),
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

var docsView = &view{names: []string{"docs"}}

// Docs returns the page of the API's reference, which asks for its content once.
func Docs(content func(*api.Request) (any, error)) api.Route {
	docs := route(paths.Docs, docsView, func(r *api.Request) (page, error) {
		reference, err := content(r)
		return page{
			Title: "API reference", Description: "Every route of the JSON API, with examples.", Path: paths.Docs,
			Script: "docs.js", Style: "docs.css", Content: reference, lifetime: api.UntilMidnight,
		}, err
	})
	docs.Handle = api.Once(docs.Handle)
	return docs
}
