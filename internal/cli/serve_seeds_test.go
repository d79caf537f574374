package cli

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/service"
)

// A served directory has a clock that the test sets.
type served struct {
	t       *testing.T
	handler http.Handler
	now     time.Time
	log     strings.Builder
}

func serveMine(t *testing.T) *served {
	s := &served{t: t, now: now()}
	var err error
	s.handler, err = service.NewServer(&api.Env{Now: func() time.Time { return s.now }, Log: slog.New(slog.NewJSONHandler(&s.log, nil))}, "mine", (&seedsFlag{"mine"}).open)
	require.NoError(t, err)
	return s
}

func (s *served) on(day string) *served {
	var err error
	s.now, err = time.Parse(time.DateOnly, day)
	require.NoError(s.t, err)
	return s
}

func (s *served) get(path string) map[string]any {
	answer := httptest.NewRecorder()
	s.handler.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
	require.Equal(s.t, http.StatusOK, answer.Code, answer.Body.String())
	return objects(s.t, answer.Body.String())[0]
}

func TestServeFollowsItsDirectory(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, dir := range []string{"first", "second", "late"} {
		makeSecret(t, dir, 2)
	}
	const daily = "/v1/daily/tripeaks/default"
	succeed(t, "library add first --seeds mine --sealed --cutover 2026-10-11", "")
	s := serveMine(t)
	assert.Equal(t, true, s.on("2026-10-12").get(daily)["secret"])
	seal := map[string]any{"game": "tripeaks", "variant": "default", "corpus": 2.0, "last_day": "2026-10-12", "state": "ending"}
	assert.Equal(t, []any{seal}, s.get("/v1/status")["seals"])

	succeed(t, "library add second --seeds mine --sealed", "")
	running := s.on("2026-10-13").get(daily)
	assert.EqualValues(t, 3, running["corpus"])
	assert.Equal(t, serveMine(t).on("2026-10-13").get(daily), running, "a restart changes nothing")

	// This one arrives when its first day has been dealt.
	running = s.on("2026-10-15").get(daily)
	assert.Equal(t, false, running["secret"])
	succeed(t, "library add late --seeds mine --sealed", "")
	for range 2 {
		assert.Equal(t, running, s.get(daily))
	}
	assert.Equal(t, 1, strings.Count(s.log.String(), "corpus 4 of tripeaks-default would change the dailies from 2026-10-15"))

	// This one is copied in with its manifest first.
	succeed(t, "library remove --game tripeaks --seeds mine", "")
	succeed(t, "library add late --seeds mine --sealed --cutover 2026-10-16", "")
	require.NoError(t, os.Rename("mine/tripeaks-default.v4.bin", "aside"))
	assert.Equal(t, running, s.get(daily))
	require.NoError(t, os.Rename("aside", "mine/tripeaks-default.v4.bin"))
	assert.EqualValues(t, 4, s.on("2026-10-16").get(daily)["corpus"])
}

func TestServeLogsASealThatNeedsRenewing(t *testing.T) {
	t.Chdir(t.TempDir())
	makeSecret(t, "new", 2)
	succeed(t, "library add new --seeds mine --sealed --cutover 2027-01-01", "")
	for day, want := range map[string]string{"2026-12-03": "", "2026-12-04": `"seal":"ending"`, "2027-01-03": `"seal":"ended"`} {
		_, said := start(t, "--seeds mine --now "+day+"T12:00:00Z")
		assert.Contains(t, said, want)
		assert.Equal(t, want != "", strings.Contains(said, `"last_day":"2027-01-02"`), day)
	}
}
