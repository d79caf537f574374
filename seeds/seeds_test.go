package seeds_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

// pins holds each released library's SHA-256. Past dates index into these files, so none may ever change:
// more seeds come as a new corpus version.
var pins = map[*solitaire.Variant]string{
	classic.KlondikeTurn1: "05fee45b20837fdda92f6aadf26a44b1fc8ba1dc3d97c5efeab12a8ef364292e",
	classic.KlondikeTurn3: "4496610c61a39816e9f6203af83d44db24067cf94942fa5091864e0d4637463e",
	classic.FreeCell:      "61fd607f611ccd0611e1d150ee4ea209a82ee4396db162ffdd2f7f5c531f781a",
	classic.Spider1Suit:   "a25b4f975156b000b12fdba54abecafffb0ed64b3d4d3ef0ef7f55caca933e1b",
	classic.Spider2Suit:   "362e7703e93fd0c88cdc8fb9e5f1a80f9fb4e39d5615af6733bee6841f9ecfe2",
	classic.Spider4Suit:   "546f99bbd4fc7dd73c268031aa03a7260c2d9c08bf636f3027d72fab96b4d7be",
	classic.Yukon:         "36c6c2c13944469cfc340e01d9060686186c29633dc177bf973cf3d8bf7a6614",
	classic.Pyramid:       "d40d115261f37ee92d64df69e6e3544ab816b62d9bc29f95a36ddedf63802d76",
	classic.TriPeaks:      "21e82b47c9c66d2b13c4ab4a166bd271a44069ac030a7c684fd4237666ef78d0",
}

// ratingPins holds the SHA-256 of each one's ratings and of its strict proofs, which decide the dailies of its selections.
var ratingPins = map[*solitaire.Variant][2]string{
	classic.KlondikeTurn1: {
		"3920edc69257988319b688ec44452446df53990977f2ed173bce34fd4b7ed513",
		"d0dd9e565d0f4ada779f07a3342d4fe91028702e15daf2a0bb0f89dfda51d107",
	},
	classic.KlondikeTurn3: {
		"3fe70c8f0faaa859a2ea3e26dd6c4e6e1bdf771496ca9fda6700175dc8bc6a56",
		"cea7c1eea4bedc21229724c851b89fabee2fa26ece81c17a172963cbcd33c95e",
	},
	classic.FreeCell: {
		"118e41fd106d463f8b86b9764d46b8a5332fe2799af4188ecc0c3ad85726ad9e",
		"58be95031874df762499d46e052a8cf3a521a24911cf0ff16c36d2f979c90880",
	},
	classic.Spider1Suit: {
		"0bf47f56e6d17ea33480a4a1842e59d16541d158c53cc5ec0d2d56ab63310951",
		"27f7ec7ab9c334ed7cf0a829fdd80da75f8bd9ba9fca3239a271643b1ac32150",
	},
	classic.Spider2Suit: {
		"5766fcf6de07ba4258c4c4efd436de47d13707461d6c756c2ae1213eafafeacf",
		"27f7ec7ab9c334ed7cf0a829fdd80da75f8bd9ba9fca3239a271643b1ac32150",
	},
	classic.Spider4Suit: {
		"f8ce1f1752acdec979b127716736ec57a471da6ca2f9fe87bf3d0f872ad41783",
		"27f7ec7ab9c334ed7cf0a829fdd80da75f8bd9ba9fca3239a271643b1ac32150",
	},
	classic.Yukon: {
		"a663bc513a4c63200152aae45fb895a88d17e4f0a873d14b501dc74d6a953558",
		"f02edaadb7d0a6709f42f3106d28c34f6bb38dc6250d48eb91d3f8d8066cb8f1",
	},
	classic.Pyramid: {
		"9c6831e003bef8d0f5896c807dd31dccd6de863948141b5ec17d8c2c9f65e6dd",
		"baa75d084c34859848a641811dcf3a214b413c0083739848b6a8b1d88a5eaefe",
	},
	classic.TriPeaks: {
		"3dc207d4fd135f311cc19d22d35ee99b3745c7a8fabd0d430d038ee82d6a8aeb",
		"27f7ec7ab9c334ed7cf0a829fdd80da75f8bd9ba9fca3239a271643b1ac32150",
	},
}

func open(t *testing.T) *library.Catalog {
	catalog, err := library.Open(proofs.Source())
	require.NoError(t, err)
	return catalog
}

func TestNoPlayedDayChanges(t *testing.T) {
	catalog := open(t)
	for _, v := range solitaire.Variants().Dailies() {
		lib := catalog.Versions(v)[0]
		assert.Equal(t, pins[v], lib.SHA256, v)
		assert.Equal(t, ratingPins[v][0], lib.Ratings.SHA256, v)
		assert.Equal(t, ratingPins[v][1], lib.Ratings.StrictSHA256, v)
		assert.Equal(t, date.FirstDaily, lib.Cutover, v)
		assert.Equal(t, library.Hashed, lib.Schedule, v)
		assert.Equal(t, "fairdeal/corpus/1/"+v.String(), lib.Label)
		assert.Equal(t, 10_000, lib.Count, v)
		assert.Zero(t, lib.ClockStopped, "%s cannot be reproduced", v)
	}
	assert.Len(t, catalog.All(), len(pins), "a release must not ship a cutover: upgrading late would rewrite played days")
}

func TestEachLevelIsAFifthOfALibrary(t *testing.T) {
	for _, lib := range open(t).All() {
		counts, err := precompute.CheckLevels(lib)
		require.NoError(t, err)
		for _, level := range library.Levels {
			assert.InDelta(t, lib.Count/5, counts[level], 5, "%s deals of %s; only ties may move a bound", level, lib.Variant)
		}
	}
}

func TestEveryProofWinsAndTheSolversStillFindWins(t *testing.T) {
	for _, lib := range open(t).All() {
		t.Run(lib.File, func(t *testing.T) {
			t.Parallel()
			_, err := lib.Verify()
			require.NoError(t, err)
			wins, err := precompute.Resolve(t.Context(), lib)
			require.NoError(t, err)
			assert.Equal(t, precompute.ResolvedEntries, wins)
		})
	}
}
