package fairdeal

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/cli"
	"fairdeal/solitaire"
)

// lateEvening is already 11 October in UTC.
func lateEvening() time.Time {
	return time.Date(2026, 10, 10, 22, 0, 0, 0, time.FixedZone("", -5*3600))
}

func get(s *Service, path string) (status int, body string) {
	response := httptest.NewRecorder()
	s.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
	return response.Code, response.Body.String()
}

func TestADailyIsTheAPIs(t *testing.T) {
	s, err := Open(Options{Now: lateEvening})
	require.NoError(t, err)
	rules, err := classic.KlondikeTurn3.With(solitaire.HouseRules{MaxPasses: new(3)})
	require.NoError(t, err)
	daily, err := s.Today(rules, Easy)
	require.NoError(t, err)
	_, body := get(s, "/v1/daily/klondike/turn-3?max_passes=3&difficulty=easy")
	var served struct{ Date, Seed string }
	require.NoError(t, json.Unmarshal([]byte(body), &served))
	assert.Equal(t, []string{"2026-10-11", "2026-10-11", served.Seed}, []string{served.Date, daily.Date, daily.Seed.String()})
}

func TestMisuseIsAnError(t *testing.T) {
	s, err := Open(Options{Now: lateEvening})
	require.NoError(t, err)
	on := func(day string, rules solitaire.Rules, level Level) error {
		_, err := s.On(day, rules, level)
		return err
	}
	yukon := classic.Yukon.Rules()
	wrapped, err := classic.TriPeaks.With(solitaire.HouseRules{Wrap: new(false)})
	require.NoError(t, err)
	assert.ErrorIs(t, on("2026-06-14", yukon, Mixed), ErrBeforeFirst)
	assert.ErrorIs(t, on("2026-10-12", yukon, Mixed), ErrFutureDate)
	assert.ErrorIs(t, on("2026-07-01", classic.KlondikeDouble.Rules(), Mixed), ErrNoDaily)
	assert.ErrorIs(t, on("2026-07-01", wrapped, Mixed), ErrEmptySelection)
	assert.ErrorContains(t, on("2026-07-01", solitaire.Rules{}, Mixed), "no game")
	assert.ErrorContains(t, on("2026-07-01", yukon, "simple"), "not a difficulty")
	_, err = Daily{}.Solution()
	assert.ErrorContains(t, err, "no service")
	_, err = Open(Options{Seeds: t.TempDir()})
	assert.ErrorIs(t, err, os.ErrNotExist)
}

func TestAGameGoesFromItsFileToItsDailies(t *testing.T) {
	t.Chdir(t.TempDir())
	const file = `{"game": "quay", "title": "Quay <b>", "piles": [7, 7, 7, 7, 6, 6, 6, 6], "free_cells": 4}`
	require.NoError(t, os.WriteFile("quay.json", []byte(file), 0o644))
	run := func(status int, line string) string {
		var out bytes.Buffer
		require.Equal(t, status, cli.Run(t.Context(), strings.Fields(line), cli.World{Out: &out, Err: &out, Now: lateEvening}), "%s: %s", line, &out)
		return out.String()
	}
	run(0, "precompute --game tripeaks --count 1 --ratings=false --out other")
	run(0, "library add other --seeds mine")
	s, err := Open(Options{Seeds: "mine", Now: lateEvening, RevealSolutions: true})
	require.NoError(t, err)

	run(0, "precompute --rules quay.json --count 3 --ratings=false --shard 0/1 --out shards")
	run(0, "library merge shards --out new")
	assert.Contains(t, run(0, "library add new --seeds mine"), "corpus 1 of quay-default, from 2026-10-11")
	run(0, "library verify --seeds mine --game quay")

	variants, err := solitaire.ParseGame([]byte(file))
	require.NoError(t, err)
	daily, err := s.Today(variants[0].Rules(), Mixed)
	require.NoError(t, err)
	line, err := daily.Solution()
	require.NoError(t, err)
	assert.Equal(t, solitaire.Won, daily.Opening().Replay(line).Result)
	assert.Len(t, line, daily.Par)
	code := daily.Seed.String()
	assert.Contains(t, run(0, "daily --seeds mine --rules quay.json"), code)

	for path, want := range map[string]string{
		"/v1/daily": code, "/v1/daily/quay/default": code, "/v1/calendar/quay/default/2026-10": `{"days":[{"date":"2026-10-11"`,
		"/v1/deals/quay/default/" + code: `"winnable":"proven"`, "/v1/solutions/quay/default/" + code: `"moves"`,
		"/v1/random/quay/default?solvable_only=true": `"proven"`, "/v1/daily?difficulty=easy": `"yukon"`,
		"/v1/games": `"file":{"game":"quay"`, "/": `href="/quay/daily"`, "/quay/daily": "&#34;rules&#34;:{&#34;game&#34;:&#34;quay&#34;",
		"/about/fairness?game=quay&date=2026-10-11": "&#34;rules&#34;:{", "/v1/deals/quay/default/" + code + "/image.svg": "Quay &lt;b&gt;",
	} {
		status, body := get(s, path)
		assert.Equal(t, http.StatusOK, status, path)
		assert.Contains(t, body, want, path)
		assert.True(t, strings.HasPrefix(body, "{") || !strings.Contains(body, "Quay <b>"), path)
	}
	status, body := get(s, "/quay/daily/2026-10-10")
	assert.Equal(t, http.StatusNotFound, status)
	assert.Contains(t, body, "begin on 2026-10-11")

	for name, want := range map[string]string{`"quay", "wrap": false`: "called quay already", `"yukon"`: "called yukon already", `"docs"`: "other uses"} {
		require.NoError(t, os.WriteFile("changed.json", []byte(strings.Replace(file, `"quay"`, name, 1)), 0o644))
		if line := "precompute --rules changed.json --count 1 --ratings=false --out changed"; strings.Contains(name, "quay") {
			run(0, line)
			assert.Contains(t, run(2, "library add changed --seeds mine"), want)
		} else {
			assert.Contains(t, run(2, line), want)
		}
	}
}
