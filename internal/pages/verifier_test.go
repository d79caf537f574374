package pages

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
	"fairdeal/internal/paths"
	"fairdeal/seeds"
)

func newVerifier(t testing.TB) *apitest.Service {
	return apitest.New(t, []api.Route{route(paths.Verifier, verifierView, verifier)}, seeds.Source())
}

func TestTheVerifierClaimsNoAudit(t *testing.T) {
	page := newVerifier(t).Get(paths.Verifier).Body.String()
	assert.NotContains(t, page, "by hand")
	assert.Contains(t, page, "library verify --audit")
}

var checkedAddress = regexp.MustCompile(`data-address="/about/fairness\?([^"]*)"`)

// paste submits the form with Yukon chosen, and returns the query of what is checked, or the page that it leads to.
func paste(s *apitest.Service, text string) (outcome string, status int) {
	answer := s.Get(paths.Verifier + "?game=yukon/default&code=" + url.QueryEscape(text))
	if found := checkedAddress.FindStringSubmatch(answer.Body.String()); found != nil {
		return strings.ReplaceAll(found[1], "&amp;", "&"), answer.Code
	}
	return answer.Header().Get("Location"), answer.Code
}

var pastes = map[string]string{
	"0049875tj66my.":                    "game=yukon&variant=default&seed=0049875TJ66MY",
	"1653FBCV0TKTY":                     "game=klondike&variant=turn-1&seed=1653FBCV0TKTY",
	"https://a.example/s/1653FBCV0TKTY": "game=klondike&variant=turn-1&seed=1653FBCV0TKTY",

	"https://a.example/deals/spider/4-suit/1653FBCV0TKTY":                      "game=spider&variant=4-suit&seed=1653FBCV0TKTY",
	"[it](https://a.example/v1/deals/pyramid/default/0049875TJ66MY/image.svg)": "game=pyramid&variant=default&seed=0049875TJ66MY",
	"/v1/solutions/freecell/default/0049875TJ66MY?free_cells=2":                "game=freecell&variant=default&seed=0049875TJ66MY&free_cells=2",
	"a.example/about/fairness?game=tripeaks&date=2026-07-01":                   "game=tripeaks&variant=default&date=2026-07-01",
	"a.example/about/fairness?game=tripeaks&seed=0049875TJ66MY#ledger":         "game=tripeaks&variant=default&seed=0049875TJ66MY",
	"https://a.example/solitaire/daily":                                        "game=klondike&variant=turn-1&date=2026-10-24",
	"https://a.example/spider-solitaire/daily/2026-07-01#calendar":             "game=spider&variant=1-suit&date=2026-07-01",
	"Won 3/4 days. https://a.example/solitaire/turn-3/daily/2026-07-01":        "game=klondike&variant=turn-3&date=2026-07-01",
	"https://a.example/v1/fairness/daily/spider/2-suit/2026-07-01":             "game=spider&variant=2-suit&date=2026-07-01",
	"/deals/klondike/turn-3/0049875TJ66MY?scoring=vegas":                       "game=klondike&variant=turn-3&seed=0049875TJ66MY&max_passes=3",
	"2RNWR896FXR12": "/queens/daily/2026-06-15",
	"https://a.example/queens/0049875TJ66MY?size=9":          "/queens/0049875TJ66MY?size=9",
	"https://a.example/2048/daily/2026-07-01":                "/2048/daily/2026-07-01",
	"https://a.example/v1/puzzles/minesweeper/0049875TJ66MY": "/minesweeper/0049875TJ66MY?rules_version=1",
	"/pyramid/daily/2026/07/01":                              "game=pyramid&variant=default&date=2026-07-01",
	"https://a.example/deals/freecell/microsoft/617":         "/deals/freecell/microsoft/617",
}

func TestAPasteLeadsToWhatItNames(t *testing.T) {
	s := newVerifier(t)
	for text, want := range pastes {
		outcome, _ := paste(s, text)
		assert.Equal(t, want, outcome, text)
	}
	for _, text := range []string{"", "617", "https://a.example/docs", "/deals/yukon/default/617", "/yukon/daily/2026-06-14", "/yukon/daily/2026-02-30", "/yukon/daily?free_cells=2"} {
		outcome, status := paste(s, text)
		assert.Empty(t, outcome, text)
		assert.Contains(t, []int{http.StatusBadRequest, http.StatusNotFound}, status, text)
	}
}

func FuzzPaste(f *testing.F) {
	for text := range pastes {
		f.Add(text)
	}
	s := newVerifier(f)
	f.Fuzz(func(t *testing.T, text string) {
		s.Log.Reset()
		outcome, status := paste(s, text)
		require.Less(t, status, http.StatusInternalServerError)
		if status == http.StatusFound {
			require.Regexp(t, `^/\w[\w/-]*(\?[^\s/]*)?$`, outcome, "it stays on this site")
		}
	})
}

func TestTheFormsRulesOutliveAChangeOfGame(t *testing.T) {
	s := newVerifier(t)
	const checked = `data-address="/about/fairness?game=klondike&amp;variant=turn-3&amp;seed=6X2JRCNSWVTFG&amp;max_passes=1"`
	for _, pasted := range []string{"6X2JRCNSWVTFG", "/deals/klondike/turn-3/6X2JRCNSWVTFG"} {
		assert.Contains(t, s.Get(paths.Verifier+"?game=klondike/turn-1&max_passes=1&code="+pasted).Body.String(), checked)
	}
	assert.Contains(t, s.Get(paths.Verifier+"?game=freecell/default&free_cells=2&code=6X2JRCNSWVTFG").Body.String(), "cannot be played with 2 cells")
	assert.Contains(t, s.Get(paths.Verifier+"?game=klondike&variant=turn-1&max_passes=1&seed=6X2JRCNSWVTFG").Body.String(), `seed=6X2JRCNSWVTFG&amp;max_passes=1">Check it as`)
	assert.Equal(t, "/deals/freecell/microsoft/617?free_cells=2", s.Get(paths.Verifier+"?game=freecell/default&free_cells=2&code=%23617").Header().Get("Location"))
}
