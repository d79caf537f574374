package pages

import (
	"cmp"
	"slices"

	"fairdeal/internal/api"
	"fairdeal/internal/library"
	"fairdeal/internal/paths"
	"fairdeal/solitaire"
)

var homeView = &view{names: []string{"home"}, translated: true}

// A family is some games under a heading, each as a page shows it.
type family[T any] struct {
	Title string
	Games []T
}

// byFamily keeps the variants' order, which has the best known first, within each family and among them.
func byFamily[T any](w wording, variants solitaire.Catalogue, show func(*solitaire.Variant) T) (families []family[T]) {
	for _, v := range variants {
		title := w.family(v)
		at := slices.IndexFunc(families, func(f family[T]) bool { return f.Title == title })
		if at < 0 {
			at, families = len(families), append(families, family[T]{Title: title})
		}
		families[at].Games = append(families[at].Games, show(v))
	}
	return families
}

func home(r *api.Request) (_ page, failure error) {
	w, today := wordingOf(r), newDated(paths.Home, r.Today, r.Today)
	families := byFamily(w, r.Catalog.Dailies(r.Today), func(v *solitaire.Variant) shownDeal {
		shown, err := showDaily(r, library.Plain(v), today)
		failure = cmp.Or(failure, err)
		return shown
	})
	return page{
		Title: w.say("home.title"), Description: w.say("home.description"), Path: paths.Home, Image: families[0].Games[0].preview(),
		Script: "home.js", Content: map[string]any{"Dated": today, "Families": families, "Puzzles": paths.Puzzles}, lifetime: api.UntilMidnight,
	}, failure
}
