package pages

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/library"
	"fairdeal/internal/paths"
	"fairdeal/internal/picture"
	"fairdeal/internal/resource"
	"fairdeal/solitaire"
)

var dealView = newView("deal")

// A shownDeal is a deal as a page pictures it.
type shownDeal struct {
	resource.Deal
	Rules         *solitaire.Variant
	Name          string // the code, or the Microsoft number
	Width, Height int    // of the picture
}

func showDeal(ref resource.Ref, deal resource.Deal) shownDeal {
	shown := shownDeal{Deal: deal, Rules: ref.Variant, Name: ref.String()}
	shown.Width, shown.Height = picture.Size(ref.Variant, deal.Layout)
	return shown
}

func showDaily(r *api.Request, choice library.Choice, d *dated) (shownDeal, error) {
	pick, err := library.Daily(r.Catalog, choice, d.Date, r.Today)
	if err != nil {
		return shownDeal{}, err
	}
	deal, err := resource.NewDaily(pick)
	return showDeal(resource.Ref{Variant: pick.Library.Variant, Seed: pick.Seed}, deal.Deal), err
}

func (d shownDeal) preview() string { return strings.TrimSuffix(d.Links.Image, ".svg") + ".png" }

// fullTitle has the word that people search for: "Klondike solitaire, turn 1".
func fullTitle(v *solitaire.Variant) string {
	game, variant, found := strings.Cut(v.Title(), ",")
	if found {
		variant = "," + variant
	}
	return game + " solitaire" + variant
}

// A cardGame is the content of a deal's page, and with Dated that of a daily's.
type cardGame struct {
	shownDeal
	Choice cardChoice
	Menus  []menu
	Dated  *dated
	Others []link // dailies
}

// newCardPage leaves the description and the addresses to its caller.
func newCardPage(r *api.Request, shown shownDeal, choice cardChoice, d *dated) page {
	game := cardGame{shownDeal: shown, Choice: choice, Dated: d}
	// Without ratings, no level or house rule has a daily, though any one deal can be played under house rules.
	rated := slices.ContainsFunc(r.Catalog.Versions(shown.Rules), (*library.Library).Rated)
	if rated || d == nil {
		game.Menus = choice.menus(rated)
	}
	sameDay := func(root string) string { return root }
	if d != nil {
		sameDay = d.SameDay
	}
	for _, p := range paths.DailyPages {
		if p.Variant != shown.Rules || d == nil {
			game.Others = append(game.Others, link{p.Variant.Title(), withQuery(sameDay(p.Path), choice.queryFor(p.Variant))})
		}
	}
	for _, p := range paths.Puzzles {
		game.Others = append(game.Others, link{p.Title, sameDay(p.Path)})
	}
	title := game.Heading() + ": deal " + shown.Name
	if d != nil {
		title = fmt.Sprintf("%s: daily %d", game.Heading(), d.Number)
	}
	if chosen := game.Chosen(); chosen != "" {
		title += " (" + chosen + ")"
	}
	return page{Title: title, Image: shown.preview(), Script: "cards.js", Style: "cards.css", Content: game, lifetime: api.UntilMidnight}
}

func (g cardGame) Heading() string { return fullTitle(g.Rules) }
func (g cardGame) House() string   { return g.Choice.rulesAlone().String() }

// Chosen names the choices that made this game. The level in a deal's address is only that of the next.
func (g cardGame) Chosen() string {
	if g.Dated == nil {
		return g.House()
	}
	return g.Choice.String()
}

// Setup is what the page's script needs to deal, to keep progress, and to draw another deal like this one.
func (g cardGame) Setup() (string, error) {
	path, _, _ := strings.Cut(strings.TrimPrefix(g.Links.Replay, "/v1/deals/"), "/replay")
	random := "/v1/random/" + g.Game + "/" + g.Variant
	if g.Rules.HasDaily() {
		random += strings.TrimSuffix("?solvable_only=true&"+g.Choice.Parameters(), "&")
	}
	setup, err := json.Marshal(map[string]any{
		"game": g.Game, "variant": g.Variant, "layout": g.Layout, "house_rules": g.HouseRules, "seed": g.Seed,
		"id": path + resource.Query(g.Choice.rulesAlone().Choice), "random": random, "query": withQuery("", g.Choice.query()),
	})
	return string(setup), err
}

// lostMicrosoftDeals are the well-known ones that cannot be won. No solver may run for a request, so a test has the
// solver prove each.
var lostMicrosoftDeals = []solitaire.MicrosoftDeal{11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948}

// IsLost holds under any house rules, since they only tighten a game.
func (g cardGame) IsLost() bool { return slices.Contains(lostMicrosoftDeals, g.MSDeal) }

// DailyPages returns each variant's daily page and its archive.
func DailyPages() (routes []api.Route) {
	for _, p := range paths.DailyPages {
		routes = append(routes, datedRoutes(p.Path, dealView, func(r *api.Request, d *dated) (page, error) {
			return dailyPage(r, p.Variant, d)
		})...)
	}
	return routes
}

func dailyPage(r *api.Request, v *solitaire.Variant, d *dated) (page, error) {
	choice, err := readChoice(r, v)
	if err != nil {
		return page{}, adviseOfChoice(r, choice, d, err)
	}
	shown, err := showDaily(r, choice.Choice, d)
	if err != nil {
		return page{}, adviseOfChoice(r, choice, d, err)
	}
	d.choices = choice.query()
	p := newCardPage(r, shown, choice, d)
	p.Description = fmt.Sprintf("Play the solitaire deal for %s (UTC), with hints. It is the same for everyone, and proven winnable.", d.Long)
	return p, nil
}

// DealPages returns the page of a deal, by its code or its Microsoft number.
func DealPages() []api.Route {
	return []api.Route{route("/deals/{game}/{variant}/{seed}", dealView, dealPage)}
}

func dealPage(r *api.Request) (page, error) {
	in, err := api.Bind[input.DealPath](r)
	if err != nil {
		return page{}, err
	}
	ref, err := in.Ref()
	if err != nil {
		return page{}, err
	}
	path := ref.Links(library.Plain(ref.Variant), false).Page
	choice, err := readChoice(r, ref.Variant)
	if err != nil {
		return page{}, advice{error: err, Offers: []link{{"Play it by the standard rules", path}}}
	}
	deal, err := resource.NewDeal(r.Catalog, ref, choice.Choice, r.Today)
	if err != nil {
		return page{}, err
	}
	p := newCardPage(r, showDeal(ref, deal), choice, nil)
	p.Description, p.Path, p.lasting = "This link deals the same cards for ever.", path, withQuery(path, choice.query())
	return p, nil
}
