package contract

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/api/apitest"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
)

// No release ships a sealed version, so these answers come from a service that is started with one.
func TestASealedVersion(t *testing.T) {
	easy := func(int) library.Grade { return library.Grade{Level: library.Easy} }
	open := apitest.Corpus{Variant: classic.KlondikeTurn1, Number: 1, Count: 3, Cutover: date.FirstDaily, Grade: easy}
	sealed := apitest.Corpus{Variant: open.Variant, Number: 2, Count: 365, Cutover: date.FirstDaily + 1, Grade: easy, Secret: "secret"}
	server := startServer(open.Source(t), sealed.Source(t))
	defer server.Close()
	get := func(path string) answer { return call(t, http.MethodGet, server.URL, path, "") }

	listed, steps := get("/v1/games"), get("/v1/fairness/daily/klondike/turn-1/2026-06-18")
	assert.Empty(t, listed.text("games.0.libraries.1.label"))
	assert.Equal(t, true, listed.at("games.0.libraries.1.sealed"))
	assert.Equal(t, listed.at("games.0.libraries.1.root"), steps.at("sealed.root"))
	assert.Regexp(t, "^fairdeal/sealed/1:klondike-turn-1:2026-06-18:"+sealed.Seed(2).String()+":[0-9a-f]{64}$", steps.at("sealed.leaf"))
	assert.Len(t, steps.list("sealed.path"), 9)

	refusal := get("/v1/libraries/klondike/turn-1/2/ratings")
	assert.Equal(t, http.StatusForbidden, refusal.status)
	assert.Equal(t, "library_sealed", refusal.at("code"))
	assert.Contains(t, refusal.header.Get("Cache-Control"), "must-revalidate")
	assert.Len(t, get("/v1/libraries/klondike/turn-1/1/ratings").body, 8+3*8)
	assert.Equal(t, "1", get("/v1/daily/klondike/turn-1?difficulty=easy").text("corpus"))
	assert.Equal(t, "empty_selection", get("/v1/daily/klondike/turn-1?difficulty=hard").at("code"))
}
