package solitaire

import "slices"

// Rules are all that decides how cards are dealt and played: a Variant, under any house rules. Equal values are the same
// game. The zero value is no game; get one from Variant.Rules or With.
type Rules struct {
	variant *Variant
	spec    Spec
}

// Variant returns the variant that the rules are, but for any house rules.
func (r Rules) Variant() *Variant { return r.variant }

// Spec returns a copy of the rules of play.
func (r Rules) Spec() *Spec { return &r.spec }

// Piles is the number of tableau piles.
func (r Rules) Piles() int { return len(r.variant.deal.sizes) }

// Slots says where each slot lies, row by row from the top.
func (r Rules) Slots() []SlotShape { return slices.Clone(r.variant.deal.slots) }

// HasFoundations reports whether the game is won by sending cards home one by one.
func (r Rules) HasFoundations() bool { return r.spec.Goal == ToFoundations }

// HasBaseRank reports whether the deal decides the rank at which the foundations start.
func (r Rules) HasBaseRank() bool { return r.variant.deal.foundations == dealtBase }

// DealsAs reports whether each code gives the same opening under both rules.
func (r Rules) DealsAs(other Rules) bool {
	a, b := &r.spec, &other.spec
	return a.Decks == b.Decks && a.Suits == b.Suits && a.Reserve == b.Reserve && r.variant.deal.equal(&other.variant.deal)
}

// String names the rules: "{game}-{variant}", and then any house rules, as in ",max_passes=3".
func (r Rules) String() string {
	name := r.variant.game + "-" + r.variant.name
	if r == r.variant.standard {
		return name
	}
	return name + "," + r.House().String()
}

func (r *Rules) cards() int { return deckSize * r.spec.Decks }
