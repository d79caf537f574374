package pages

import (
	"slices"

	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/solitaire"
)

// A menu is one list of the form that sets a choice. Its first option leaves the parameter out.
type menu struct {
	Name, Label string
	Options     []option
}

type option struct {
	Value, Text string
	Selected    bool
}

// The menus are a variant's choices: first those that pick among its proven deals, and then its other house rules.
type menus struct {
	First, More []menu
	ShowsMore   bool // since one of them is chosen
}

// A list of numbers is cut short if it is long.
const longestMenu, shortenedMenu = 13, 5

// newMenu always offers the value that is chosen, however odd.
func newMenu(name, label, standard, chosen string, values []string, words func(string) string) menu {
	m := menu{name, label, []option{{Text: capital(standard)}}}
	if chosen != "" && !slices.Contains(values, chosen) {
		values = append(slices.Clip(values), chosen)
	}
	for _, value := range values {
		m.Options = append(m.Options, option{value, capital(words(value)), value == chosen})
	}
	return m
}

// menus lists what can be chosen in the variant. Levels need a library with ratings.
func (c cardChoice) menus(w wording, levels bool) (all menus) {
	v, query := c.Rules.Variant(), c.query()
	if levels {
		all.First = append(all.First, newMenu("difficulty", w.say("menu.level"), w.say("menu.mixed"), query.Get("difficulty"),
			library.LevelNames()[:len(library.Levels)], w.level))
	}
	if v.HasVegas() {
		all.First = append(all.First, newMenu("scoring", w.say("menu.scoring"), w.say("menu.standard"), query.Get("scoring"),
			[]string{notation.Vegas}, func(value string) string { return w.say("choice.scoring." + value) }))
	}
	for _, rule := range solitaire.AllHouseRules() {
		values, standard := rule.Choices(v), rule.Value(v.Rules())
		if len(values) > longestMenu {
			values = values[:shortenedMenu]
		}
		if values = slices.DeleteFunc(values, func(value string) bool { return value == standard }); len(values) == 0 {
			continue
		}
		m := newMenu(rule.Name, w.say("house."+rule.Name), w.rule(rule.Name, standard), query.Get(rule.Name), values,
			func(value string) string { return w.rule(rule.Name, value) })
		if selects(v, rule.Name, values[0]) {
			all.First = append(all.First, m)
		} else {
			all.More, all.ShowsMore = append(all.More, m), all.ShowsMore || query.Has(rule.Name)
		}
	}
	return all
}

// selects reports whether a house rule has dailies of its own.
func selects(v *solitaire.Variant, name, value string) bool {
	var house solitaire.HouseRules
	_ = house.Set(name, value) // it is one of the rule's choices
	rules, err := v.With(house)
	choice := library.Choice{Rules: rules}
	return err == nil && !choice.IsPlain() && choice.CanSelect()
}
