package service

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
	"fairdeal/internal/api/deals"
	"fairdeal/internal/api/fairness"
	"fairdeal/internal/library"
	"fairdeal/internal/resource"
	"fairdeal/seed"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

func TestTheAPIDealsVegasAsThePageDoes(t *testing.T) {
	s := apitest.New(t, All(), proofs.Source())
	s.Now = time.Date(2026, 12, 30, 0, 0, 0, 0, time.UTC)
	daily := apitest.Decode[resource.Daily](s.Get("/v1/daily/klondike/turn-1/2026-12-29?scoring=vegas"))
	assert.Equal(t, []string{"2HP47NFYQZN9P", "max_passes=1"}, []string{daily.Seed, daily.HouseRules.String()})
	assert.Contains(t, s.Get("/solitaire/daily/2026-12-29?scoring=vegas").Body.String(), daily.Seed)

	const plain = "/klondike/turn-1/16WW9RYHA068T?scoring=vegas"
	assert.Equal(t, resource.Unknown, apitest.Decode[resource.Deal](s.Get("/v1/deals"+plain)).Winnable)
	assert.Empty(t, apitest.Decode[fairness.ShuffleLedger](s.Get("/v1/fairness"+plain)).Links.Solution)
	s.Get("/v1/solutions" + plain).Refusal(api.NoSolution)
	s.Get("/v1/daily?scoring=vegas").Refusal(api.InvalidRequest)
}

func TestARuleAtItsDefaultStillAsksForProvenDeals(t *testing.T) {
	s := apitest.New(t, All(), proofs.Source())
	for _, path := range []string{
		"pyramid/default?max_passes=3", "freecell/default?free_cells=4", "yukon/default?foundation_returns=true", "pyramid/default?max_passes=9",
	} {
		list := apitest.Decode[deals.DealList](s.Get("/v1/random/" + path + "&count=100"))
		require.Len(t, list.Deals, 100)
		for _, deal := range list.Deals {
			require.Equal(t, resource.Proven, deal.Winnable, path)
			require.Equal(t, http.StatusOK, s.Get(deal.Links.Solution).Code, path)
		}
	}
}

// eachRule yields a variant's rules under each value of each house rule, with the query that asks for them.
func eachRule(t *testing.T, v *solitaire.Variant, visit func(query string, rules solitaire.Rules)) {
	for _, rule := range solitaire.AllHouseRules() {
		values := rule.Choices(v)
		for _, value := range values[:min(len(values), 9)] {
			var house solitaire.HouseRules
			require.NoError(t, house.Set(rule.Name, value))
			rules, err := v.With(house)
			require.NoError(t, err)
			visit(house.String(), rules)
		}
	}
}

func TestADailyUnderAnyRuleIsWonUnderItOrRefused(t *testing.T) {
	s := apitest.New(t, All(), proofs.Source())
	s.Env.RevealSolutions = true
	for _, v := range solitaire.Variants().Dailies() {
		path := "/v1/daily/" + v.Game() + "/" + v.Name() + "?"
		plain := apitest.Decode[resource.Daily](s.Get(path))
		eachRule(t, v, func(query string, rules solitaire.Rules) {
			answer, looser := s.Get(path+query), rules.WithoutLooser() == v.Rules()
			if !(library.Choice{Rules: rules}).CanSelect() || answer.Code != http.StatusOK && !looser {
				answer.Refusal(api.EmptySelection)
				assert.Contains(t, s.Get(v.Page()+"?"+query).Body.String(), "data-find", "%s %s", v, query)
				assert.Equal(t, resource.Unknown, apitest.Decode[resource.Deal](s.Get(strings.TrimSuffix(plain.Links.Replay, "/replay")+"?"+query)).Winnable)
				return
			}
			daily := apitest.Decode[resource.Daily](answer)
			assert.Equal(t, []any{resource.Proven, rules.House(), looser}, []any{daily.Winnable, daily.HouseRules, daily.Selection == nil}, "%s %s", v, query)
			assert.True(t, !looser || daily.Seed == plain.Seed, "%s %s", v, query)
			code, err := seed.Parse(daily.Seed)
			require.NoError(t, err)
			line := apitest.Decode[fairness.Solution](s.Get(daily.Links.Solution)).Moves
			assert.Equal(t, solitaire.Won, rules.Opening(code).Replay(line).Result, "%s %s", v, query)
		})
	}
}

func TestALooserRuleKeepsASelectionsDailies(t *testing.T) {
	s := apitest.New(t, All(), proofs.Source())
	const path = "/v1/daily/klondike/turn-3?difficulty=hard&max_passes=3"
	looser := apitest.Decode[resource.Daily](s.Get(path + "&space=any"))
	assert.Equal(t, apitest.Decode[resource.Daily](s.Get(path)).Seed, looser.Seed)
	assert.Contains(t, looser.Links.Replay, "space=any")
}

func TestEveryDailyOfTodayIsWithheldAndYesterdaysIsNot(t *testing.T) {
	s := apitest.New(t, All(), proofs.Source())
	for _, variant := range []string{"klondike/turn-3", "freecell/default", "pyramid/default"} {
		v, err := solitaire.Find(strings.Split(variant, "/")[0], strings.Split(variant, "/")[1])
		require.NoError(t, err)
		plain := apitest.Decode[resource.Daily](s.Get("/v1/daily/" + variant))
		eachRule(t, v, func(rule string, _ solitaire.Rules) {
			for _, level := range library.LevelNames() {
				query := fmt.Sprintf("?%s&difficulty=%s", rule, level)
				answer := s.Get("/v1/daily/" + variant + query)
				if answer.Code != http.StatusOK {
					continue
				}
				today := apitest.Decode[resource.Daily](answer)
				bare, _, _ := strings.Cut(today.Links.Solution, "?")
				s.Get(today.Links.Solution).Refusal(api.SolutionWithheld)
				s.Get(bare).Refusal(api.SolutionWithheld)

				yesterday := apitest.Decode[resource.Daily](s.Get("/v1/daily/" + variant + "/2026-10-23" + query))
				if yesterday.Seed != today.Seed && yesterday.Seed != plain.Seed {
					assert.Equal(t, http.StatusOK, s.Get(yesterday.Links.Solution).Code, yesterday.Links.Solution)
				}
			}
		})
	}
}
