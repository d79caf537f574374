package fairness

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/dice"
	"fairdeal/seed"
	"fairdeal/seeds/proofs"
)

const todays = "/v1/fairness/daily/yukon/default"

var decode = apitest.Decode[Derivation]

func TestASolutionComesOutAtMidnight(t *testing.T) {
	s := apitest.New(t, Routes(), proofs.Source())
	daily := decode(s.Get(todays))
	s.Get(daily.Links.Solution).Refusal(api.SolutionWithheld)
	s.Now = daily.Date.End()
	assert.NotEmpty(t, apitest.Decode[Solution](s.Get(daily.Links.Solution)).Moves)
}

func TestAnOldDailyIsWithheldAgainWhenItReturns(t *testing.T) {
	s, seen := apitest.New(t, Routes(), proofs.Source()), map[seed.Seed]bool{}
	for day := date.FirstDaily; ; day++ {
		s.Now = day.Start()
		daily := decode(s.Get(todays))
		if seen[daily.Seed] {
			s.Get(daily.Links.Solution).Refusal(api.SolutionWithheld)
			s.Env.RevealSolutions = true
			assert.Equal(t, http.StatusOK, s.Get(daily.Links.Solution).Code)
			return
		}
		seen[daily.Seed] = true
	}
}

func TestASequentialDailyIsDerivedWithNoHash(t *testing.T) {
	own := apitest.Corpus{Variant: classic.Yukon, Number: 2, Count: 3, Cutover: date.FirstDaily + 1}
	s := apitest.New(t, Routes(), proofs.Source(), own.Source(t))
	steps := decode(s.Get(todays + "/2026-06-20"))
	assert.Equal(t, []any{2, 1, own.Seed(1)}, []any{steps.Corpus, steps.Index, steps.Seed})
	assert.Nil(t, steps.Hash)
}

func TestAPhraseSurvivesAGatewayThatCutsThePath(t *testing.T) {
	s := apitest.New(t, Routes())
	for _, path := range []string{"/v1/dice/why", "/v1/dice/why%3Fnot", "/v1/dice"} {
		assert.Equal(t, dice.Phrase("why?not"), apitest.Decode[dice.Ledger](s.Get(path+"?phrase=Why%3Fnot")).Phrase, path)
	}
	assert.Contains(t, s.Get("/v1/dice/how?phrase=why%3Fnot").Refusal(api.InvalidRequest), "give it once")
}

func TestLogsHaveALineARequestAndNoPhrase(t *testing.T) {
	s := apitest.New(t, Routes())
	requests := []string{
		"GET /v1/dice/walrus", "GET /v1/dice/walrus?count=walrus", "PUT /v1/dice/walrus", "POST /v1/dice/walrus/check",
		"GET /v1/dice/walrus/x", "GET /v1/dice?phrase=walrus", "walrus /v1/dice",
	}
	for _, request := range requests {
		method, path, _ := strings.Cut(request, " ")
		s.Do(httptest.NewRequest(method, path, strings.NewReader("walrus")))
	}
	lines := strings.Split(strings.TrimSpace(s.Log.String()), "\n")
	assert.Len(t, lines, len(requests))
	assert.Contains(t, lines[0], `"method":"GET","route":"/v1/dice/{phrase}","status":200`)
	assert.NotContains(t, s.Log.String(), "walrus")
}
