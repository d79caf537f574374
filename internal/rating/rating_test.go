package rating

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/solitaire"
)

func rate(t testing.TB, opening *solitaire.Position) int {
	points, err := Rate(opening)
	require.NoError(t, err)
	return points
}

// digests pins each Version, for the variants with players of their own and for the rest. Change no entry that was released.
var digests = map[int][2]string{1: {"0b848511687fbb52", "a97b97c608bba20b"}}

func TestRatingsAndScalesAreThoseOfTheVersion(t *testing.T) {
	own, general := sha256.New(), sha256.New()
	for _, v := range solitaire.Variants().Dailies() {
		digest, deals := general, 1
		if hasOwnPlayers(v) {
			digest, deals = own, 5
		}
		fmt.Fprintln(digest, v, ScaleOf(v))
		for _, opening := range libraryDeals(t, v, deals) {
			fmt.Fprintln(digest, rate(t, opening))
		}
	}
	got := [2]string{fmt.Sprintf("%.8x", own.Sum(nil)), fmt.Sprintf("%.8x", general.Sum(nil))}
	assert.Equal(t, digests[Version], got,
		"released libraries hold the ratings of version %d, and later ones must be on the same scale", Version)
}

func TestOnlyAShippedLibraryFixesAScale(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *solitaire.Variant) { assert.NotZero(t, ScaleOf(v)) })
	assert.Zero(t, ScaleOf(classic.KlondikeDouble))
	namesake, err := solitaire.ParseGame([]byte(classic.FreeCell.File() + " "))
	require.NoError(t, err)
	assert.Zero(t, ScaleOf(namesake[0]))
}

func TestOnlyAnOpeningIsRated(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *solitaire.Variant) {
		for _, opening := range libraryDeals(t, v, 20) {
			for _, m := range opening.LegalMoves() {
				_, err := Rate(after(opening, m))
				assert.ErrorIs(t, err, errNotOpening, m)
			}
		}
	})
	secondPass := classic.KlondikeTurn3.Opening(1)
	for secondPass.StockPasses() == 1 {
		secondPass = after(secondPass, solitaire.Draw)
	}
	_, err := Rate(secondPass)
	assert.ErrorIs(t, err, errNotOpening)
}

func TestHouseRulesLeaveARatingAsItIs(t *testing.T) {
	opening := classic.Pyramid.Opening(1)
	onePass, err := opening.With(solitaire.HouseRules{MaxPasses: new(1)})
	require.NoError(t, err)
	assert.Equal(t, rate(t, opening), rate(t, onePass))
}

func BenchmarkRate(b *testing.B) {
	for _, v := range solitaire.Variants().Dailies() {
		b.Run(v.String(), func(b *testing.B) {
			deals := libraryDeals(b, v, 100)
			for i := 0; b.Loop(); i++ {
				rate(b, deals[i%len(deals)])
			}
		})
	}
}
