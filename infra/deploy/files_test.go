package main

import (
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/precompute"
	"fairdeal/internal/service"
)

func TestTheBucketGetsScriptsModulesAndOpenLibraries(t *testing.T) {
	catalog := version{label: precompute.RandomLabel(), rated: true, sealed: true}.add(t).catalog // long over
	bucket, err := readPatterns(os.DirFS("../.."))
	require.NoError(t, err)
	found, err := collectFiles(catalog, bucket)
	require.NoError(t, err)
	names := slices.Sorted(maps.Keys(found))

	for _, pattern := range bucket {
		assert.True(t, slices.ContainsFunc(names, patterns{pattern}.match), "nothing is uploaded for %s", pattern)
	}
	assert.Subset(t, names, []string{"/v1/fairdeal.js", "/v1/libraries/tripeaks/default/1", "/v1/libraries/tripeaks/default/1/ratings"})
	assert.NotContains(t, strings.Join(names, " "), "/v1/libraries/tripeaks/default/2", "it was sealed")
	for _, wanted := range []string{`/v1/coach/solvers\S*\.wasm`, `/v1/coach/puzzles\S*\.wasm`, `/v1/coach/worker\S*\.js`, `/assets/\S*label-worker\.js`, `/assets/\S*cards\.js`, `/assets/\S*crown\S*\.svg`} {
		assert.Regexp(t, wanted, strings.Join(names, " "))
	}

	template, err := os.ReadFile("../cdn.yaml")
	require.NoError(t, err)
	policy := directives(regexp.MustCompile(`ContentSecurityPolicy: "(.*)"`).FindStringSubmatch(string(template))[1])
	handler := api.NewHandler(&api.Env{Catalog: catalog, Now: time.Now, Log: slog.New(slog.DiscardHandler)}, service.All())
	for name, f := range found {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, name+"?made=up", nil))
		assert.True(t, slices.Equal(answer.Body.Bytes(), f.body), name)
		assert.Subset(t, policy, directives(answer.Header().Get("Content-Security-Policy")), "the CDN's policy must allow %s as much as its handler's", name)
		assert.Regexp(t, `^(no-store|public, max-age=(3600|86400|31536000, immutable))$`, f.cacheControl, name)
	}
}

// directives lists each source of a content security policy with its directive.
func directives(policy string) (pairs []string) {
	for directive := range strings.SplitSeq(policy, ";") {
		words := strings.Fields(directive)
		for _, source := range words[1:] {
			pairs = append(pairs, words[0]+" "+source)
		}
	}
	return pairs
}

func TestNoRouteThatReadsAQueryOrABodyLiesWhereTheCDNDropsThem(t *testing.T) {
	bucket, err := readPatterns(os.DirFS("../.."))
	require.NoError(t, err)
	for _, pattern := range bucket {
		require.NotContains(t, strings.TrimSuffix(pattern, "*"), "*", "match knows only a final star")
	}
	for _, route := range service.Operations() {
		assert.Equal(t, route.Op.ID == "getLibrary" || route.Op.ID == "getRatings", bucket.match(route.Path), route.Path)
	}
}
