package contract

import (
	"bytes"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var untilMidnight = regexp.MustCompile(`^public, max-age=(\d+), must-revalidate, stale-if-error=0$`)

func assertUntilMidnight(t *testing.T, a answer) {
	t.Helper()
	parts := untilMidnight.FindStringSubmatch(a.header.Get("Cache-Control"))
	require.NotNil(t, parts, a.header.Get("Cache-Control"))
	seconds, _ := strconv.Atoi(parts[1])
	assert.LessOrEqual(t, seconds, 24*60*60)
	assert.Equal(t, today(t).AddDate(0, 0, 1).Format(http.TimeFormat), a.header.Get("Expires"))
}

func TestLifetimes(t *testing.T) {
	month := today(t).Format("2006-01")
	for _, path := range []string{
		"/", "/v1/daily", "/v1/daily/yukon/default", "/v1/games", "/v1/calendar/yukon/default/" + month, "/yukon/daily",
		"/yukon/daily/2026-06-15", "/queens/daily", "/v1/puzzles/2048/daily", pastDaily(t, "yukon/default").text("links.solution"),
	} {
		assertUntilMidnight(t, get(t, path))
	}
	for _, path := range []string{
		deal, "/v1/daily/yukon/default/2026-06-15", "/v1/fairness/yukon/default/" + code, "/v1/libraries/yukon/default/1",
		"/v1/puzzles/queens/" + code, "/v1/dice/a",
	} {
		assert.Equal(t, "public, max-age=86400", get(t, path).header.Get("Cache-Control"), path)
	}
	assert.Equal(t, "no-store", get(t, "/v1/status").header.Get("Cache-Control"))
}

func TestETags(t *testing.T) {
	today(t)
	etag := strings.TrimPrefix(get(t, "/v1/daily").header.Get("ETag"), "W/")
	for _, held := range []string{etag, "W/" + etag, `"other", W/` + etag} {
		a := call(t, http.MethodGet, *baseURL, "/v1/daily", "", "If-None-Match", held)
		assert.Equal(t, http.StatusNotModified, a.status, held)
		assert.Empty(t, a.body)
		assertUntilMidnight(t, a)
	}
	assert.Equal(t, http.StatusOK, call(t, http.MethodGet, *baseURL, "/v1/daily", "", "If-None-Match", `"other"`).status)
}

func TestAFileHasAnETagOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, path := range []string{deal + "/image.png", deal + "/image.svg", "/v1/deals/yukon/default/" + code + "/image.png", "/v1/libraries/yukon/default/1"} {
		etag := get(t, path).header.Get("ETag")
		assert.False(t, seen[etag], path)
		assert.Equal(t, http.StatusNotModified, call(t, http.MethodGet, *baseURL, path, "", "If-None-Match", etag).status, path)
		seen[etag] = true
	}
}

func TestHEADIsGETWithoutTheBody(t *testing.T) {
	for _, path := range []string{deal, deal + "/image.png", "/v1/daily/yukon/default/2026-06-15", "/robots.txt", "/v1/puzzles/2048/" + code} {
		head, whole := succeed(t, http.MethodHead, path, ""), get(t, path)
		assert.Empty(t, head.body)
		assert.Equal(t, whole.header.Get("Content-Type"), head.header.Get("Content-Type"))
		assert.Equal(t, strings.TrimPrefix(whole.header.Get("ETag"), "W/"), strings.TrimPrefix(head.header.Get("ETag"), "W/"))
	}
}

