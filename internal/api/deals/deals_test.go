package deals

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
	"fairdeal/internal/api/input"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/seeds"
	"fairdeal/solitaire"
)

func TestAPictureIsDrawnOnlyForACallerThatWantsIt(t *testing.T) {
	drawn := 0
	s := apitest.New(t, []api.Route{api.Operation(api.Op{Path: "/deals/{number}", Lifetime: api.ADay, Heavy: true, ContentType: "image/png"},
		image[input.MicrosoftPath](func(*solitaire.Variant, solitaire.Layout) ([]byte, error) {
			drawn++
			return []byte("picture"), nil
		}))})
	etag := s.Get("/deals/617").Header().Get("ETag")
	require.Equal(t, 1, drawn)

	held := httptest.NewRequest(http.MethodGet, "/deals/617", nil)
	held.Header.Set("If-None-Match", etag)
	assert.Equal(t, http.StatusNotModified, s.Do(held).Code)
	gone, leave := context.WithCancel(t.Context())
	leave()
	assert.Empty(t, s.Do(httptest.NewRequestWithContext(gone, http.MethodGet, "/deals/617", nil)).Body)
	assert.Equal(t, 1, drawn)

	held.URL.Path = "/deals/618"
	assert.Equal(t, "picture", s.Do(held).Body.String())
}

func TestEachVersionOfALibraryHasItsOwnFile(t *testing.T) {
	own := apitest.Corpus{Variant: classic.Yukon, Number: 2, Count: 3, Cutover: date.FirstDaily + 1}
	s := apitest.New(t, Routes(), seeds.Source(), own.Source(t))
	first, second := s.Get("/v1/libraries/yukon/default/1"), s.Get("/v1/libraries/yukon/default/2")
	assert.Equal(t, 3*8, second.Body.Len())
	assert.Equal(t, `attachment; filename="yukon-default.v2.bin"`, second.Header().Get("Content-Disposition"))
	assert.NotEqual(t, first.Header().Get("ETag"), second.Header().Get("ETag"))
}
