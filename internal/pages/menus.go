package pages

import (
	"slices"
	"strconv"
	"strings"

	"fairdeal/internal/english"
	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/locales"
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

// worded returns the first of some messages that the catalogue has, or else the given text.
func worded(otherwise string, args locales.Args, codes ...string) string {
	for _, code := range codes {
		if text := (locales.Message{Code: code, Args: args}).String(); text != code {
			return text
		}
	}
	return otherwise
}

func ruleLabel(name string) string {
	return worded(english.Capital(strings.ReplaceAll(name, "_", " ")), nil, "house."+name)
}

func ruleInWords(name, value string) string {
	count, _ := strconv.Atoi(value)
	return worded(strings.ReplaceAll(name, "_", " ")+" "+value, locales.Args{"count": count}, "house."+name+"."+value, "house."+name+".count")
}

// newMenu always offers the value that is chosen, however odd.
func newMenu(name, label, standard, chosen string, values []string, words func(string) string) menu {
	m := menu{name, label, []option{{Text: english.Capital(standard)}}}
	if chosen != "" && !slices.Contains(values, chosen) {
		values = append(slices.Clip(values), chosen)
	}
	for _, value := range values {
		m.Options = append(m.Options, option{value, english.Capital(words(value)), value == chosen})
	}
	return m
}

// menus lists what can be chosen in the variant. Levels need a library with ratings.
func (c cardChoice) menus(levels bool) (all menus) {
	v, query := c.Rules.Variant(), c.query()
	if levels {
		all.First = append(all.First, newMenu("difficulty", "Level", "mixed", query.Get("difficulty"), library.LevelNames()[:len(library.Levels)], english.Capital))
	}
	if v.HasVegas() {
		all.First = append(all.First, newMenu("scoring", "Scoring", "standard", query.Get("scoring"), []string{notation.Vegas}, english.Capital))
	}
	for _, rule := range solitaire.AllHouseRules() {
		values, standard := rule.Choices(v), rule.Value(v.Rules())
		if len(values) > longestMenu {
			values = values[:shortenedMenu]
		}
		if values = slices.DeleteFunc(values, func(value string) bool { return value == standard }); len(values) == 0 {
			continue
		}
		m := newMenu(rule.Name, ruleLabel(rule.Name), ruleInWords(rule.Name, standard), query.Get(rule.Name), values,
			func(value string) string { return ruleInWords(rule.Name, value) })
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