func TestPreflightsSucceed(t *testing.T) {
	for _, path := range []string{deal + "/replay", "/v1/dice", "/v1/daily", "/nowhere"} {
		a := call(t, http.MethodOptions, *baseURL, path, "",
			"Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "content-type,x-game")
		assert.Equal(t, http.StatusNoContent, a.status)
		assert.Contains(t, a.header.Get("Access-Control-Allow-Methods"), "POST")
		assert.Equal(t, "content-type,x-game", a.header.Get("Access-Control-Allow-Headers"))
	}
}

func TestTheDocumentsExamplesFitTheirSchemas(t *testing.T) {
	assert.Equal(t, "3.1.0", get(t, "/openapi.json").at("openapi"))
	assert.NotRegexp(t, `"additionalProperties":false|"enum"`, string(get(t, "/openapi.json").body), "answers must stay open")
	for _, methods := range document.Paths {
		for _, op := range methods {
			if media, isJSON := op.Responses["200"].Content["application/json"]; isJSON {
				example, err := jsonschema.UnmarshalJSON(bytes.NewReader(media.Example))
				require.NoError(t, err, "%s has no example", op.OperationID)
				validate(t, media.Schema.Ref, example)
			}
		}
	}
}

var dailyRoots = []string{
	"/solitaire/daily", "/solitaire/turn-3/daily", "/freecell/daily", "/spider-solitaire/daily", "/spider-solitaire/2-suit/daily",
	"/spider-solitaire/4-suit/daily", "/yukon/daily", "/pyramid/daily", "/tripeaks/daily", "/queens/daily",
	"/minesweeper/daily", "/2048/daily",
}

func TestTheSitemapHoldsTheSixDailyRoots(t *testing.T) {
	var sitemap struct {
		Locations []string `xml:"url>loc"`
	}
	require.NoError(t, xml.Unmarshal(get(t, "/sitemap.xml").body, &sitemap))
	require.Len(t, sitemap.Locations, 6)
	first, err := url.Parse(sitemap.Locations[0])
	require.NoError(t, err)
	origin := first.Scheme + "://" + first.Host
	for i, location := range sitemap.Locations {
		assert.Equal(t, origin+dailyRoots[i], location)
	}
	assert.Contains(t, string(get(t, "/robots.txt").body), "Sitemap: "+origin+"/sitemap.xml")
	page := call(t, http.MethodGet, *baseURL, dailyRoots[0], "", "X-Forwarded-Host", "elsewhere.example.com")
	assert.Contains(t, string(page.body), `<link rel="canonical" href="`+origin+dailyRoots[0]+`">`)
}

func TestTheCoachArrivesWhole(t *testing.T) {
	script := regexp.MustCompile(`coach-\w+\.js`).Find(get(t, "/v1/coach.js").body)
	module := regexp.MustCompile(`solvers-(\w+)\.wasm`).FindSubmatch(get(t, "/v1/coach/"+string(script)).body)
	require.NotNil(t, module)
	// With no such header, Go's client asks for gzip and unpacks it.
	for _, headers := range [][]string{nil, {"Accept-Encoding", "identity"}} {
		if headers != nil && *noCDN {
			t.Skip("unpacked, the module is more than Lambda can send")
		}
		a := call(t, http.MethodGet, *baseURL, "/v1/coach/"+string(module[0]), "", headers...)
		assert.Equal(t, "application/wasm", a.header.Get("Content-Type"))
		assert.Equal(t, string(module[1]), fmt.Sprintf("%.8x", sha256.Sum256(a.body)))
	}
}

func TestPages(t *testing.T) {
	page := func(path string, status int) string {
		a := call(t, http.MethodGet, *baseURL, path, "")
		assert.Equal(t, status, a.status, path)
		assert.Equal(t, "text/html; charset=utf-8", a.header.Get("Content-Type"), path)
		assert.Contains(t, a.header.Get("Content-Security-Policy"), "default-src 'none'; script-src 'self';", path)
		return string(a.body)
	}
	for _, root := range dailyRoots {
		assert.NotContains(t, page(root, 200), "noindex")
		assert.Contains(t, page(root+"/2026-06-15", 200), `<meta name="robots" content="noindex">`)
		assert.Contains(t, page(root+"/2026-06-14", 404), "Daily challenges begin on 2026-06-15")
		assert.Contains(t, page(root+"/9999-01-01", 404), "not out yet")
	}
	for _, path := range []string{"/", "/docs", "/about/fairness", "/about/fairness/dice", "/deals/freecell/microsoft/617"} {
		page(path, 200)
	}
	assert.Contains(t, page("/deals/yukon/default/"+code, 200), "/v1/deals/yukon/default/"+code+`/image.png">`)
	assert.Contains(t, page("/about/fairness?game=yukon&seed=12345", 400), "a plain number is not a code")
	assert.NotContains(t, page("/about/fairness?game=yukon&seed=%22%3E%3Cb%3E", 400), "<b>")
	assert.NotContains(t, page("/deals/%3Cb%3E/default/"+code, 404), "<b>")
	assert.Contains(t, get(t, "/v1/fairdeal.js").header.Get("Content-Type"), "text/javascript")
	assert.Contains(t, get(t, "/assets/base.css").header.Get("Content-Type"), "text/css")
}
