package service

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
	"fairdeal/internal/dice"
	"fairdeal/internal/movelist"
	"fairdeal/internal/resource"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

// This file lists requests that may be a route's costliest. Their statuses tell which are legal.

// A request is as it comes over the wire, so that its parsing is timed too.
type request struct{ head, body string }

func newRequest(method, target, body string) request {
	return request{fmt.Sprintf("%s %s HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n", method, target, len(body)), body}
}

// padded fills the head with headers. A long URL is then weighed against what else could take its room.
func (r request) padded() request {
	head := []byte(r.head)
	for i := 0; len(head) < longestHead; i++ {
		head = fmt.Appendf(head, "%x:\r\n", i)
	}
	return request{string(head), r.body}
}

func (r request) send(s *apitest.Service) (status int) {
	parsed, err := http.ReadRequest(bufio.NewReader(io.MultiReader(strings.NewReader(r.head+"\r\n"), strings.NewReader(r.body))))
	if err != nil {
		panic(err)
	}
	return s.Do(parsed).Code
}

func (r request) String() string { return fmt.Sprintf("%.90q %.50s", r.head, r.body) }

const (
	// slowQueens is the costliest 10 × 10 board among seed_of("bench:" + i), for i below 10,000.
	slowQueens = "3GWR1WDBWC1G8"
	bigField   = "width=100&height=100&mines=9991"
	// These are about the most that CloudFront passes on, and that API Gateway does.
	longestURL, longestHead = 8000, 10_000
)

// queries gives the costly options of the routes whose paths start so, with some past the limits.
var queries = map[string][]string{
	"/v1/random/":              {"count=100", "count=100&solvable_only=true", "count=100&difficulty=master", "count=101"},
	"/v1/calendar/":            {"x", "difficulty=master"},
	"/v1/solutions/":           {"x", "difficulty=any", "max_passes=1"},
	"/v1/dice":                 {"from=990001&count=10000&phrase=a", "from=990002&count=10000&phrase=a"},
	"/v1/puzzles/queens/":      {"size=10", "size=11", "rules_version=2&size=12&difficulty=hard"},
	"/v1/puzzles/minesweeper/": {bigField, "width=100&height=100&mines=0", "width=100&height=100&mines=9992", "rules_version=2&width=100&height=100&mines=2500"},
	"/queens/":                 {"x", "size=12&difficulty=hard", "size=13"},
	"/minesweeper/":            {"width=100&height=100&mines=2500", "rules_version=1&" + bigField},
	"/open":                    {"game=spider/4-suit&code=" + slowQueens, "game=spider/4-suit&code=" + strings.Repeat("0", longestURL)},
	"/about/fairness":          {"game=spider&variant=4-suit&date=2026-06-15", "game=spider&variant=4-suit&seed=" + strings.Repeat("0", longestURL)},
}

// list writes items in turn as a JSON list of some length.
func list(length int, items ...string) string {
	return "[" + strings.Join(slices.Repeat(items, 1+length/len(items))[:length], ",") + "]"
}

// fill makes a body of the greatest size from some members, and as many of a filler before them as fit.
func fill(filler, members string) string {
	return "{" + strings.Repeat(filler+",", (api.MaxBodySize-len(members)-2)/(len(filler)+1)) + members + "}"
}

