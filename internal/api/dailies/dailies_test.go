package dailies

import (
	"net/http"
	"testing"
	"time"
	_ "time/tzdata" // for machines with no zone files

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/resource"
	"fairdeal/seeds"
)

const todays = "/v1/daily/yukon/default"

var decode = apitest.Decode[resource.Daily]

func TestMidnight(t *testing.T) {
	s := apitest.New(t, Routes(), seeds.Source())
	s.Now = s.Now.Add(-time.Second / 2)
	before, header := decode(s.Get(todays)), s.Get(todays).Header()
	assert.Regexp(t, "^public, max-age=[01], must-revalidate, stale-if-error=0$", header.Get("Cache-Control"))
	assert.Equal(t, "Sun, 25 Oct 2026 00:00:00 GMT", header.Get("Expires"))
	assert.Equal(t, http.StatusNotFound, s.Get(todays+"/2026-10-25").Code)

	s.Now = before.EndsAt
	after := decode(s.Get(todays))
	assert.Equal(t, before.Number+1, after.Number)
	assert.NotEqual(t, before.Seed, after.Seed)
	assert.NotEqual(t, header.Get("ETag"), s.Get(todays).Header().Get("ETag"))
	assert.Equal(t, before, decode(s.Get(before.Links.Self)))
}

func TestNoZoneChangesTheDaily(t *testing.T) {
	want := decode(apitest.New(t, Routes(), seeds.Source()).Get(todays))
	for _, name := range []string{"Pacific/Kiritimati", "Pacific/Pago_Pago", "Europe/London"} {
		zone, err := time.LoadLocation(name)
		require.NoError(t, err)
		s := apitest.New(t, Routes(), seeds.Source())
		s.Now = s.Now.In(zone)
		assert.Equal(t, want, decode(s.Get(todays)), name)
	}
}

func TestACalendarFollowsACutover(t *testing.T) {
	const june = "/v1/calendar/yukon/default/2026-06"
	own := apitest.Corpus{Variant: classic.Yukon, Number: 2, Count: 3, Cutover: date.FirstDaily + 2}
	released := apitest.Decode[Calendar](apitest.New(t, Routes(), seeds.Source()).Get(june)).Days
	days := apitest.Decode[Calendar](apitest.New(t, Routes(), seeds.Source(), own.Source(t)).Get(june)).Days
	assert.Equal(t, released[:2], days[:2])
	for i, day := range days[2:] {
		assert.Equal(t, own.Seed(i%3), day.Seed)
	}
}

func TestAMonthIsKeptLongerOnceItIsOver(t *testing.T) {
	const october = "/v1/calendar/yukon/default/2026-10"
	s := apitest.New(t, Routes(), seeds.Source())
	s.Now = time.Date(2026, 10, 31, 12, 0, 0, 0, time.UTC)
	assert.Contains(t, s.Get(october).Header().Get("Cache-Control"), "must-revalidate")
	s.Get("/v1/calendar/yukon/default/2026-11").Refusal(api.FutureDate)
	s.Now = s.Now.Add(12 * time.Hour)
	assert.Equal(t, "public, max-age=86400", s.Get(october).Header().Get("Cache-Control"))
}
