package solitaire

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// HouseRules change how a variant is played, and never its deal. A nil field leaves that rule as it is. Each is the word
// of that name in a game file.
type HouseRules struct {
	MaxPasses          *int      `json:"max_passes,omitempty"`
	FoundationReturns  *bool     `json:"foundation_returns,omitempty"`
	FreeCells          *int      `json:"free_cells,omitempty"`
	Space              *Space    `json:"space,omitempty"`
	Draw               *int      `json:"draw,omitempty"`
	DealOverSpaces     *bool     `json:"deal_over_spaces,omitempty"`
	Wrap               *bool     `json:"wrap,omitempty"`
	Build              *Build    `json:"build,omitempty"`
	UpOrDown           *bool     `json:"up_or_down,omitempty"`
	Move               *Grouping `json:"move,omitempty"`
	ReserveFillsSpaces *bool     `json:"reserve_fills_spaces,omitempty"`
}

// A HouseRule describes a field of HouseRules, for flags, queries and forms.
type HouseRule struct {
	Name string
	Doc  string
	Type string // as in JSON Schema: integer, boolean or string

	part   string             // what a game must have for the rule to mean anything
	has    func(*Spec) bool   // of the standard rules
	bounds func(Rules) [2]int // of an integer
	names  []string           // of a string
	field  ruleField
}

func number(least, most int) func(Rules) [2]int {
	return func(Rules) [2]int { return [2]int{least, most} }
}

func whenTrue(rule, standard bool) bool { return rule && !standard }

func never[T any](_, _ T) bool { return false }

const building = "building on the piles"

// houseRules has a row for each field. The last function of a row says when a value keeps every line of the standard one.
var houseRules = []HouseRule{
	{
		Name: "max_passes", Type: "integer", Doc: "Passes through the stock, 1 to 99. With 1 the waste is never turned back.",
		part: "stock", has: func(s *Spec) bool { return s.Stock > 0 }, bounds: number(1, MaxPassLimit),
		field: typedField[int]{func(h *HouseRules) **int { return &h.MaxPasses }, func(s *Spec) *int { return &s.MaxPasses },
			func(rule, standard int) bool { return standard > 0 && rule > standard }},
	},
	{
		Name: "foundation_returns", Type: "boolean", Doc: "Whether a card may come back from a foundation.",
		part: "foundations", has: func(s *Spec) bool { return s.Goal == ToFoundations },
		field: typedField[bool]{func(h *HouseRules) **bool { return &h.FoundationReturns }, func(s *Spec) *bool { return &s.FoundationReturns }, whenTrue},
	},
	{
		Name: "free_cells", Type: "integer", Doc: "The number of cells, up to 8, and no fewer than the deal fills.",
		part: "cells", has: func(s *Spec) bool { return s.FreeCells > 0 },
		bounds: func(r Rules) [2]int { return [2]int{r.variant.deal.cellsFilled, MaxFreeCells} },
		field: typedField[int]{func(h *HouseRules) **int { return &h.FreeCells }, func(s *Spec) *int { return &s.FreeCells },
			func(rule, standard int) bool { return rule > standard }},
	},
	{
		Name: "space", Type: "string", Doc: "What fills an empty pile: any, king or none.",
		part: building, has: (*Spec).Builds, names: spaceNames,
		field: typedField[Space]{func(h *HouseRules) **Space { return &h.Space }, func(s *Spec) *Space { return &s.Space },
			func(rule, standard Space) bool { return rule < standard }},
	},
	{
		Name: "draw", Type: "integer", Doc: "The cards that a draw turns onto the waste, 1 to 13.",
		part: "waste to build from", has: func(s *Spec) bool { return s.Builds() && s.HasWaste() }, bounds: number(1, MaxDraw),
		field: typedField[int]{func(h *HouseRules) **int { return &h.Draw }, func(s *Spec) *int { return &s.Draw }, never[int]},
	},
	{
		Name: "deal_over_spaces", Type: "boolean", Doc: "Whether the stock may deal while a pile is empty.",
		part: "stock that deals onto the piles", has: func(s *Spec) bool { return s.DealsOntoPiles },
		field: typedField[bool]{func(h *HouseRules) **bool { return &h.DealOverSpaces }, func(s *Spec) *bool { return &s.DealOverSpaces }, whenTrue},
	},
	{
		Name: "wrap", Type: "boolean", Doc: "Whether king and ace are one rank apart.",
		part: "play by neighbouring ranks", has: func(s *Spec) bool { return s.Goal != ToPairs },
		field: typedField[bool]{func(h *HouseRules) **bool { return &h.Wrap }, func(s *Spec) *bool { return &s.Wrap }, whenTrue},
	},
	{
		Name: "build", Type: "string", Doc: "What a card goes on in a pile: other-colour, same-colour, same-suit, any-suit or none.",
		part: building, has: (*Spec).Builds, names: buildNames,
		field: typedField[Build]{func(h *HouseRules) **Build { return &h.Build }, func(s *Spec) *Build { return &s.Build },
			func(rule, standard Build) bool {
				return rule == AnySuit || standard == NoBuild || rule == SameColour && standard == SameSuit
			}},
	},
	{
		Name: "up_or_down", Type: "boolean", Doc: "Whether a card also goes on one that is a rank lower.",
		part: building, has: (*Spec).Builds,
		field: typedField[bool]{func(h *HouseRules) **bool { return &h.UpOrDown }, func(s *Spec) *bool { return &s.UpOrDown }, whenTrue},
	},
	{
		Name: "move", Type: "string", Doc: "What moves between piles: card, run, suit-run or any.",
		part: building, has: (*Spec).Builds, names: groupingNames,
		field: typedField[Grouping]{func(h *HouseRules) **Grouping { return &h.Move }, func(s *Spec) *Grouping { return &s.Move },
			func(rule, standard Grouping) bool { return rule == AnyGroup || rule == AnyRun && standard != AnyGroup }},
	},
	{
		Name: "reserve_fills_spaces", Type: "boolean", Doc: "Whether the reserve's top card fills an empty pile by itself.",
		part: "stacked reserve", has: func(s *Spec) bool { return s.ReserveStacked && s.Builds() },
		field: typedField[bool]{func(h *HouseRules) **bool { return &h.ReserveFillsSpaces }, func(s *Spec) *bool { return &s.ReserveFillsSpaces }, never[bool]},
	},
}

