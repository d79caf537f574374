package apitest

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// A Corpus is a version of a library, dealt in order. Its seeds are made up, and no line wins them.
type Corpus struct {
	Variant       *solitaire.Variant
	Number, Count int
	Cutover       date.Date
	Grade         func(position int) library.Grade // if it is rated
	Plan          *library.Plan                    // if it is rated and sealed with one
	Secret        string                           // its label, if it is sealed
}

// Seed returns the seed at a position.
func (c Corpus) Seed(i int) seed.Seed {
	return seed.Candidate(cmp.Or(c.Secret, fmt.Sprint(c.Number)), i)
}

// Source returns a directory that holds the corpus.
func (c Corpus) Source(t testing.TB) library.Source {
	files := fstest.MapFS{}
	add := func(name string, data []byte) (fingerprint string) {
		files[path.Base(name)] = &fstest.MapFile{Data: data}
		return fmt.Sprintf("%x", sha256.Sum256(data))
	}
	seeds, ratings := []byte{}, library.NewRatings()
	for i := range c.Count {
		if seeds = library.AppendSeed(seeds, c.Seed(i)); c.Grade != nil {
			ratings = library.AppendGrade(ratings, c.Grade(i))
		}
	}
	r := library.Record{
		Recipe: library.Recipe{Game: c.Variant.Game(), Variant: c.Variant.Name(), Label: c.Secret, RulesVersion: solitaire.RulesVersion},
		Corpus: c.Number, Cutover: c.Cutover, Schedule: library.Sequential, Count: c.Count, Plan: c.Plan,
	}
	r.File, r.ProofsFile = library.FileNames(c.Variant, c.Number)
	r.SHA256, r.ProofsSHA256 = add(r.File, seeds), add(r.ProofsFile, c.emptyLines(t))
	if c.Grade != nil {
		r.Ratings.File, r.Ratings.StrictFile = library.RatingFileNames(c.Variant, c.Number)
		r.Ratings.SHA256, r.Ratings.StrictSHA256 = add(r.Ratings.File, ratings), add(r.Ratings.StrictFile, c.emptyLines(t))
	}
	if c.Secret != "" {
		r.Schedule = r.SealedSchedule()
		tree, root, err := library.NewTree(c.Variant, r, seeds, ratings)
		require.NoError(t, err)
		name := library.TreeFileName(c.Variant, c.Number)
		r.Seal = library.Seal{Root: root, TreeFile: name, TreeSHA256: add(name, tree)}
	}
	manifest, err := library.EncodeManifest([]library.Record{r})
	require.NoError(t, err)
	add(library.ManifestFile, manifest)
	return library.Source{Name: "corpus", Seeds: files, Proofs: files}
}

func (c Corpus) emptyLines(t testing.TB) []byte {
	var file memoryFile
	require.NoError(t, library.WriteProofs(&file, slices.Values(make([][]solitaire.Move, c.Count))))
	return file
}

type memoryFile []byte

func (f *memoryFile) WriteAt(data []byte, offset int64) (int, error) {
	*f = append(*f, make([]byte, max(int(offset)+len(data)-len(*f), 0))...)
	return copy((*f)[offset:], data), nil
}