// bodies returns a POST's longest list, alone and in a body of the greatest size, and ways of spoiling it.
func bodies(path string) []string {
	field, length, items := "moves", movelist.Max, []string{`"draw"`}
	switch {
	case strings.Contains(path, "microsoft"):
		items = append([]string{`"t1-c1"`}, slices.Repeat([]string{`"c1-c2"`, `"c2-c1"`}, length)...)
	case strings.Contains(path, "minesweeper"):
		items = append([]string{`"f0.0"`, `"f0.2"`, `"r50.50"`}, slices.Repeat([]string{`"c50.50"`}, length)...)
	case strings.Contains(path, "2048"):
		items = []string{`"left"`, `"undo"`, `"right"`, `"undo"`}
	case strings.Contains(path, "queens"):
		field, length, items = "queens", 100, nil
		for cell := range length {
			items = append(items, fmt.Sprintf("[%d,%d]", cell/10, cell%10))
		}
	case strings.Contains(path, "dice"):
		field, length, items = "rolls", dice.MaxCount, nil
		ledger, _ := dice.Phrase("a").Ledger(dice.MaxRoll-length+1, length, false)
		for _, roll := range ledger.Rolls {
			items = append(items, fmt.Sprintf("[%d,%d]", roll.Dice[0], roll.Dice[1]))
		}
	}
	member := func(value string) string { return `"` + field + `":` + value }
	longest := list(length, items...)
	flood := func(item string) string { return "{" + member(list((api.MaxBodySize-20)/(len(item)+1), item)) + "}" }
	const unknown = `"":0`
	return []string{
		"{" + member(longest) + "}",
		`{"":` + list((api.MaxBodySize-len(longest)-30)/3, "[]") + "," + member(longest) + "}",
		fill(unknown, member(longest)),
		fill(unknown, member(longest[:strings.LastIndex(longest, ","+items[0][:1])]+`,"x"]`)),
		fill(unknown, member(longest)+`,"layout":{},"regions":[],"mine_cells":[[0,0]],"board":`+list(4, "[2,2,2,2]")),
		fill(unknown, member(longest)+"x"),
		fill(`"rules_version":"x"`, member(longest)),
		flood("0"), flood(`"x"`), flood(`"\u0078"`), flood("[]"), flood("[1,1]"),
		"{" + member(`"`+strings.Repeat("x ", api.MaxBodySize/2-10)+`"`) + "}",
		strings.Repeat("[", api.MaxBodySize),
		strings.Repeat(" ", api.MaxBodySize+1),
	}
}

var wildcard = regexp.MustCompile(`\{\w+\}`)

// paths fills in a route's wildcards: for each variant, and then with each in turn far too long.
func paths(s *apitest.Service, pattern string) (all []string) {
	pattern = strings.TrimSuffix(pattern, "{$}")
	var values *strings.Replacer
	var module string
	if strings.Contains(pattern, "{file}") {
		script := regexp.MustCompile(`coach-\w+\.js`).FindString(s.Get("/v1/coach.js").Body.String())
		module = regexp.MustCompile(`solvers-\w+\.wasm`).FindString(s.Get("/v1/coach/" + script).Body.String())
	}
	for _, v := range solitaire.Variants() {
		code := slowQueens
		if v.HasDaily() && strings.Contains(pattern, "{game}") {
			code = apitest.Decode[resource.Daily](s.Get("/v1/daily/" + v.Game() + "/" + v.Name() + "/2026-06-15")).Seed
		}
		values = strings.NewReplacer("{game}", v.Game(), "{variant}", v.Name(), "{seed}", code, "{number}", "617", "{phrase}", "a",
			"{date}", "2026-07-31", "{month}", "2026-07", "{corpus}", "1", "{name}", "base.css", "{file}", module)
		all = append(all, values.Replace(pattern))
	}
	for _, name := range wildcard.FindAllString(pattern, -1) {
		all = append(all, values.Replace(strings.Replace(pattern, name, strings.Repeat("9", longestURL), 1)))
	}
	return slices.Compact(all)
}

func candidates(s *apitest.Service, route api.Route) iter.Seq[request] {
	options := []string{"x"} // which keeps a reply from being remembered
	for prefix, own := range queries {
		if strings.HasPrefix(route.Path, prefix) {
			options = own
		}
	}
	sent := []string{""}
	if route.Method == http.MethodPost {
		sent = bodies(route.Path)
	}
	return func(yield func(request) bool) {
		for i, path := range paths(s, route.Path) {
			for j, query := range options {
				if len(sent) > 2 && (i > 0 || j > 1) {
					sent = sent[:2] // a body is spoilt in the same ways for every path
				}
				for _, body := range sent {
					if !yield(newRequest(route.Method, path+"?"+query, body).padded()) {
						return
					}
				}
			}
		}
	}
}

func TestEachRouteHasALegalRequestToMeasure(t *testing.T) {
	s := apitest.New(t, All(), proofs.Source())
	for _, route := range All() {
		for first := range candidates(s, route) {
			assert.Less(t, first.send(s), http.StatusBadRequest, first)
			break
		}
	}
}
