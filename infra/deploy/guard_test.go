package main

import (
	"cmp"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/api/deals"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
)

const cutover = date.FirstDaily + 100

func open(t *testing.T, dir string) libraries {
	l, err := openLibraries(dir)
	require.NoError(t, err)
	return l
}

// A version is a second TriPeaks corpus.
type version struct {
	label         string
	rated, sealed bool
	cutover       date.Date // if not the usual one
}

// add returns the libraries of a directory that holds it.
func (v version) add(t *testing.T) libraries {
	made, dir := t.TempDir(), t.TempDir()
	_, err := precompute.Run(t.Context(), precompute.Job{
		Variant: classic.TriPeaks, Dir: made, Count: 2, Timeout: precompute.MaxTimeout, Label: v.label, Rated: v.rated,
	})
	require.NoError(t, err)
	catalog, err := library.Open(library.Dir(made))
	require.NoError(t, err)
	_, err = precompute.Addition{
		Library: catalog.All()[0], Catalog: builtIn(t), Dir: dir,
		Cutover: cmp.Or(v.cutover, cutover), Schedule: library.Sequential, Sealed: v.sealed,
	}.Add(date.FirstDaily)
	require.NoError(t, err)
	return open(t, dir)
}

func builtIn(t *testing.T) *library.Catalog { return open(t, "").catalog }

// serve starts a service on a day.
func serve(t *testing.T, today date.Date, l libraries) string {
	env := &api.Env{Catalog: l.catalog, Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return today.Start() }}
	server := httptest.NewServer(api.NewHandler(env, deals.Routes()))
	t.Cleanup(server.Close)
	return server.URL
}

// withRatings returns the same libraries, but for a change to the manifest's account of one TriPeaks version's ratings.
func withRatings(t *testing.T, l libraries, corpus int, change func(*library.RatingFiles)) libraries {
	l = open(t, l.dir)
	change(&l.catalog.Versions(classic.TriPeaks)[corpus-1].Ratings)
	return l
}

func TestTheGuardKeepsWhatWasPublished(t *testing.T) {
	secret := precompute.RandomLabel()
	none, emptied := open(t, ""), t.TempDir()
	manifest, err := library.EncodeManifest(nil)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(emptied, library.ManifestFile), manifest, 0o644))
	var (
		removed      = open(t, emptied)
		a, b         = version{label: "a"}.add(t), version{label: "b"}.add(t)
		rated        = version{label: "a", rated: true}.add(t)
		otherRatings = withRatings(t, rated, 2, func(r *library.RatingFiles) { r.SHA256 = "0" })
		otherStrict  = withRatings(t, rated, 2, func(r *library.RatingFiles) { r.StrictSHA256 = "0" })
		released     = withRatings(t, none, 1, func(r *library.RatingFiles) { *r = library.RatingFiles{} })
		firstRated   = withRatings(t, none, 1, func(r *library.RatingFiles) { r.Version = 1 })
		sealed       = version{label: secret, sealed: true}.add(t)
		unsealed     = version{label: secret}.add(t)
		moved        = version{label: secret, sealed: true, cutover: cutover + 1}.add(t)
	)
	for _, test := range []struct {
		name       string
		today      date.Date
		live, next libraries
		refusal    string
	}{
		{"the same libraries", cutover + 5, rated, rated, ""},
		{"a cutover still to come", cutover - 1, none, a, ""},
		{"a cutover withdrawn in time", cutover - 1, a, removed, ""},
		{"a version replaced in time", cutover - 1, a, b, ""},
		{"a directory forgotten before its cutover", cutover - 1, a, none, "deploy with SEEDS"},
		{"a cutover that has passed meanwhile", cutover, none, a, "a later --cutover"},
		{"a corpus left out", cutover, a, none, "was dealt from corpus 2"},
		{"another corpus under the same number", cutover, a, b, "was dealt from corpus 2"},

		{"ratings gained in time", cutover - 1, a, rated, ""},
		{"ratings gained too late", cutover, a, rated, "gains ratings"},
		{"ratings gained by a built-in library", cutover, released, firstRated, ""},
		{"ratings lost by a built-in library", cutover, firstRated, released, "has served ratings"},
		{"ratings lost", cutover, rated, a, "has served ratings"},
		{"other ratings", cutover, rated, otherRatings, "has served ratings"},
		{"other strict proofs", cutover, rated, otherStrict, "has served ratings"},

		{"the same root, before its day", cutover - 1, sealed, sealed, ""},
		{"the same root, when it is over", cutover + 5, sealed, sealed, ""},
		{"a root withdrawn", cutover - 1, sealed, removed, "published root"},
		{"a root for other dates", cutover - 1, sealed, moved, "published root"},
		{"the same deals with no seal", cutover, sealed, unsealed, "published root"},
		{"a seal on deals that were open", cutover, unsealed, sealed, "seals it"},
	} {
		if err := guard(overHTTP(serve(t, test.today, test.live)), test.next); test.refusal == "" {
			assert.NoError(t, err, test.name)
		} else {
			assert.ErrorContains(t, err, test.refusal, test.name)
		}
	}
}
