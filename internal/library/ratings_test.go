package library_test

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api/apitest"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

func TestARecordTellsWhereItsLinesWin(t *testing.T) {
	catalog, err := library.Open(proofs.Source())
	require.NoError(t, err)
	houses := []solitaire.HouseRules{{FoundationReturns: new(false)}}
	for n := range 6 {
		houses = append(houses, solitaire.HouseRules{FreeCells: &n}, solitaire.HouseRules{MaxPasses: &n, FoundationReturns: new(n%2 == 0)},
			solitaire.HouseRules{MaxPasses: &n})
	}
	seen := map[bool]int{}
	for _, lib := range catalog.All() {
		for i := 0; i < lib.Count; i += 251 {
			entry, err := lib.Entry(i)
			require.NoError(t, err)
			grade, err := entry.Grade()
			require.NoError(t, err)
			for _, house := range houses {
				if rules, err := lib.Variant.With(house); err == nil {
					_, holds, err := entry.ProofUnder(house)
					require.NoError(t, err)
					assert.Equal(t, holds, grade.Holds(rules), "%s under %s", entry.Seed, rules)
					seen[holds]++
				}
			}
		}
	}
	assert.Greater(t, min(seen[true], seen[false]), 100)
}

func TestEmptyCellsThatCarryARunAreNeeded(t *testing.T) {
	catalog, err := library.Open(proofs.Source())
	require.NoError(t, err)
	for i := range 2000 {
		entry, err := catalog.Versions(classic.FreeCell)[0].Entry(i)
		require.NoError(t, err)
		proof, err := entry.Proof()
		require.NoError(t, err)
		named := uint8(0)
		for _, move := range proof.Moves {
			if move.To.Area == solitaire.InCells {
				named = max(named, move.To.Index+1)
			}
		}
		needs, err := library.NeedsOf(entry.Opening(), proof.Moves)
		require.NoError(t, err)
		require.GreaterOrEqual(t, needs.Cells, named)
		if needs.Cells > named {
			return
		}
	}
	assert.Fail(t, "no line needed a cell that it does not name")
}

func TestACopyWithoutRatingsKeepsTheBuiltInOnes(t *testing.T) {
	files := forge(t, func(_ fstest.MapFS, r *library.Record) { r.Ratings = library.RatingFiles{} })
	catalog, err := library.Open(proofs.Source(), library.Source{Name: "copy", Seeds: files, Proofs: files})
	require.NoError(t, err)
	assert.Empty(t, catalog.Replacements())
	selection, err := catalog.Select(library.Choice{Rules: classic.TriPeaks.Rules(), Difficulty: library.AnyLevel}, date.FirstDaily)
	require.NoError(t, err)
	assert.Equal(t, "copy", selection.Library.Source.Name)
}

// FuzzRatingsFile gives the manifest each file's own fingerprint, which would otherwise refuse them all.
func FuzzRatingsFile(f *testing.F) {
	corpus := apitest.Corpus{Variant: classic.FreeCell, Number: 1, Count: 2, Grade: func(int) library.Grade { return library.Grade{Level: 1} }}
	files := corpus.Source(f).Seeds.(fstest.MapFS)
	record := only(f, corpus).Record
	f.Add(files[record.Ratings.File].Data)
	f.Add([]byte("FDRT\x01\x00\x00\x00\xff\xff\x09\xff\xff\xff\xff\xff\x00\x00\x00\x00\x00\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		files[record.Ratings.File].Data, record.Ratings.SHA256 = data, fmt.Sprintf("%x", sha256.Sum256(data))
		manifest, err := library.EncodeManifest([]library.Record{record})
		require.NoError(t, err)
		files[library.ManifestFile].Data = manifest
		catalog, err := library.Open(library.Source{Seeds: files})
		require.NoError(t, err)
		selection, err := catalog.Select(choose(t, corpus.Variant, library.AnyLevel, solitaire.HouseRules{FreeCells: new(2)}), date.FirstDaily)
		for place := 0; err == nil && place < selection.Count; place++ {
			entry, err := selection.Entry(place)
			require.NoError(t, err)
			if grade, err := entry.Grade(); err == nil {
				assert.Contains(t, library.Levels, grade.Level)
				assert.True(t, grade.Holds(selection.Choice.Rules))
			}
		}
	})
}
