package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"fairdeal/solitaire"
)

// Vegas is the scoring that brings a limit on passes with it.
const Vegas = "vegas"

// Rules returns a variant's rules under some house rules and a scoring, which may be empty. Vegas allows as many passes
// as a draw turns cards, unless the house rules say how many.
func Rules(v *solitaire.Variant, house solitaire.HouseRules, scoring string) (solitaire.Rules, error) {
	rules, err := v.With(house)
	switch scoring = strings.ToLower(scoring); {
	case err != nil || scoring == "" || scoring == "standard":
		return rules, err
	case scoring != Vegas:
		return rules, fmt.Errorf("scoring cannot be %.20q: give vegas, or leave it out", scoring)
	case !v.HasVegas():
		return rules, fmt.Errorf("%s has no Vegas scoring: leave scoring out", v.Title())
	}
	return rules.With(solitaire.HouseRules{MaxPasses: cmp.Or(house.MaxPasses, &rules.Spec().Draw)})
}

// Settings are the house rules and the scoring that a file or a command line names.
type Settings struct {
	House   solitaire.HouseRules
	Scoring string
}

// Over returns the settings, with those of base where they say nothing.
func (s Settings) Over(base Settings) Settings {
	for name, text := range s.House.All() {
		_ = base.House.Set(name, text) // it was written from such a value
	}
	return Settings{base.House, cmp.Or(s.Scoring, base.Scoring)}
}

// Rules returns a variant's rules under the settings.
func (s Settings) Rules(v *solitaire.Variant) (solitaire.Rules, error) {
	return Rules(v, s.House, s.Scoring)
}

// Set reads one house rule, and refuses another value for one that it has.
func (s *Settings) Set(name, text string) error {
	before := s.House
	if err := s.House.Set(name, text); err != nil {
		return err
	}
	if kept := (Settings{House: before}).Over(*s); kept.House.String() != s.House.String() {
		return fmt.Errorf("%s is given two values: give it once", name)
	}
	return nil
}

// holders are the members of a file in which its settings may lie.
var holders = []string{"position", "layout", "start", "options", "settings", "rules", "selection"}

// read finds the settings of a JSON object, however their names are spelt. To pass over one would be to play another
// game, so it refuses a near miss too.
func (s *Settings) read(object gjson.Result, depth int) (err error) {
	object.ForEach(func(name, value gjson.Result) bool {
		switch key := Fold(name.Str); {
		case value.Type == gjson.Null || key == "moves":
		case key == "houserules" && !value.IsObject():
			err = fmt.Errorf("house_rules cannot be %.30s: give an object", value.Raw)
		case key == "houserules":
			value.ForEach(func(name, value gjson.Result) bool {
				err = s.readRule(name.Str, value, true)
				return err == nil
			})
		case key == "scoring":
			s.Scoring = value.String()
		case slices.Contains(holders, key) && value.IsObject() && depth < 2:
			err = s.read(value, depth+1)
		case IsTypo(key, "houserules"):
			err = nearMiss(name.Str, "house_rules")
		default:
			err = s.readRule(name.Str, value, false)
		}
		return err == nil
	})
	return err
}

func (s *Settings) readRule(name string, value gjson.Result, must bool) error {
	var names []string
	for _, rule := range solitaire.AllHouseRules() {
		if names = append(names, rule.Name); Fold(name) == Fold(rule.Name) && value.Type == gjson.Null {
			return nil
		} else if Fold(name) == Fold(rule.Name) {
			return s.Set(rule.Name, value.String())
		} else if IsTypo(Fold(name), Fold(rule.Name)) {
			return nearMiss(name, rule.Name)
		}
	}
	if must {
		return fmt.Errorf("house_rules cannot have %.30q: use %s", name, strings.Join(names, ", "))
	}
	return nil
}

func nearMiss(name, meant string) error {
	return fmt.Errorf("%.30q is no field: if it means %s, write that, and otherwise leave it out", name, meant)
}
