package pages

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/english"
	"fairdeal/internal/library"
	"fairdeal/solitaire"
)

// A cardChoice is what a card page's address asks for: the API's level and house rules, and Vegas.
type cardChoice struct {
	library.Choice
	Vegas bool
}

const vegas = "vegas"

// readChoice reads the query. Vegas allows as many passes as cards are turned, unless max_passes says otherwise.
func readChoice(r *api.Request, v *solitaire.Variant) (cardChoice, error) {
	in, err := api.Bind[struct {
		input.ChoiceQuery
		Scoring string `json:"scoring"`
	}](r)
	if err != nil {
		return cardChoice{}, err
	}
	c := cardChoice{Vegas: strings.EqualFold(in.Scoring, vegas)}
	switch {
	case !c.Vegas && in.Scoring != "":
		return c, api.InvalidRequest.Errorf("scoring cannot be %.20q: give vegas, or leave it out", in.Scoring)
	case c.Vegas && !v.HasVegas():
		return c, api.InvalidRequest.Errorf("%s has no Vegas scoring: leave scoring out", v.Title())
	case c.Vegas && in.House.MaxPasses == nil:
		in.House.MaxPasses = new(v.Spec().Draw)
	}
	if c.Choice, err = in.Choice(v); c.Difficulty == library.AnyLevel && c.Rules != v.Rules() {
		c.Difficulty = 0 // the same selection, which must have the same calendar
	}
	return c, err
}

// query is the choice's one spelling in a page's address.
func (c cardChoice) query() url.Values {
	query, _ := url.ParseQuery(c.Parameters()) // it has nothing that needs escaping
	if c.Vegas {
		query.Set("scoring", vegas)
		if c.Rules.Spec().MaxPasses == c.Rules.Spec().Draw {
			query.Del("max_passes")
		}
	}
	return query
}

// queryFor keeps as much of the choice as suits another variant: the level always, and the rules within one game.
func (c cardChoice) queryFor(v *solitaire.Variant) url.Values {
	if v.Game() == c.Rules.Variant().Game() {
		return c.query()
	}
	return c.levelAlone().query()
}

func (c cardChoice) levelAlone() cardChoice {
	return cardChoice{Choice: library.Choice{Rules: c.Rules.Variant().Rules(), Difficulty: c.Difficulty}}
}

func (c cardChoice) rulesAlone() cardChoice {
	c.Difficulty = 0
	return c
}

// String names what was chosen, as in "Hard, 3 passes, Vegas". It is empty if nothing was.
func (c cardChoice) String() string {
	switch words := inWords(c.Choice); {
	case words == "":
		return ""
	case c.Vegas:
		return english.Capital(words) + ", Vegas"
	default:
		return english.Capital(words)
	}
}

// inWords describes a choice, as in "easy, 3 passes".
func inWords(choice library.Choice) string {
	var parts []string
	if choice.Difficulty == library.AnyLevel {
		parts = append(parts, "any level")
	} else if choice.Difficulty != 0 {
		parts = append(parts, choice.Difficulty.String())
	}
	house := choice.Rules.House()
	if house.MaxPasses != nil {
		parts = append(parts, english.Counted(*house.MaxPasses, "pass"))
	}
	if house.FreeCells != nil {
		parts = append(parts, english.Counted(*house.FreeCells, "cell"))
	}
	if house.FoundationReturns != nil {
		parts = append(parts, "no cards back")
	}
	return strings.Join(parts, ", ")
}

// A menu is one list of the form that sets a choice. Its first option leaves the parameter out.
type menu struct {
	Name, Label string
	Options     []option
}

type option struct {
	Value, Text string
	Selected    bool
}

// menus lists what can be chosen in the variant. Levels need a library with ratings.
func (c cardChoice) menus(levels bool) (menus []menu) {
	v, query := c.Rules.Variant(), c.query()
	// A value that the address holds is always on offer, however odd.
	add := func(name, label, standard string, text func(string) string, values ...string) {
		m, chosen := menu{name, label, []option{{Text: standard}}}, query.Get(name)
		if chosen != "" && !slices.Contains(values, chosen) {
			values = append(values, chosen)
		}
		for _, value := range values {
			m.Options = append(m.Options, option{value, text(value), value == chosen})
		}
		menus = append(menus, m)
	}
	if levels {
		add("difficulty", "Level", "Mixed", english.Capital, library.LevelNames()[:len(library.Levels)]...)
	}
	counting := func(noun string) func(string) string {
		return func(value string) string {
			n, _ := strconv.Atoi(value) // the query was made from a number
			return english.Counted(n, noun)
		}
	}
	passes, cells := counting("pass"), counting("cell")
	switch {
	case v.HasVegas():
		add("scoring", "Scoring", "Standard", english.Capital, vegas)
		add("max_passes", "Stock", "Usual passes", passes, "1", "2", "3", "5")
	case v.Spec().MaxPasses > 1:
		add("max_passes", "Stock", passes(strconv.Itoa(v.Spec().MaxPasses)), passes, "2", "1")
	case v.Spec().FreeCells > 0:
		add("free_cells", "Free cells", cells(strconv.Itoa(v.Spec().FreeCells)), cells, "3", "2", "1", "0")
	}
	if v.Spec().FoundationReturns {
		add("foundation_returns", "Foundations", "Cards back", func(string) string { return "None back" }, "false")
	}
	return menus
}

// adviseOfChoice offers the same day with less asked of it, where that has a deal.
func adviseOfChoice(r *api.Request, c cardChoice, d *dated, err error) advice {
	path := d.SameDay(d.root)
	a := advice{error: err}
	if errors.Is(err, library.ErrEmptySelection) {
		a.Text = fmt.Sprintf("You chose: %s. We have no such deal of %s that is proven winnable, and offer no other kind.", c, fullTitle(c.Rules.Variant()))
		for _, looser := range []cardChoice{c.rulesAlone(), c.levelAlone()} {
			if _, err := r.Catalog.Select(looser.Choice, d.Date); err == nil && !looser.IsPlain() {
				a.Offers = append(a.Offers, link{"Keep only: " + looser.String(), withQuery(path, looser.query())})
			}
		}
	}
	a.Offers = append(a.Offers, link{"Play the standard daily", path})
	return a
}
