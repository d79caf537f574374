// Package deals has the JSON and image routes of the deal function.
package deals

import (
	"net/http"
	"slices"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/notation"
	"fairdeal/internal/picture"
	"fairdeal/internal/resource"
	"fairdeal/internal/version"
	"fairdeal/solitaire"
)

// Routes returns the routes.
func Routes() []api.Route {
	bySeed := family{"Deal", "/v1/deals/{game}/{variant}/{seed}", "Deals", input.DealErrors, `{"moves": ["draw", "draw"]}`}
	byNumber := family{"MicrosoftDeal", "/v1/deals/" + notation.MicrosoftPath + "/{number}", notation.MicrosoftTitle, nil, `{"moves": "t1-c1 t1-c2"}`}
	return slices.Concat(
		dealRoutes[input.DealPath](bySeed),
		[]api.Route{randomRoute()},
		dealRoutes[input.MicrosoftPath](byNumber),
		catalogRoutes(),
	)
}

// A family is the routes under one way of naming a deal.
type family struct {
	id, path, tag string
	errors        []api.Code
	exampleMoves  string
}

func dealRoutes[Path input.Path](f family) []api.Route {
	return []api.Route{
		api.Operation(api.Op{
			ID: "get" + f.id, Path: f.path, Tag: f.tag, Summary: "A deal", Lifetime: api.ADay, Errors: f.errors,
		}, deal[Path]),
		api.Operation(api.Op{
			ID: "get" + f.id + "SVG", Path: f.path + "/image.svg", Tag: f.tag, Summary: "A picture of the opening position",
			Description: "Face-down cards are hidden.", ContentType: "image/svg+xml", Lifetime: api.ADay, Errors: f.errors,
		}, image[Path](func(v *solitaire.Variant, l solitaire.Layout) ([]byte, error) { return picture.SVG(v, l), nil })),
		api.Operation(api.Op{
			ID: "get" + f.id + "PNG", Path: f.path + "/image.png", Tag: f.tag, Summary: "The picture for link previews",
			Description: "1200 by 630 pixels.", ContentType: "image/png", Lifetime: api.ADay, Heavy: true, Errors: f.errors,
		}, image[Path](picture.PNG)),
		api.Operation(api.Op{
			ID: "replay" + f.id, Method: http.MethodPost, Path: f.path + "/replay", Tag: f.tag, Summary: "Check a line of moves",
			Description: "An illegal move is a result, with status 200, and so is one that breaks a house rule. " +
				"A replay shows that moves are legal, not who found them or how fast.",
			Errors: f.errors, Example: f.exampleMoves,
		}, replay[Path]),
	}
}

func deal[Path input.Path](r *api.Request, in *input.ChosenDeal[Path]) (resource.Deal, error) {
	ref, choice, err := in.Read(r)
	if err != nil {
		return resource.Deal{}, err
	}
	return resource.NewDeal(r.Catalog, ref, choice, r.Today)
}

func image[Path input.Path](draw func(*solitaire.Variant, solitaire.Layout) ([]byte, error)) func(*api.Request, *Path) (api.File, error) {
	return func(r *api.Request, in *Path) (api.File, error) {
		ref, err := (*in).Ref(r)
		return api.File{
			Identity: version.String() + " " + r.HTTP.URL.Path, // the cards never change, but another version may draw them otherwise
			Make:     func() ([]byte, error) { return draw(ref.Variant, ref.Layout()) },
		}, err
	}
}
