package coach

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
)

var hashedName = regexp.MustCompile(`\w+-[0-9a-f]{16}\.(?:js|wasm)`)

// servedNames follows the entry to its script, and that to its worker and its modules.
func servedNames(t *testing.T, s *apitest.Service) []string {
	entry := s.Get("/v1/coach.js")
	assert.Equal(t, "no-store", entry.Header().Get("Cache-Control"))
	script := hashedName.FindString(entry.Body.String())
	names := append(hashedName.FindAllString(s.Get("/v1/coach/"+script).Body.String(), -1), script)
	require.Len(t, names, 4)
	return names
}

func get(s *apitest.Service, name string, header http.Header) apitest.Answer {
	request := httptest.NewRequest(http.MethodGet, "/v1/coach/"+name, nil)
	request.Header = header
	return s.Do(request)
}

func TestEachFileIsKeptForGoodUnderItsHash(t *testing.T) {
	const lambdaLimit = 6_000_000
	s := apitest.New(t, Routes())
	for _, name := range servedNames(t, s) {
		plain, packed := get(s, name, nil), get(s, name, http.Header{"Accept-Encoding": {"br", " gzip;q=0.5"}})
		assert.Contains(t, name, fmt.Sprintf("%.8x", sha256.Sum256(plain.Body.Bytes())))
		assert.Less(t, base64.StdEncoding.EncodedLen(packed.Body.Len()), lambdaLimit)
		assert.Equal(t, "gzip", packed.Header().Get("Content-Encoding"))
		unpacked, err := unpack(packed.Body.Bytes())
		require.NoError(t, err)
		assert.Equal(t, sha256.Sum256(plain.Body.Bytes()), sha256.Sum256(unpacked))
		for _, answer := range []apitest.Answer{plain, packed} {
			assert.Equal(t, "public, max-age=31536000, immutable", answer.Header().Get("Cache-Control"))
			assert.Equal(t, "Accept-Encoding", answer.Header().Get("Vary"))
		}
		assert.Equal(t, http.StatusNotModified, get(s, name, http.Header{"If-None-Match": plain.Header().Values("ETag")}).Code)
		assert.Equal(t, http.StatusOK, get(s, name, http.Header{"If-None-Match": packed.Header().Values("ETag")}).Code)
	}
}

func TestGzipIsSentOnlyToThoseWhoTakeIt(t *testing.T) {
	for header, want := range map[string]bool{"": false, "br": false, "gzip; q=0": false, "GZIP": true, "br, gzip, zstd": true} {
		assert.Equal(t, want, acceptsGzip(&http.Request{Header: http.Header{"Accept-Encoding": {header}}}), header)
	}
}

func TestAnOldNameIsNotFound(t *testing.T) {
	answer := apitest.New(t, Routes()).Get("/v1/coach/solvers-0000000000000000.wasm")
	assert.Contains(t, answer.Refusal(api.NotFound), "reload")
	assert.NotContains(t, answer.Header().Get("Cache-Control"), "immutable")
}
