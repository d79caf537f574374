package service

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
	"fairdeal/internal/api/deals"
	"fairdeal/internal/api/fairness"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
	"fairdeal/internal/resource"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

const (
	sealedCutover = date.FirstDaily + 100
	sealedCount   = 6
	sealedToday   = 2 // the entry that is today's daily
)

// A sealedService has a sealed version of Pyramid in force, made as an operator makes one.
type sealedService struct {
	*apitest.Service
	lib   *library.Library
	codes []string
}

func serveSealed(t *testing.T) sealedService { return serveJob(t, precompute.Job{Count: sealedCount}) }

func serveJob(t *testing.T, job precompute.Job) sealedService {
	made, dir := t.TempDir(), filepath.Join(t.TempDir(), "mine")
	job.Variant, job.Dir, job.Timeout, job.Label, job.Rated = classic.Pyramid, made, precompute.MaxTimeout, precompute.RandomLabel(), true
	_, err := precompute.Run(t.Context(), job)
	require.NoError(t, err)
	open := func(source library.Source) *library.Catalog { return apitest.New(t, nil, source).Env.Catalog }
	_, err = precompute.Addition{
		Library: open(library.Dir(made)).All()[0], Catalog: open(proofs.Source()),
		Dir: dir, Cutover: sealedCutover, Schedule: library.Sequential, Sealed: true,
	}.Add(date.FirstDaily)
	require.NoError(t, err)

	s := sealedService{Service: apitest.New(t, All(), proofs.Source(), library.Dir(dir))}
	s.Now, s.lib = (sealedCutover + sealedToday).Start(), s.Env.Catalog.Versions(classic.Pyramid)[1]
	for i := range s.lib.Count {
		entry, err := s.lib.Entry(i)
		require.NoError(t, err)
		s.codes = append(s.codes, entry.Seed.String())
	}
	return s
}

// askEveryRoute fills each route's wildcards, and names the code or the date in the query too, as the pages take them.
func askEveryRoute(s *apitest.Service, code string, day date.Date) map[string]apitest.Answer {
	values := strings.NewReplacer("{game}", "pyramid", "{variant}", "default", "{seed}", code, "{phrase}", code, "{date}", day.String(),
		"{month}", day.String()[:7], "{corpus}", "2", "{$}", "")
	answers := map[string]apitest.Answer{}
	for _, route := range All() {
		path := wildcard.ReplaceAllString(values.Replace(route.Path), code)
		for _, query := range []string{
			"", "difficulty=any", "difficulty=master", "difficulty=easy&max_passes=2", "max_passes=1", "max_passes=2", "solvable_only=true&count=100", "seed=" + code, "game=pyramid&seed=" + code,
			"game=pyramid&date=" + day.String(),
		} {
			if strings.HasSuffix(path, ".png") && query != "" {
				continue // it takes none, and is slow to draw
			}
			request := httptest.NewRequest(route.Method, path+"?"+query, strings.NewReader(`{"moves": ["draw"]}`))
			answers[route.Method+" "+request.URL.String()] = s.Do(request)
		}
	}
	return answers
}

// assertSecret holds that no answer has a secret code or the label, and that a coming deal is answered just as a
// service that lacks it would.
func assertSecret(t *testing.T, s, other sealedService, coming string, secrets []string) {
	const tomorrow = sealedCutover + sealedToday + 1
	daily := func(s sealedService) string {
		return apitest.Decode[resource.Daily](s.Get("/v1/daily/pyramid/default")).Seed
	}
	today := strings.NewReplacer(daily(other), daily(s)) // a page may link to today's daily
	want, compared := askEveryRoute(other.Service, coming, tomorrow), 0
	for request, got := range askEveryRoute(s.Service, coming, tomorrow) {
		whole := fmt.Sprint(got.Header(), got.Body)
		assert.NotContains(t, whole, strings.TrimPrefix(s.lib.Label, "fairdeal/random/"), request)
		for _, code := range secrets {
			assert.False(t, strings.Contains(whole, code) && !strings.Contains(request, code), "%s gives away %s", request, code)
		}
		path, _, _ := strings.Cut(request, "?")
		if strings.Contains(path, coming) || strings.Contains(path, tomorrow.String()) || strings.HasSuffix(path, "/about/fairness") {
			assert.Equal(t, want[request].Code, got.Code, request)
			assert.Equal(t, want[request].Header().Get("Cache-Control"), got.Header().Get("Cache-Control"), request)
			assert.Equal(t, today.Replace(want[request].Body.String()), got.Body.String(), request)
			compared++
		}
	}
	assert.Greater(t, compared, 100)
	require.Contains(t, s.Log.String(), "/v1/solutions/")
	for _, secret := range append(slices.Clone(s.codes), s.lib.Label) {
		assert.NotContains(t, s.Log.String(), secret)
	}
}

