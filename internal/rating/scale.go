package rating

import (
	"fmt"

	"fairdeal/internal/classic"
	"fairdeal/internal/library"
	"fairdeal/solitaire"
)

// A scale is how one variant's deals are rated and graded.
type scale struct {
	// games is how often each player of the ladder plays a deal: enough for two streams of random numbers to agree.
	games [len(ladder)]int
	// bounds are the highest ratings of easy, medium, hard and expert: those at each fifth of the first library.
	bounds [4]int
}

var scales = map[*solitaire.Variant]scale{
	classic.KlondikeTurn1: {games: [...]int{64, 32, 16, 8}, bounds: [...]int{2252, 8297, 18957, 35559}},
	classic.KlondikeTurn3: {games: [...]int{64, 32, 16, 8}, bounds: [...]int{21057, 30409, 39479, 49146}},
	classic.FreeCell:      {games: [...]int{64, 64, 32, 8}, bounds: [...]int{16162, 21271, 26119, 32579}},
	classic.Spider1Suit:   {games: [...]int{96, 64, 8, 2}, bounds: [...]int{3174, 5317, 7915, 12350}},
	classic.Spider2Suit:   {games: [...]int{48, 48, 24, 6}, bounds: [...]int{20048, 24850, 29793, 36714}},
	classic.Spider4Suit:   {games: [...]int{32, 32, 32, 16}, bounds: [...]int{45409, 50655, 54733, 58306}},
	classic.Yukon:         {games: [...]int{64, 32, 16, 8}, bounds: [...]int{16531, 23291, 30278, 40087}},
	classic.Pyramid:       {games: [...]int{128, 64, 32, 16}, bounds: [...]int{6404, 12426, 20063, 31946}},
	classic.TriPeaks:      {games: [...]int{128, 64, 32, 16}, bounds: [...]int{9814, 13430, 18056, 25562}},
}

// CheckScale says why a variant's deals cannot be rated.
func CheckScale(v *solitaire.Variant) error {
	if _, ok := scales[v.Variant()]; !ok {
		return fmt.Errorf("%s has no library, and so no scale of difficulty: rate a variant that has a daily", v.Title())
	}
	return nil
}

// LevelOf returns the level of a rating, or 0 if the variant has no scale.
func LevelOf(v *solitaire.Variant, rating int) library.Level {
	s, ok := scales[v.Variant()]
	if !ok {
		return 0
	}
	level := library.Easy
	for _, bound := range s.bounds {
		if rating > bound {
			level++
		}
	}
	return level
}
