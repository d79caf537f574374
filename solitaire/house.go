package solitaire

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// The bounds of the house rules.
const (
	MaxPassLimit = 99
	MaxFreeCells = 4
)

// HouseRules tighten a variant's rules, so a line that wins under them wins without them. A nil field
// leaves that rule as it is.
type HouseRules struct {
	MaxPasses         *int  `json:"max_passes,omitempty" doc:"Klondike, 1 to 99; Pyramid, 1 to 3. With 1 the waste is never turned back."`
	FoundationReturns *bool `json:"foundation_returns,omitempty" doc:"Klondike and Yukon. If false, no card comes back from a foundation."`
	FreeCells         *int  `json:"free_cells,omitempty" doc:"FreeCell, 0 to 4."`
}

// String lists the rules that are set: "max_passes=3,foundation_returns=false".
func (h HouseRules) String() string {
	var parts []string
	if h.MaxPasses != nil {
		parts = append(parts, "max_passes="+strconv.Itoa(*h.MaxPasses))
	}
	if h.FoundationReturns != nil {
		parts = append(parts, "foundation_returns="+strconv.FormatBool(*h.FoundationReturns))
	}
	if h.FreeCells != nil {
		parts = append(parts, "free_cells="+strconv.Itoa(*h.FreeCells))
	}
	return strings.Join(parts, ",")
}

// House returns the ways in which the rules are tighter than their variant's.
func (r Rules) House() (h HouseRules) {
	standard := r.Variant().Rules
	if r.maxPasses != standard.maxPasses {
		h.MaxPasses = new(r.MaxPasses())
	}
	if r.returns != standard.returns {
		h.FoundationReturns = new(r.returns)
	}
	if r.freeCells != standard.freeCells {
		h.FreeCells = new(r.FreeCells())
	}
	return h
}

// With returns the rules under some house rules, each of which replaces any that they had. It refuses a rule
// about something that the game lacks, and one that is looser than the variant's own.
func (r Rules) With(h HouseRules) (Rules, error) {
	if h == (HouseRules{}) {
		return r, nil
	}
	v := r.Variant()
	var faults []error
	if h.MaxPasses != nil {
		faults = append(faults, r.limitPasses(v, *h.MaxPasses))
	}
	if h.FoundationReturns != nil {
		faults = append(faults, r.allowReturns(v, *h.FoundationReturns))
	}
	if h.FreeCells != nil {
		faults = append(faults, r.limitCells(v, *h.FreeCells))
	}
	if err := errors.Join(faults...); err != nil {
		return v.Rules, err
	}
	return r, nil
}

func (r *Rules) limitPasses(v *Variant, passes int) error {
	most := MaxPassLimit
	if v.maxPasses > 1 {
		most = v.MaxPasses()
	}
	switch {
	case !v.hasStock():
		return errNotInGame("max_passes", v, "stock")
	case passes < 1 || passes > most:
		return fmt.Errorf("max_passes cannot be %d in %s: give a number from 1 to %d", passes, v.Title, most)
	case v.maxPasses != 1: // a game of one pass keeps any limit already
		r.maxPasses = uint8(passes)
	}
	return nil
}

func (r *Rules) allowReturns(v *Variant, allowed bool) error {
	switch {
	case !v.HasFoundations():
		return errNotInGame("foundation_returns", v, "foundations")
	case allowed && !v.returns:
		return fmt.Errorf("foundation_returns cannot be true in %s, since house rules only tighten a game: leave it out", v.Title)
	}
	r.returns = allowed
	return nil
}

func (r *Rules) limitCells(v *Variant, cells int) error {
	switch {
	case v.freeCells == 0:
		return errNotInGame("free_cells", v, "cells")
	case cells < 0 || cells > MaxFreeCells:
		return fmt.Errorf("free_cells cannot be %d: give a number from 0 to %d", cells, MaxFreeCells)
	}
	r.freeCells = uint8(cells)
	return nil
}

func errNotInGame(rule string, v *Variant, lacks string) error {
	return fmt.Errorf("%s is no rule of %s, which has no %s: leave it out", rule, v.Title, lacks)
}