func TestAComingEntryIsJustADealInNoLibrary(t *testing.T) {
	s := serveSealed(t)
	coming, tomorrow := s.codes[sealedToday+1], sealedCutover+sealedToday+1
	assertSecret(t, s, serveSealed(t), coming, s.codes[sealedToday+1:])

	deal := "/v1/deals/pyramid/default/" + coming
	assert.Equal(t, resource.Unknown, apitest.Decode[resource.Deal](s.Get(deal)).Winnable)
	s.Now = tomorrow.Start()
	assert.Equal(t, resource.Proven, apitest.Decode[resource.Deal](s.Get(deal)).Winnable)
}

func TestASealedVersionOpensWhenItIsOver(t *testing.T) {
	s := serveSealed(t)
	listed := func() deals.Corpus {
		games := apitest.Decode[deals.GameList](s.Get("/v1/games")).Games
		return games[slices.IndexFunc(games, func(g deals.Game) bool { return g.Game == "pyramid" })].Libraries[1]
	}
	files := []string{"/v1/libraries/pyramid/default/2", "/v1/libraries/pyramid/default/2/ratings"}
	for days := range sealedCount + 2 {
		s.Now = (sealedCutover + date.Date(days)).Start()
		var steps fairness.Derivation
		require.NoError(t, json.Unmarshal(s.Get("/v1/fairness/daily/pyramid/default").Body.Bytes(), &steps))
		index, corpus := days%sealedCount, listed()
		require.NoError(t, steps.Sealed.Check())
		assert.Contains(t, steps.Sealed.Leaf, fmt.Sprintf(":pyramid-default:%s:%s:", sealedCutover+date.Date(index), s.codes[index]))
		assert.Equal(t, corpus.Root, steps.Sealed.Root)
		assert.True(t, corpus.Sealed)
		if days < sealedCount {
			assert.Empty(t, corpus.Label)
			s.Get(files[0]).Refusal(api.LibrarySealed)
			s.Get(files[1]).Refusal(api.LibrarySealed)
		} else {
			assert.Equal(t, s.lib.Label, corpus.Label)
			assert.Equal(t, http.StatusOK, s.Get(files[0]).Code)
			assert.Equal(t, http.StatusOK, s.Get(files[1]).Code)
		}
	}
}

// servePlanned has a sealed version with a plan in force. Its codes are in the order of its seed file.
func servePlanned(t *testing.T) sealedService {
	ramp, err := library.ParseRamp("easy,easy,medium,medium,hard,expert,master")
	require.NoError(t, err)
	return serveJob(t, precompute.Job{Plan: &library.Plan{Days: sealedToday + 2, Ramp: ramp, HouseRules: solitaire.HouseRules{MaxPasses: new(2)}}})
}

func TestNoComingDealOfAnyLevelIsGivenAway(t *testing.T) {
	s, other := servePlanned(t), servePlanned(t)
	const today, tomorrow = sealedCutover + sealedToday, sealedCutover + sealedToday + 1
	var secrets, probes []string // a probe for each of tomorrow's dailies, and one for a deal that has no day
	hasSpare := false
	for i, code := range s.codes {
		slot, err := library.Entry{Library: s.lib, Index: i}.SealedFor()
		require.NoError(t, err)
		if slot == nil || slot.Date > today {
			secrets = append(secrets, code)
		}
		if slot == nil && !hasSpare || slot != nil && slot.Date == tomorrow {
			probes, hasSpare = append(probes, code), hasSpare || slot == nil
		}
	}
	require.Len(t, probes, 7)
	for _, probe := range probes {
		assertSecret(t, s, other, probe, secrets)
	}

	for _, level := range library.LevelNames() {
		const daily = "/v1/daily/pyramid/default/"
		solution := func(day date.Date) apitest.Answer {
			return s.Get("/v1/solutions/pyramid/default/" + apitest.Decode[resource.Daily](s.Get(daily+day.String()+"?difficulty="+level)).Seed)
		}
		solution(today).Refusal(api.SolutionWithheld)
		assert.Equal(t, http.StatusOK, solution(today-1).Code)
	}

	for query, secret := range map[string]bool{"": true, "?difficulty=hard": true, "?difficulty=easy&max_passes=2": true, "?max_passes=1": false} {
		assert.Equal(t, secret, apitest.Decode[resource.Daily](s.Get("/v1/daily/pyramid/default"+query)).Secret, query)
		assert.Equal(t, secret, strings.Contains(s.Get("/pyramid/daily"+query).Body.String(), "secret until its day"), query)
		assert.Equal(t, !secret, strings.Contains(s.Get("/pyramid/daily"+query).Body.String(), "It was not secret"), query)
		steps := apitest.Decode[fairness.Derivation](s.Get("/v1/fairness/daily/pyramid/default" + query))
		if assert.Equal(t, secret, steps.Sealed != nil, query); secret {
			assert.NoError(t, steps.Sealed.Check())
			assert.Contains(t, steps.Sealed.Leaf, steps.Seed.String())
		}
	}
}
