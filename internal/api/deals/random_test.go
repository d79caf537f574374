package deals

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
)

// serveYukon serves versions of the given sizes, ten days apart, on the day that the one in force cuts over.
func serveYukon(t *testing.T, inForce int, counts ...int) (*apitest.Service, []apitest.Corpus) {
	var versions []apitest.Corpus
	var sources []library.Source
	for i, count := range counts {
		corpus := apitest.Corpus{Variant: classic.Yukon, Number: i + 1, Count: count, Cutover: date.FirstDaily + date.Date(10*i)}
		versions, sources = append(versions, corpus), append(sources, corpus.Source(t))
	}
	s := apitest.New(t, Routes(), sources...)
	s.Now = versions[inForce-1].Cutover.Start()
	return s, versions
}

func askForProven(s *apitest.Service, count int) apitest.Answer {
	return s.Get(fmt.Sprint("/v1/random/yukon/default?solvable_only=true&count=", count))
}

func seedsIn(answer apitest.Answer) (codes []string) {
	for _, deal := range apitest.Decode[DealList](answer).Deals {
		codes = append(codes, deal.Seed)
	}
	return codes
}

func seedsFrom(corpus apitest.Corpus, first int) (codes []string) {
	for i := first; i < corpus.Count; i++ {
		codes = append(codes, corpus.Seed(i).String())
	}
	return codes
}

func TestRandomDealsAreNoDailiesOfTheComingYear(t *testing.T) {
	s, versions := serveYukon(t, 2, 20, 400)
	others := append(seedsFrom(versions[0], 0), seedsFrom(versions[1], 367)...)
	assert.ElementsMatch(t, others, seedsIn(askForProven(s, len(others))))
	assert.Contains(t, askForProven(s, len(others)+1).Refusal(api.InvalidRequest), "have 53 deals")
}

func TestTheComingYearMayHoldACutover(t *testing.T) {
	s, versions := serveYukon(t, 1, 20, 360)
	others := append(seedsFrom(versions[0], 10), seedsFrom(versions[1], 357)...)
	assert.ElementsMatch(t, others, seedsIn(askForProven(s, len(others))))
}

func TestWithNothingButDailiesOnlyTodaysIsKeptBack(t *testing.T) {
	s, versions := serveYukon(t, 1, 20)
	assert.ElementsMatch(t, seedsFrom(versions[0], 1), seedsIn(askForProven(s, 19)))
	assert.Contains(t, askForProven(s, 20).Refusal(api.InvalidRequest), "have 19 deals")
}

func TestRandomDealsComeFromNoSealedVersionEvenWhenItIsOver(t *testing.T) {
	open := apitest.Corpus{Variant: classic.Yukon, Number: 1, Count: 5, Cutover: date.FirstDaily}
	sealed := apitest.Corpus{Variant: classic.Yukon, Number: 2, Count: 400, Cutover: date.FirstDaily + 1, Secret: "secret"}
	s := apitest.New(t, Routes(), open.Source(t), sealed.Source(t))
	for _, today := range []date.Date{sealed.Cutover, sealed.Cutover + 400} {
		s.Now = today.Start()
		assert.ElementsMatch(t, seedsFrom(open, 0), seedsIn(askForProven(s, 5)))
		assert.Contains(t, askForProven(s, 6).Refusal(api.InvalidRequest), "have 5 deals")
	}
}

func TestRandomDealsOfASelectionAreNoComingDailies(t *testing.T) {
	corpus := apitest.Corpus{Variant: classic.Yukon, Number: 1, Count: 400, Cutover: date.FirstDaily, Grade: func(i int) library.Grade {
		return library.Grade{Level: library.Levels[i/80], Proof: library.Needs{Returns: i < 380}}
	}}
	s := apitest.New(t, Routes(), corpus.Source(t))
	s.Now = corpus.Cutover.Start()
	assert.ElementsMatch(t, seedsFrom(corpus, 367), seedsIn(s.Get("/v1/random/yukon/default?difficulty=master&count=33")))
	assert.ElementsMatch(t, seedsFrom(corpus, 380), seedsIn(s.Get("/v1/random/yukon/default?foundation_returns=false&count=20")))
	s.Get("/v1/random/yukon/default?difficulty=easy&foundation_returns=false").Refusal(api.EmptySelection)
}
