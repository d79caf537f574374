package contract

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api/apitest"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/solitaire"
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

func TestASealedVersionWithAPlan(t *testing.T) {
	ramp, err := library.ParseRamp("easy,easy,medium,medium,hard,expert,master")
	require.NoError(t, err)
	planned := apitest.Corpus{
		Variant: classic.KlondikeTurn1, Number: 1, Count: 1000, Cutover: date.FirstDaily, Secret: "secret",
		Plan:  &library.Plan{Days: 120, Ramp: ramp, HouseRules: solitaire.HouseRules{MaxPasses: new(3)}},
		Grade: func(i int) library.Grade { return library.Grade{Level: library.Levels[i%5]} },
	}
	server := startServer(planned.Source(t))
	defer server.Close()
	get := func(path string) answer { return call(t, http.MethodGet, server.URL, path, "") }

	assert.Equal(t, "master", get("/v1/games").at("games.0.libraries.0.plan.ramp.6"))
	assert.Equal(t, object{"game": "klondike", "variant": "turn-1", "corpus": json.Number("1"), "last_day": "2026-10-12", "state": "ending"},
		get("/v1/status").at("seals.0"))
	assert.Equal(t, true, get("/v1/calendar/klondike/turn-1/2026-06?difficulty=hard").at("days.0.secret"))
	steps := get("/v1/fairness/daily/klondike/turn-1/2026-06-16?difficulty=hard&max_passes=3")
	assert.Equal(t, []any{"planned", true, "9", "720"}, []any{steps.at("schedule"), steps.at("secret"), steps.text("sealed.index"), steps.text("sealed.count")})
	assert.Regexp(t, "^fairdeal/sealed/2:klondike-turn-1:2026-06-16:hard:"+steps.text("seed")+":[0-9a-f]{64}$", steps.at("sealed.leaf"))
}
