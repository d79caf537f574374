// Package rating says how hard a deal is for a person, by how simulated players fare at it. They see only what
// a person would. docs/difficulty.md describes them, and what each level means.
//
//	points, err := rating.Rate(variant.Opening(code))
//	level := rating.ScaleOf(variant).LevelOf(points)
//
// Released libraries hold these ratings, so a deal's rating never changes within a Version. For that reason the
// players use integers, random numbers that the layout seeds, and nothing of the solvers.
package rating

import (
	"errors"
	"slices"

	"fairdeal/card"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

// Version names the players, their ladder and the scale.
const Version = 1

// Max is the highest rating: that of a deal in which no player gets anywhere. One that all always win has 0.
const Max = 1<<16 - 1

var errNotOpening = errors.New("only an opening has a rating: give the deal as it was before the first move")

// Rate rates an opening under the standard rules, whatever house rules it has. It is safe for concurrent use.
func Rate(opening *solitaire.Position) (int, error) {
	if !opening.IsOpening() {
		return 0, errNotOpening
	}
	return climb(opening, streamOf(opening)).rating(), nil
}

// streamOf seeds random numbers from the cards, so that a deal's code and its layout get the same rating.
func streamOf(opening *solitaire.Position) (random player.Random) {
	var cards []card.Card
	for _, pile := range opening.Tableau() {
		cards = append(cards, pile.Cards...)
	}
	for _, c := range slices.Concat(cards, opening.Slots(), opening.Reserve(), opening.Waste(), opening.Stock()) {
		random.Absorb(uint64(c))
	}
	return random
}
