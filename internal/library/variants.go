package library

import (
	"slices"

	"fairdeal/internal/date"
	"fairdeal/solitaire"
)

// Variants lists the built-in variants, and then those of the operator's own games. A nil catalog has the former.
func (c *Catalog) Variants() solitaire.Catalogue { return solitaire.Variants() }

// Variant finds one of them by its names, reading no other game's file.
func (c *Catalog) Variant(game, name string) (*solitaire.Variant, error) {
	return solitaire.Find(game, name)
}

// Dailies lists the variants that have a daily on a date. An operator's own game has none before its first cutover.
func (c *Catalog) Dailies(day date.Date) solitaire.Catalogue {
	return slices.DeleteFunc(c.Variants(), func(v *solitaire.Variant) bool {
		return !v.HasDaily() || !v.BuiltIn() && (len(c.Versions(v)) == 0 || c.Versions(v)[0].Cutover > day)
	})
}
