package service

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api/apitest"
	"fairdeal/internal/api/fairness"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/resource"
	"fairdeal/seed"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

// commonRules are the house rules that games most often have.
var commonRules = map[string][]solitaire.HouseRules{
	"klondike": {{MaxPasses: new(1)}, {MaxPasses: new(3)}, {MaxPasses: new(3), FoundationReturns: new(false)}},
	"freecell": {{FreeCells: new(2)}},
	"yukon":    {{FoundationReturns: new(false)}},
	"pyramid":  {{MaxPasses: new(1)}},
}

func TestEverySelectionsDailyIsWonUnderItsRules(t *testing.T) {
	for _, v := range solitaire.Variants().Dailies() {
		t.Run(v.String(), func(t *testing.T) {
			t.Parallel()
			s := apitest.New(t, Operations(), proofs.Source())
			s.Now, s.Env.RevealSolutions = (date.FirstDaily + 193).Start(), true
			if !slices.Contains(solitaire.Variants()[:10], v) {
				s.Now = (date.FirstDaily + 15).Start() // the same code serves every game, so a fortnight of the others will do
			}
			for _, house := range append([]solitaire.HouseRules{{}}, commonRules[v.Game()]...) {
				rules, err := v.With(house)
				require.NoError(t, err)
				for level := library.Easy; level <= library.AnyLevel; level++ {
					checkDailies(t, s, library.Choice{Rules: rules, Difficulty: level})
				}
			}
		})
	}
}

// checkDailies follows the links of each of a choice's dailies so far, until they come round again.
func checkDailies(t *testing.T, s *apitest.Service, choice library.Choice) {
	v := choice.Rules.Variant()
	var codes []string
	for day := date.FirstDaily; day <= date.Of(s.Now); day++ {
		path := fmt.Sprintf("/v1/daily/%s/%s/%s?%s", v.Game(), v.Name(), day, choice.Parameters())
		daily := apitest.Decode[resource.Daily](s.Get(path))
		if count := daily.Selection.Count; len(codes) >= count {
			require.Equal(t, codes[int(day-date.FirstDaily)%count], daily.Seed, path)
			continue
		}
		require.NotContains(t, codes, daily.Seed, path)
		codes = append(codes, daily.Seed)
		assert.Equal(t, resource.Proven, daily.Winnable, path)
		assert.True(t, choice.Difficulty.Includes(daily.Difficulty), path)

		code, err := seed.Parse(daily.Seed)
		require.NoError(t, err)
		line := apitest.Decode[fairness.Solution](s.Get(daily.Links.Solution)).Moves
		require.Equal(t, solitaire.Won, choice.Rules.Opening(code).Replay(line).Result, path)
		require.Len(t, line, daily.Par, path)
	}
}
