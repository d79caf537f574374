package library

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"fairdeal/internal/date"
	"fairdeal/internal/paths"
	"fairdeal/solitaire"
)

// This file has the operator's own games. A library of one carries the game's file in its recipe, so the rules go
// wherever its manifest or its journal does.

// ownGames holds the variants of each game file that has been read. Variants are compared by identity, and one file may
// come from a flag, a journal and several manifests.
var ownGames sync.Map

// Intern returns the one copy of a game's variants that this process uses.
func Intern(variants solitaire.Catalogue) solitaire.Catalogue {
	file := variants[0].File()
	if builtIn, err := solitaire.Find(variants[0].Game(), variants[0].Name()); err == nil && builtIn.File() == file {
		return slices.DeleteFunc(solitaire.Variants(), func(v *solitaire.Variant) bool { return v.File() != file })
	}
	kept, _ := ownGames.LoadOrStore(file, variants)
	return kept.(solitaire.Catalogue)
}

// GameFileOf returns what a recipe must hold besides the variant's names: nothing, for a built-in game.
func GameFileOf(v *solitaire.Variant) string {
	if v.BuiltIn() {
		return ""
	}
	return v.File()
}

func parseOwn(file string) (solitaire.Catalogue, error) {
	variants, err := solitaire.ParseGame([]byte(file))
	if err != nil {
		return nil, err
	}
	return Intern(variants), nil
}

// Find returns the recipe's variant.
func (r Recipe) Find() (*solitaire.Variant, error) {
	if r.GameFile == "" {
		return solitaire.Find(r.Game, r.Variant)
	}
	variants, err := parseOwn(r.GameFile)
	if err != nil {
		return nil, err
	}
	return variants.Find(r.Game, r.Variant)
}

// CheckName refuses a game of the operator's whose name or page belongs to another in the catalog, which may be nil.
func (c *Catalog) CheckName(v *solitaire.Variant) error {
	if v.BuiltIn() {
		return nil
	} else if paths.IsReserved(v.Page()) {
		return fmt.Errorf(`the service has other uses for %s: give the game another name, or a "page"`, v.Page())
	}
	for _, other := range c.Variants() {
		if other.Game() == v.Game() && other.File() != v.File() {
			return fmt.Errorf("there is a game called %s already, with another file: give this one a new name", v.Game())
		} else if other != v && other.Page() == v.Page() {
			return fmt.Errorf(`%s is the page of %s: give this game another "page"`, v.Page(), other.Title())
		}
	}
	return nil
}

// addGame notes the game of a record that has its own file.
func (c *Catalog) addGame(r Recipe) error {
	if r.GameFile == "" {
		return nil
	}
	for _, v := range c.own {
		if v.Game() == r.Game && v.File() == r.GameFile {
			return nil
		} else if v.Game() == r.Game {
			return fmt.Errorf("it has two files for the game %s: give a changed game a new name", r.Game)
		}
	}
	variants, err := parseOwn(r.GameFile)
	c.own = append(c.own, variants...)
	return err
}

func (c *Catalog) owns(game string) bool {
	return c != nil && slices.ContainsFunc(c.own, func(v *solitaire.Variant) bool { return strings.EqualFold(v.Game(), game) })
}

// Variants lists the built-in variants, and then the operator's own; a nil catalog has only the former. If a later
// release has a game of the same name as one of the operator's, the operator's players keep theirs.
func (c *Catalog) Variants() solitaire.Catalogue {
	if c == nil || c.own == nil {
		return solitaire.Variants()
	}
	return append(slices.DeleteFunc(solitaire.Variants(), func(v *solitaire.Variant) bool { return c.owns(v.Game()) }), c.own...)
}

// Variant finds one of them by its names, and reads no other game's file.
func (c *Catalog) Variant(game, name string) (*solitaire.Variant, error) {
	if c.owns(game) {
		return c.own.Find(game, name)
	}
	return solitaire.Find(game, name)
}

// FirstDay is the date of a variant's first daily. That of an operator's own game is its first cutover.
func (c *Catalog) FirstDay(v *solitaire.Variant) date.Date {
	if versions := c.Versions(v); len(versions) > 0 && !v.BuiltIn() {
		return versions[0].Cutover
	}
	return date.FirstDaily
}

// Dailies lists the variants that have a daily on a date.
func (c *Catalog) Dailies(day date.Date) solitaire.Catalogue {
	return slices.DeleteFunc(c.Variants(), func(v *solitaire.Variant) bool { return c.checkBegun(v, day) != nil })
}

// checkBegun says why a variant has no daily on a date that has others.
func (c *Catalog) checkBegun(v *solitaire.Variant, day date.Date) error {
	if !v.BuiltIn() && len(c.Versions(v)) == 0 {
		return fmt.Errorf("%s %w: deal it by its code, or make one with `fairdeal precompute`", v.Title(), ErrVariantHasNone)
	} else if first := c.FirstDay(v); !v.BuiltIn() && day < first {
		return notBegun{v, first}
	}
	return CheckVariant(v)
}

// notBegun is ErrBeforeShip, for a game whose dailies begin later than the others.
type notBegun struct {
	variant *solitaire.Variant
	first   date.Date
}

func (e notBegun) Is(target error) bool { return target == ErrBeforeShip }

func (e notBegun) Error() string {
	return fmt.Sprintf("the dailies of %s begin on %s: choose that date or a later one", e.variant.Title(), e.first)
}
