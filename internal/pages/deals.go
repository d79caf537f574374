package pages

import (
	"encoding/json"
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

var dealView = &view{names: []string{"deal"}, translated: true}

// A shownDeal is a deal as a page pictures it.
type shownDeal struct {
	resource.Deal
	Rules         *solitaire.Variant
	Name          string // the code, or the Microsoft number
	Width, Height int    // of the picture
	Secret        bool   // whether it is a daily that could not be known before its day
}

func showDeal(ref resource.Ref, deal resource.Deal) shownDeal {
	shown := shownDeal{Deal: deal, Rules: ref.Variant, Name: ref.String()}
	shown.Width, shown.Height = picture.Size(ref.Variant, deal.Layout)
	return shown
}

func (d shownDeal) preview() string { return strings.TrimSuffix(d.Links.Image, ".svg") + ".png" }

// A cardGame is the content of a deal's page, and with Dated that of a daily's.
type cardGame struct {
	shownDeal
	Choice  cardChoice
	Menus   menus
	Dated   *dated
	HasPool bool           // of proven deals that are no secret
	Others  []family[link] // dailies

	wording wording
}

// newCardPage leaves the description and the addresses to its caller.
func newCardPage(r *api.Request, shown shownDeal, choice cardChoice, d *dated) page {
	w := wordingOf(r)
	game := cardGame{shownDeal: shown, Choice: choice, Dated: d, wording: w}
	game.Menus = choice.menus(w, slices.ContainsFunc(r.Catalog.Versions(shown.Rules), (*library.Library).Rated))
	game.HasPool = slices.ContainsFunc(r.Catalog.Versions(shown.Rules), func(lib *library.Library) bool { return !lib.Sealed() })
	day, sameDay := r.Today, func(root string) string { return root }
	if d != nil {
		day, sameDay = d.Date, d.SameDay
	}
	others := slices.DeleteFunc(r.Catalog.Dailies(day), func(v *solitaire.Variant) bool { return v == shown.Rules && d != nil })
	game.Others = byFamily(w, others, func(v *solitaire.Variant) link {
		return link{w.title(v), withQuery(sameDay(v.Page()), choice.queryFor(v))}
	})
	puzzles := family[link]{Title: w.say("home.puzzles")}
	for _, p := range paths.Puzzles {
		puzzles.Games = append(puzzles.Games, link{w.puzzle(p), sameDay(p.Path)})
	}
	game.Others = append(game.Others, puzzles)
	title := w.say("page.deal_title", "title", game.Heading(), "code", shown.Name)
	if d != nil {
		title = w.dailyTitle(game.Heading(), d)
	}
	return page{
		Title: w.withChoices(title, game.Chosen()), Image: shown.preview(), Script: "cards.js", Style: "cards.css", HasTable: true,
		Content: game, lifetime: api.UntilMidnight,
	}
}

func (g cardGame) Heading() string { return g.wording.fullTitle(g.Rules) }
func (g cardGame) House() string   { return g.Choice.rulesAlone().in(g.wording) }

// Chosen names the choices that made this game. The level in a deal's address is only that of the next.
func (g cardGame) Chosen() string {
	if g.Dated == nil {
		return g.House()
	}
	return g.Choice.in(g.wording)
}

// Setup is what the page's script needs to deal, to keep progress, and to draw another deal like this one. Where no
// stored deal is known to hold under the rules, it has no address to draw from, and must find one itself.
func (g cardGame) Setup() string {
	path, _, _ := strings.Cut(strings.TrimPrefix(g.Links.Replay, "/v1/deals/"), "/replay")
	random := "/v1/random/" + g.Game + "/" + g.Variant
	if g.Rules.HasDaily() && (!g.HasPool || !g.Choice.CanSelect()) {
		random = ""
	} else if g.Rules.HasDaily() {
		random += strings.TrimSuffix("?solvable_only=true&"+g.Choice.Parameters(), "&")
	}
	var file json.RawMessage
	if g.Rules.BuiltIn() {
		file = json.RawMessage(g.Rules.File())
	}
	return g.Choice.forScript(map[string]any{
		"file": file, "layout": g.Layout, "seed": g.Seed, "par": g.Par, "id": path + resource.Query(g.Choice.rulesAlone().Choice), "random": random,
	})
}

// forScript writes some values as JSON, with all that names the game. An operator's own game comes with its file.
func (c cardChoice) forScript(values map[string]any) string {
	v := c.Rules.Variant()
	values["game"], values["variant"], values["house_rules"] = v.Game(), v.Name(), c.Rules.House()
	if _, has := values["query"]; !has {
		values["query"] = withQuery("", c.query())
	}
	if !v.BuiltIn() {
		values["rules"] = json.RawMessage(v.File())
	}
	text, _ := json.Marshal(values) // plain data cannot fail
	return string(text)
}

// lostMicrosoftDeals are the well-known ones that cannot be won. No solver may run for a request, so a test has the
// solver prove each.
var lostMicrosoftDeals = []solitaire.MicrosoftDeal{11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948}

// IsLost holds under house rules that only take moves away.
func (g cardGame) IsLost() bool {
	return slices.Contains(lostMicrosoftDeals, g.MSDeal) && g.Choice.CanSelect() && g.Choice.Rules == g.Choice.Rules.WithoutLooser()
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
	ref, err := in.Ref(r)
	if err != nil {
		return page{}, err
	}
	path := ref.Links(library.Plain(ref.Variant), false).Page
	choice, err := readChoice(r, ref.Variant)
	if err != nil {
		return page{}, advice{error: err, Offers: []link{{wordingOf(r).say("offer.standard_rules"), path}}}
	}
	deal, err := resource.NewDeal(r.Catalog, ref, choice.Choice, r.Today)
	if err != nil {
		return page{}, err
	}
	p := newCardPage(r, showDeal(ref, deal), choice, nil)
	p.Description, p.Path, p.lasting = wordingOf(r).say("deal.description"), withQuery(path, choice.rulesAlone().query()), withQuery(path, choice.query())
	return p, nil
}
