package pages

import (
	"html"
	"net/http"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api/apitest"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/seeds"
	"fairdeal/solver"
)

// rated has two deals: an easy one that takes three passes, and a hard one that takes four.
var rated = apitest.Corpus{
	Variant: classic.KlondikeTurn3, Number: 2, Count: 2, Cutover: date.FirstDaily + 1,
	Grade: func(i int) library.Grade {
		return library.Grade{Level: []library.Level{library.Easy, library.Hard}[i], Proof: library.Needs{Passes: uint8(3 + i)}}
	},
}

const turn3 = "/solitaire/turn-3/daily"

func cardPages(t *testing.T) func(path string, status int) string {
	s := apitest.New(t, DealPages(), seeds.Source(), rated.Source(t))
	return func(path string, status int) string {
		answer := s.Get(path)
		require.Equal(t, status, answer.Code, path)
		return html.UnescapeString(answer.Body.String())
	}
}

func TestAChoiceHasOneSpellingInEveryLink(t *testing.T) {
	get := cardPages(t)
	for asked, kept := range map[string]string{
		"?difficulty=&max_passes=&foundation_returns=true": "",
		"?max_passes=3&scoring=VEGAS&difficulty=Easy":      "?difficulty=easy&scoring=vegas",
		"?scoring=vegas&max_passes=7":                      "?max_passes=7&scoring=vegas",
		"?difficulty=any&max_passes=4&utm_source=mail":     "?max_passes=4",
		"?difficulty=any":                                  "?difficulty=any",
	} {
		page := get(turn3+asked, http.StatusOK)
		assert.Contains(t, page, `data-series="`+turn3+kept+`"`)
		assert.Contains(t, page, `data-link="`+turn3+"/2026-10-24"+kept+`"`)
		assert.Contains(t, page, `<link rel="canonical" href="`+turn3+kept+`">`)
		links := regexp.MustCompile(`href="`+turn3+`/[\d-]+([^"#]*)`).FindAllStringSubmatch(page, -1)
		require.Len(t, links, 25)
		for _, link := range links {
			assert.Equal(t, kept, link[1])
		}
	}
	assert.Contains(t, get(turn3+"?max_passes=7", http.StatusOK), `<option value="7" selected>7 passes</option>`)
}

func TestAnEmptySelectionOffersWhatIsNot(t *testing.T) {
	get := cardPages(t)
	offers := func(path string) (hrefs []string) {
		for _, match := range regexp.MustCompile(`class="button[^"]*" href="([^"]*)"`).FindAllStringSubmatch(get(path, http.StatusNotFound), -1) {
			hrefs = append(hrefs, match[1])
		}
		return hrefs
	}
	assert.Equal(t, []string{turn3 + "?scoring=vegas", turn3 + "?difficulty=hard", turn3, "/"}, offers(turn3+"?difficulty=hard&scoring=vegas"))
	assert.Equal(t, []string{turn3 + "/2026-07-01", "/"}, offers(turn3+"/2026-07-01?difficulty=master&max_passes=1"))
	assert.Contains(t, get(turn3+"?difficulty=hard&scoring=vegas", http.StatusNotFound), "You chose: Hard, 3 passes, Vegas.")
}

func TestABadChoiceIsRefusedWithAWayOn(t *testing.T) {
	get := cardPages(t)
	for path, fix := range map[string]string{
		turn3 + "?scoring=%3Cb%3E":                      "give vegas, or leave it out",
		turn3 + "?difficulty=simple":                    "give one of easy",
		"/freecell/daily?scoring=vegas":                 "FreeCell has no Vegas scoring",
		"/deals/freecell/microsoft/1?free_cells=9":      "from 0 to 8",
		"/deals/yukon/default/0049875TJ66MY?max_passes": "cannot be",
	} {
		page := get(path, http.StatusBadRequest)
		assert.Contains(t, page, fix)
		assert.Contains(t, page, "the standard")
	}
}

func TestADealIsProvenOnlyWhereItHolds(t *testing.T) {
	get, deal := cardPages(t), "/deals/klondike/turn-3/"
	assert.Contains(t, get(deal+rated.Seed(0).String()+"?scoring=vegas", http.StatusOK), "Proven winnable")
	assert.Contains(t, get(deal+rated.Seed(1).String(), http.StatusOK), "Proven winnable")
	assert.NotContains(t, get(deal+rated.Seed(1).String()+"?scoring=vegas", http.StatusOK), "Proven winnable")
}

func TestTheMicrosoftDealsThatAreCalledLostAreSo(t *testing.T) {
	for _, number := range lostMicrosoftDeals {
		result, err := solver.New().Solve(t.Context(), number.Opening(), solver.Options{})
		require.NoError(t, err)
		assert.Equal(t, solver.Unwinnable, result.Verdict, number)
	}
}

func TestADealIsNotCalledLostUnderALooserRule(t *testing.T) {
	get := cardPages(t)
	assert.Contains(t, get("/deals/freecell/microsoft/11982?free_cells=3", http.StatusOK), "Cannot be won")
	assert.NotContains(t, get("/deals/freecell/microsoft/11982?free_cells=5", http.StatusOK), "Cannot be won")
}

func TestAPageStatesTheRulesInForce(t *testing.T) {
	get := cardPages(t)
	assert.Contains(t, get("/yukon/daily", http.StatusOK), "<li>Only a king may fill an empty pile.</li>")
	assert.Contains(t, get("/yukon/daily?space=any", http.StatusOK), "<li>Any card may fill an empty pile.</li>")
}