// AllHouseRules describes every field of HouseRules.
func AllHouseRules() []HouseRule { return slices.Clone(houseRules) }

// Choices lists the rule's values in a variant, as text. It lists none if the rule would change nothing there.
func (rule HouseRule) Choices(v *Variant) (values []string) {
	switch {
	case !rule.has(&v.spec) || rule.isKept(v):
		return nil
	case rule.Type == "boolean":
		return []string{"false", "true"}
	case rule.Type == "string":
		return slices.Clone(rule.names)
	}
	for bounds := rule.bounds(v.standard); bounds[0] <= bounds[1]; bounds[0]++ {
		values = append(values, strconv.Itoa(bounds[0]))
	}
	return values
}

// Value returns what the rule is under some rules, as text. No limit on passes is "0".
func (rule HouseRule) Value(r Rules) string { return rule.field.inForce(&r.spec) }

// isKept reports whether every value of the rule holds already: a stock that cannot be turned back keeps any limit on passes.
func (rule HouseRule) isKept(v *Variant) bool { return rule.Name == "max_passes" && !v.spec.Recycles() }

func (rule HouseRule) check(v *Variant, text string) error {
	if !rule.has(&v.spec) {
		return fmt.Errorf("%s is no rule of %s, which has no %s: leave it out", rule.Name, v.title, rule.part)
	}
	if rule.names != nil && !slices.Contains(rule.names, text) {
		return fmt.Errorf("%s cannot be %s: give one of %s", rule.Name, text, strings.Join(rule.names, ", "))
	}
	if rule.bounds != nil {
		bounds := rule.bounds(v.standard)
		if n, _ := strconv.Atoi(text); n < bounds[0] || n > bounds[1] {
			return fmt.Errorf("%s cannot be %d in %s: give a number from %d to %d", rule.Name, n, v.title, bounds[0], bounds[1])
		}
	}
	return nil
}

// Set reads one rule from text, as a query or a flag gives it.
func (h *HouseRules) Set(name, text string) error {
	at := slices.IndexFunc(houseRules, func(rule HouseRule) bool { return rule.Name == name })
	if at < 0 {
		return fmt.Errorf("%.30q is no house rule", name)
	}
	if err := houseRules[at].field.set(h, text); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// All yields the name and the text of each rule that is set.
func (h HouseRules) All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for i := range houseRules {
			if text, ok := houseRules[i].field.given(&h); ok && !yield(houseRules[i].Name, text) {
				return
			}
		}
	}
}

// String lists the rules that are set: "max_passes=3,foundation_returns=false".
func (h HouseRules) String() string {
	var parts []string
	for name, text := range h.All() {
		parts = append(parts, name+"="+text)
	}
	return strings.Join(parts, ",")
}

// House returns the ways in which the rules differ from their variant's.
func (r Rules) House() HouseRules {
	if r == r.variant.standard {
		return HouseRules{}
	}
	h, spec := new(HouseRules), r.spec
	for i := range houseRules {
		houseRules[i].field.diff(&spec, &r.variant.spec, h)
	}
	return *h
}

// With returns the rules under some house rules, each of which replaces any that they had. It refuses a rule about
// something that the game lacks, and a value out of range.
func (r Rules) With(h HouseRules) (Rules, error) {
	if h == (HouseRules{}) {
		return r, nil
	}
	given, spec := h, r.spec
	var faults []error
	for i := range houseRules {
		rule := &houseRules[i]
		if text, ok := rule.field.given(&given); ok {
			if faults = append(faults, rule.check(r.variant, text)); !rule.isKept(r.variant) {
				rule.field.apply(&given, &spec)
			}
		}
	}
	if err := errors.Join(faults...); err != nil {
		return r.variant.standard, err
	}
	return Rules{r.variant, spec}, nil
}

// WithoutLooser drops each house rule that only allows more than the standard rules do. A line that wins under what is
// left wins under r too.
func (r Rules) WithoutLooser() Rules {
	if r == r.variant.standard {
		return r
	}
	spec := r.spec
	for i := range houseRules {
		houseRules[i].field.dropIfLooser(&spec, &r.variant.spec)
	}
	return Rules{r.variant, spec}
}
