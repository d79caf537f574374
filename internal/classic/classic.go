// Package classic names the variants that have code of their own: a tuned solver, a released rating's players, or a
// reader of another program's format. All other code, tests aside, works from the rules alone.
package classic

import "fairdeal/solitaire"

// The variants.
var (
	KlondikeTurn1  = find("klondike", "turn-1")
	KlondikeTurn3  = find("klondike", "turn-3")
	KlondikeDouble = find("klondike", "double")
	FreeCell       = find("freecell", "")
	Spider1Suit    = find("spider", "1-suit")
	Spider2Suit    = find("spider", "2-suit")
	Spider4Suit    = find("spider", "4-suit")
	Yukon          = find("yukon", "")
	Pyramid        = find("pyramid", "")
	TriPeaks       = find("tripeaks", "")
)

// Sizes that the code for these games is written for.
const (
	Cells = 4  // in FreeCell
	Slots = 28 // in Pyramid and TriPeaks
)

func find(game, variant string) *solitaire.Variant {
	v, err := solitaire.Find(game, variant)
	if err != nil {
		panic(err)
	}
	return v
}

// Is reports whether rules are those of one of the variants, under any name, and under no house rule but tighter limits
// on passes, cells and returns.
func Is(r solitaire.Rules, variants ...*solitaire.Variant) bool {
	for _, v := range variants {
		got, want := *r.Spec(), *v.Spec()
		if want.MaxPasses == 0 || got.MaxPasses > 0 && got.MaxPasses < want.MaxPasses {
			want.MaxPasses = got.MaxPasses
		}
		want.FreeCells = min(want.FreeCells, got.FreeCells)
		want.FoundationReturns = want.FoundationReturns && got.FoundationReturns
		if got == want && r.DealsAs(v.Rules()) {
			return true
		}
	}
	return false
}
