package seeds_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

func open(t *testing.T) *library.Catalog {
	catalog, err := library.Open(proofs.Source())
	require.NoError(t, err)
	return catalog
}

// The pins are each library's schedule, its count, and the SHA-256 of its seeds, its ratings and its strict proofs. Those decide
// past dailies, so none may ever change: more seeds come as a new corpus version.
func TestNoPlayedDayChanges(t *testing.T) {
	pins, err := os.ReadFile("testdata/pins.txt")
	require.NoError(t, err)
	var found []string
	catalog := open(t)
	for _, v := range solitaire.Variants().Dailies() {
		require.Len(t, catalog.Versions(v), 1, "a release must not ship a cutover: upgrading late would rewrite played days")
		lib := catalog.Versions(v)[0]
		found = append(found, fmt.Sprint(v, " ", lib.Schedule, " ", lib.Count, " ", lib.SHA256, " ", lib.Ratings.SHA256, " ", lib.Ratings.StrictSHA256))
		assert.Equal(t, date.FirstDaily, lib.Cutover, v)
		assert.Equal(t, "fairdeal/corpus/1/"+v.String(), lib.Label)
		assert.Zero(t, lib.ClockStopped, "%s cannot be reproduced", v)
	}
	assert.ElementsMatch(t, strings.FieldsFunc(string(pins), func(r rune) bool { return r == '\n' || r == '\r' }), found)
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
