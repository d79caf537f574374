package library_test

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/library"
	"fairdeal/seeds"
)

func TestALazyCatalogIsTheSameCatalog(t *testing.T) {
	text, err := fs.ReadFile(seeds.Source().Seeds, library.ManifestFile)
	require.NoError(t, err)
	records, err := library.DecodeManifest(text)
	require.NoError(t, err)
	own := records[0]
	own.Game, own.Variant, own.GameFile = "quay", "default", `{"game":"quay","piles":[26,26]}`
	own.File, own.ProofsFile, own.Ratings = "quay-default.bin", "proofs/quay-default.proofs", library.RatingFiles{}
	text, err = library.EncodeManifest(append(records, own))
	require.NoError(t, err)
	source := library.Source{Seeds: fstest.MapFS{library.ManifestFile: {Data: text}}}

	eager, err := library.Open(source)
	require.NoError(t, err)
	lazy, err := library.OpenLazily(source)
	require.NoError(t, err)
	assert.Equal(t, eager.ManifestSHA256(), lazy.ManifestSHA256())
	require.Len(t, lazy.All(), len(records)+1)
	for i, lib := range lazy.All() {
		assert.Equal(t, eager.All()[i].Record, lib.Record)
		assert.Same(t, eager.All()[i].Variant, lib.Variant)
	}
}
