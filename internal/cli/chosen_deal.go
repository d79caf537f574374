package cli

import (
	"fairdeal/internal/resource"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// A chosenDeal is one deal that the user named, or the error that ends a list of them.
type chosenDeal struct {
	resource.Ref
	rules    solitaire.Rules
	fromFile *solitaire.Position
	err      error
}

// start returns a position that the caller may play on.
func (c chosenDeal) start() *solitaire.Position {
	if c.fromFile != nil {
		return c.fromFile.Clone()
	}
	return c.Opening(c.rules)
}

func (c chosenDeal) name() string {
	if c.fromFile != nil {
		return "layout"
	}
	return c.String()
}

// A dealID names a deal in JSON. One from a file has no name.
type dealID struct {
	Seed   *seed.Seed              `json:"seed,omitempty"`
	MSDeal solitaire.MicrosoftDeal `json:"ms_deal,omitempty"`
}

func (c chosenDeal) id() dealID {
	if c.fromFile != nil || c.Microsoft != 0 {
		return dealID{MSDeal: c.Microsoft}
	}
	return dealID{Seed: &c.Seed}
}
