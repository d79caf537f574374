package pages

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/internal/paths"
	"fairdeal/internal/resource"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

var verifierView = &view{names: []string{"verifier"}}

// A verifierForm is the page's content. The server only reads what is asked; the browser makes every check.
type verifierForm struct {
	Variants     []*solitaire.Variant
	Levels       []string
	First, Today date.Date

	// The controls hold what was given if it was refused, and otherwise its canonical form.
	Variant    *solitaire.Variant
	Code, Date string
	Choice     url.Values

	Refusal    string
	Suggestion *suggestion
	Subject    *subject // nil if there is nothing to check
}

// A subject is a deal to check.
type subject struct {
	Title   string
	Choice  string // in words
	Address string // the lasting link to these checks
	Asked   string // JSON, for the script
}

func verifier(r *api.Request) (page, error) {
	form := verifierForm{
		Variants: r.Catalog.Variants(), Levels: library.LevelNames(), First: date.FirstDaily, Today: r.Today,
	}
	form.Variant = form.Variants[0]
	p := page{
		Title: "Check a deal", Description: "Your browser redoes the shuffle and plays the winning line.",
		Path: paths.Verifier, Script: "verifier.js", Style: "verifier.css", Content: &form, lifetime: api.UntilMidnight,
	}
	query := r.HTTP.URL.Query()
	if query.Has("code") { // the form's name for it, since a link has a seed
		if query, p.movedTo, p.refusal = form.interpret(r, query); p.movedTo != "" {
			return p, nil
		}
	}
	if p.refusal = cmp.Or(form.read(r, query), p.refusal); p.refusal != nil {
		form.Refusal, form.Subject = sentence(api.ProblemOf(p.refusal).Detail), nil
	}
	return p, nil
}

// A verifierQuery is that of a link to the verifier, besides its choice.
type verifierQuery struct {
	Game    string `json:"game"`
	Variant string `json:"variant"`
	Seed    string `json:"seed"`
	Date    string `json:"date"`
	input.RulesQuery
}

// read takes the query of a link to the verifier.
func (f *verifierForm) read(r *api.Request, query url.Values) error {
	// The choice is read as a game's page reads it, since a link to one may have been pasted.
	linked := &api.Request{HTTP: &http.Request{URL: &url.URL{RawQuery: query.Encode()}}}
	asked, err := api.Bind[verifierQuery](linked)
	if f.Code, f.Date, f.Choice = asked.Seed, asked.Date, query; err != nil {
		return err
	}
	if asked.Game != "" {
		if err := f.findVariant(r, asked.Game, asked.Variant); err != nil {
			return err
		}
	}
	switch choice, err := readChoice(linked, f.Variant); {
	case err != nil:
		return err
	case f.Code != "" && f.Date != "":
		return api.InvalidRequest.Errorf("both a code and a date are given: clear one of them")
	case f.Code != "":
		code, err := input.SeedPath{CodePath: input.CodePath{Seed: f.Code}, RulesQuery: asked.RulesQuery}.Parse()
		if err != nil {
			f.Suggestion = suggestMicrosoft(f.Code)
			return err
		}
		return f.askForDeal(r, code, library.Choice{Rules: choice.Rules}) // a code has one level, whichever was chosen
	case f.Date != "":
		day, err := input.DatePath{Date: f.Date}.Day(r.Today)
		if err != nil {
			return err
		}
		return f.askForDaily(r, day, choice.Choice)
	case r.HTTP.URL.Query().Has("code"):
		return api.InvalidRequest.Errorf("give a code, or choose a date")
	}
	return nil
}

// findVariant takes a link that names only a game of several variants, if its code is a proven deal of one.
func (f *verifierForm) findVariant(r *api.Request, game, variant string) error {
	v, err := r.Catalog.Variant(game, variant)
	first := slices.IndexFunc(f.Variants, func(v *solitaire.Variant) bool { return strings.EqualFold(v.Game(), game) })
	if err == nil || variant != "" || first < 0 {
		f.Variant = cmp.Or(v, f.Variant)
		return err
	}
	f.Variant = f.Variants[first]
	if code, err := notation.Code(f.Code); err == nil {
		if proven, _ := provenFor(r, f.Variant, code); proven != nil && proven.Game() == f.Variant.Game() {
			f.Variant = proven
			return nil
		}
	} else if f.Code == "" && f.Date == "" {
		return nil
	}
	return api.UnknownVariant.Errorf("the link does not say which kind of %s it is: choose one, and press Check", f.Variant.GameTitle())
}

func (f *verifierForm) askForDeal(r *api.Request, code seed.Seed, choice library.Choice) (err error) {
	f.Code = code.String()
	if f.Suggestion == nil {
		if f.Suggestion, err = suggestForCode(r, f.Variant, code, f.Choice); err != nil {
			return err
		}
	}
	f.ask(f.Variant.Title(), paths.VerifyDeal(f.Variant, code), choice)
	return nil
}

func (f *verifierForm) askForDaily(r *api.Request, day date.Date, choice library.Choice) error {
	f.Date = day.String()
	if _, err := library.Daily(r.Catalog, choice, day, r.Today); err != nil {
		return err
	}
	f.ask(f.Variant.Title()+": the daily of "+inEnglish.date(day), paths.VerifyDaily(f.Variant, day), choice)
	return nil
}

func (f *verifierForm) ask(title, address string, choice library.Choice) {
	type engineChoice struct {
		Difficulty library.Level        `json:"difficulty,omitempty"`
		HouseRules solitaire.HouseRules `json:"house_rules"`
	}
	asked := cardChoice{Choice: choice}.forScript(map[string]any{
		"seed": f.Code, "date": f.Date, "today": f.Today,
		"query": resource.Query(choice), "choice": engineChoice{choice.Difficulty, choice.Rules.House()},
	})
	f.Choice, _ = url.ParseQuery(choice.Parameters()) // it has only names and numbers
	f.Subject = &subject{title, inEnglish.list(inEnglish.choices(choice)), strings.TrimSuffix(address+"&"+choice.Parameters(), "&"), asked}
}

// ChoicesOf names the parameters that can change a variant's deal or its rules.
func (verifierForm) ChoicesOf(v *solitaire.Variant) string {
	var names []string
	if v.HasDaily() {
		names = append(names, "difficulty")
	}
	for _, rule := range solitaire.AllHouseRules() {
		if rule.Choices(v) != nil {
			names = append(names, rule.Name)
		}
	}
	return strings.Join(names, " ")
}

// Menus has every house rule, with the values that any game allows.
func (f verifierForm) Menus() (menus []menu) {
	for _, rule := range solitaire.AllHouseRules() {
		var values []string
		for _, v := range f.Variants {
			if own := rule.Choices(v); len(own) > len(values) {
				values = own
			}
		}
		menus = append(menus, newMenu(rule.Name, inEnglish.say("house."+rule.Name), "as usual", f.Choice.Get(rule.Name), values[:min(len(values), longestMenu)],
			func(value string) string { return inEnglish.rule(rule.Name, value) }))
	}
	return menus
}

// HasChoice reports whether a level or a house rule is set.
func (f verifierForm) HasChoice() bool {
	return f.Choice.Get("difficulty") != "" || slices.ContainsFunc(solitaire.AllHouseRules(), func(rule solitaire.HouseRule) bool { return f.Choice.Get(rule.Name) != "" })
}
