package pages

import (
	"errors"
	"path"
	"strings"

	"fairdeal/internal/api"
	"fairdeal/internal/library"
	"fairdeal/internal/paths"
	"fairdeal/internal/resource"
	"fairdeal/solitaire"
)

// dailyAt returns the handler of the card game's daily page that a request names, if it names one. These pages have no
// routes of their own, since to list them would have every function read every game's file as it starts.
func dailyAt(r *api.Request) (handle func(*api.Request) (api.Reply, error), ok bool) {
	root, day := r.HTTP.URL.Path, ""
	if !strings.HasSuffix(root, "/daily") {
		root, day = path.Split(root)
		root = strings.TrimSuffix(root, "/")
		if day == "" || !strings.HasSuffix(root, "/daily") {
			return nil, false
		}
	}
	for _, v := range r.Catalog.Variants() {
		if v.Page() == root {
			routes := datedRoutes(root, dealView, func(r *api.Request, d *dated) (page, error) { return dailyPage(r, v, d) })
			route := routes[min(len(day), 1)]
			r.Route = route.Path
			r.HTTP.SetPathValue("date", day)
			return route.Handle, true
		}
	}
	return nil, false
}

func showDaily(r *api.Request, choice library.Choice, d *dated) (shownDeal, error) {
	pick, err := library.Daily(r.Catalog, choice, d.Date, r.Today)
	if err != nil {
		return shownDeal{}, err
	}
	deal, err := resource.NewDaily(pick)
	shown := showDeal(resource.Ref{Variant: pick.Library.Variant, Seed: pick.Seed}, deal.Deal)
	shown.Secret = deal.Secret
	return shown, err
}

func dailyPage(r *api.Request, v *solitaire.Variant, d *dated) (page, error) {
	w := wordingOf(r)
	choice, err := readChoice(r, v)
	if err != nil {
		return page{}, adviseOfChoice(r, choice, d, err)
	}
	shown, err := showDaily(r, choice.Choice, d)
	if errors.Is(err, library.ErrBeforeShip) {
		first := r.Catalog.FirstDay(v)
		offer := link{w.say("offer.first"), withQuery(paths.Archive(d.root, first), choice.query())}
		return page{}, advice{error: err, Text: w.firstDaily(first), Offers: []link{offer}}
	} else if err != nil {
		return page{}, adviseOfChoice(r, choice, d, err)
	}
	d.choices, d.first = choice.query(), r.Catalog.FirstDay(v)
	p := newCardPage(r, shown, choice, d)
	p.Description = w.say("deal.daily_description", "date", w.date(d.Date))
	return p, nil
}

// adviseOfChoice offers the same day with less asked of it, where that has a deal, and a search on the device.
func adviseOfChoice(r *api.Request, c cardChoice, d *dated, err error) advice {
	w, path := wordingOf(r), d.SameDay(d.root)
	a := advice{error: err}
	if errors.Is(err, library.ErrEmptySelection) {
		a.Text = w.say("advice.empty_selection", "choices", c.in(w), "title", w.fullTitle(c.Rules.Variant()))
		for _, looser := range []cardChoice{c.rulesAlone(), c.levelAlone()} {
			if _, err := r.Catalog.Select(looser.Choice, d.Date); err == nil && !looser.IsPlain() {
				a.Offers = append(a.Offers, link{w.say("offer.keep_only", "choices", looser.in(w)), withQuery(path, looser.query())})
			}
		}
		if _, err := r.Catalog.Select(c.rulesAlone().Choice, d.Date); err != nil && !c.rulesAlone().IsPlain() {
			a.Find = c.rulesAlone().forScript(map[string]any{})
		}
	}
	a.Offers = append(a.Offers, link{w.say("offer.standard_daily"), path})
	return a
}
