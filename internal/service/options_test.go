package service

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
	"fairdeal/internal/api/bind"
	"fairdeal/internal/api/fairness"
	"fairdeal/internal/api/openapi"
	"fairdeal/internal/english"
	"fairdeal/internal/resource"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

// spellings writes a name as other programs and hurried people do.
func spellings(name string) *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		words := strings.Split(name, "_")
		style := rapid.SampledFrom([]func(string) string{strings.ToLower, strings.ToUpper, english.Capital}).Draw(t, "case")
		for i := rapid.IntRange(0, 1).Draw(t, "from"); i < len(words); i++ {
			words[i] = style(words[i])
		}
		spelt := strings.Join(words, rapid.SampledFrom([]string{"_", "-", "", ".", " "}).Draw(t, "separator"))
		switch rapid.IntRange(0, 3).Draw(t, "slip") {
		case 0:
			spelt += "s"
		case 1:
			spelt = strings.TrimRight(spelt[:len(spelt)-1]+strings.Trim(spelt[len(spelt)-1:], "sS"), " ")
		}
		return fmt.Sprintf(rapid.SampledFrom([]string{"%s", "%s", "--%s", "%s[]", " %s "}).Draw(t, "wrapping"), spelt)
	})
}

// No option takes this value, so a request that has it succeeds only if the option was passed over.
const neverValid = "é"

func TestNoSpellingOfAnOptionIsIgnored(t *testing.T) {
	s := apitest.New(t, All(), proofs.Source())
	document := openapi.Describe(s.Env, Operations())
	for _, route := range Operations() {
		op := document.Paths[route.Path].Get
		if route.Method == http.MethodPost {
			op = document.Paths[route.Path].Post
		}
		example, input := openapi.ExampleRequest(op).URL, bind.Of(route.Op.Input)
		send := func(query, members string) int {
			target := example.Path + "?" + example.RawQuery + "&" + query
			if route.Method == http.MethodPost {
				return s.Post(target, strings.Replace(route.Op.Example, "{", "{"+members, 1)).Code
			}
			return s.Get(target).Code
		}
		require.Equal(t, http.StatusOK, send("utm_source=mail&fbclid=a%zz&ref=b&gclid=c&_=1&v=2&source=x&app_version=3", `"player": {"level": 2}, "client": "a",`), route.Path)
		for _, p := range input.Parameters {
			if p.InPath {
				continue
			}
			rapid.Check(t, func(t *rapid.T) {
				name := spellings(p.Name).Draw(t, "name")
				query, members := url.QueryEscape(name)+"="+url.QueryEscape(neverValid), fmt.Sprintf("%q: %q,", name, neverValid)
				if p.Group != "" && rapid.Bool().Draw(t, "grouped") {
					group := spellings(p.Group).Draw(t, "group")
					query, members = url.QueryEscape(group+"["+name+"]")+"=%C3%A9", fmt.Sprintf("%q: {%q: %q},", group, name, neverValid)
				}
				if input.Body != nil && rapid.Bool().Draw(t, "in the body") {
					query = ""
				} else {
					members = ""
				}
				assert.Equal(t, http.StatusBadRequest, send(query, members), "%s %s %s", route.Path, query, members)
			})
		}
	}
}

func TestNoSpellingOfAnOptionIsIgnoredByAPage(t *testing.T) {
	s := apitest.New(t, All(), proofs.Source())
	cards := []string{"difficulty", "scoring"}
	for _, rule := range solitaire.AllHouseRules() {
		cards = append(cards, rule.Name)
	}
	for page, names := range map[string][]string{
		"/solitaire/daily?utm_source=a": cards, "/deals/yukon/default/0049875TJ66MY?ref=a": cards,
		"/about/fairness?game=yukon&seed=0049875TJ66MY": append(cards, "game", "variant", "seed", "date", "rules_version"),
		"/queens/daily?x":              {"size", "difficulty", "rules_version"},
		"/minesweeper/0049875TJ66MY?x": {"width", "height", "mines", "row", "col", "rules_version"},
	} {
		require.Equal(t, http.StatusOK, s.Get(page).Code, page)
		rapid.Check(t, func(t *rapid.T) {
			name := spellings(rapid.SampledFrom(names).Draw(t, "option")).Draw(t, "name")
			assert.Contains(t, []int{http.StatusBadRequest, http.StatusNotFound}, s.Get(page+"&"+url.QueryEscape(name)+"=%C3%A9").Code, page)
		})
	}
	assert.Contains(t, s.Get("/minesweeper/daily?rulesVersion=1").Body.String(), "may need a guess")
}

func TestALineThatBreaksAHouseRuleNeverWins(t *testing.T) {
	s := apitest.New(t, All(), proofs.Source())
	daily := apitest.Decode[resource.Daily](s.Get("/v1/daily/klondike/turn-3/2026-06-15"))
	solution := apitest.Decode[fairness.Solution](s.Get(daily.Links.Solution))
	require.Greater(t, solution.StockPasses, 3)
	moves, err := json.Marshal(solution.Moves)
	require.NoError(t, err)
	post := func(query, members string) apitest.Answer {
		return s.Post(daily.Links.Replay+"?"+query, `{`+members+`"moves": `+string(moves)+`}`)
	}
	assert.Equal(t, solitaire.Won, apitest.Decode[solitaire.Report](post("utm_source=mail", `"stock_passes": 1,`)).Result)
	for _, query := range []string{"max-passes=1", "maxPasses=1", "max_passes=1&max_passes=01", "scoring=vegas", "a=b&amp;max_passes=1", "house_rules.max_passes=1"} {
		assert.Equal(t, solitaire.Illegal, apitest.Decode[solitaire.Report](post(query, "")).Result, query)
	}
	for _, members := range []string{
		`"houseRules": {"maxPasses": 1},`, `"scoring": "vegas",`, `"options": {"max_passes": 1},`, `"start": {"house_rules": {"max_passes": 1}},`,
	} {
		assert.Equal(t, solitaire.Illegal, apitest.Decode[solitaire.Report](post("", members)).Result, members)
	}
	for _, query := range []string{"max_passes=9&max_passes=1", "max_pases=1", "passes=1", "stock_passes=1", "vegas", "variant=turn-1", "a=b?max_passes=1"} {
		post(query, "").Refusal(api.InvalidRequest)
	}
	for _, members := range []string{`"max_passes": 9, "maxPasses": 1,`, `"passes": 1,`, `"huose_rules": {"max_passes": 1},`, `"variant": "turn-1",`} {
		post("", members).Refusal(api.InvalidRequest)
	}
}
