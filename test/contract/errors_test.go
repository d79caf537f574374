package contract

import (
	"io/fs"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/library"
	"fairdeal/seeds"
)

func TestErrorsNameTheirCause(t *testing.T) {
	tomorrow := today(t).AddDate(0, 0, 1)
	const replay, queens = "POST " + deal + "/replay", "POST /v1/puzzles/queens/" + code + "/check"
	for _, test := range []struct {
		request, body string
		status        int
		code, says    string
	}{
		{"GET /v1/deals/klondike/turn-1/12345", "", 400, "invalid_seed", "a plain number is not a code"},
		{"GET /v1/deals/klondike/turn-1/8000000000000", "", 400, "invalid_seed", "7ZZZZZZZZZZZZ"},
		{"GET /v1/puzzles/2048/ZZZZZZZZZZZZZ", "", 400, "invalid_seed", "range"},
		{"GET /v1/solutions/yukon/default/004987UTJ66MY", "", 400, "invalid_seed", "'U'"},
		{"GET /v1/daily/yukon/default/2026-02-30", "", 400, "invalid_date", "YYYY-MM-DD"},
		{"GET /v1/puzzles/queens/daily/tomorrow", "", 400, "invalid_date", "YYYY-MM-DD"},
		{"GET /v1/calendar/yukon/default/2026-13", "", 400, "invalid_date", "YYYY-MM"},
		{"GET " + deal + "?rules_version=2", "", 400, "invalid_request", "rules_version 2"},
		{"GET /v1/deals/freecell/microsoft/8589934592", "", 400, "invalid_request", "8589934591"},
		{"GET /v1/random/yukon/default?count=101", "", 400, "invalid_request", "at most 100"},
		{"GET /v1/random/yukon/default?count=many", "", 400, "invalid_request", "whole number"},
		{"GET /v1/random/yukon/default?solvable_only=perhaps", "", 400, "invalid_request", "true or false"},
		{"GET /v1/daily/yukon/default?difficulty=brutal", "", 400, "invalid_request", "easy, medium, hard, expert, master, any"},
		{"GET /v1/calendar/pyramid/default/2026-06?max_passes=100", "", 400, "invalid_request", "from 1 to 99"},
		{"GET /v1/random/yukon/default?free_cells=2", "", 400, "invalid_request", "has no cells"},
		{"GET /v1/daily?max_passes=3", "", 400, "invalid_request", "belong to one game"},
		{"GET /v1/dice/a?count=10001", "", 400, "invalid_request", "10000"},
		{"GET /v1/dice/a?from=1000000&count=2", "", 400, "invalid_request", "1000000"},
		{"GET /v1/dice/" + strings.Repeat("a", 201), "", 400, "invalid_request", "200"},
		{"GET /v1/dice/caf%C3%A9", "", 400, "invalid_request", "é"},
		{"POST /v1/dice/a/check", `{"rolls": [[7, 1]]}`, 400, "invalid_request", "1 to 6"},
		{"GET /v1/puzzles/queens/daily?size=11", "", 400, "invalid_request", "5 to 10"},
		{"GET /v1/puzzles/minesweeper/" + code + "?mines=73", "", 400, "invalid_request", "72"},
		{"GET /v1/puzzles/queens/daily?size=13&rules_version=2", "", 400, "invalid_request", "5 to 12"},
		{"GET /v1/puzzles/queens/daily?difficulty=easy", "", 400, "invalid_request", "rules_version=2"},
		{"GET /v1/puzzles/queens/daily?difficulty=evil&rules_version=2", "", 400, "invalid_request", "easy, medium or hard"},
		{"GET /v1/puzzles/queens/" + code + "?rules_version=3", "", 400, "invalid_request", "1 or 2"},
		{"GET /v1/puzzles/2048/daily?rules_version=2", "", 400, "invalid_request", "rules_version 2"},
		{"POST /v1/puzzles/2048/" + code + "/replay", `{"moves": [], "rules_version": 2}`, 400, "invalid_request", "rules_version 2"},
		{"GET /v1/puzzles/minesweeper/daily?rules_version=2&mines=21", "", 400, "invalid_request", "4 to 20"},
		{"GET /v1/puzzles/minesweeper/daily?row=0", "", 400, "invalid_request", "centre"},
		{queens, `{"queens": [[1]]}`, 400, "invalid_request", "as in {"},
		{queens, `{"queens": [[null, 5]]}`, 400, "invalid_request", "queens is not as"},
		{queens, `{"queens": [` + strings.Repeat("[0,0],", 100) + `[0,0]]}`, 400, "invalid_request", "queens has more than 100"},
		{queens + "?size=9", `{"size": 7, "queens": []}`, 400, "invalid_request", "give it once"},
		{queens, `{"size":5,"regions":[[0,0,0,0,0],[1,1,1,1,1],[2,2,2,2,2],[3,3,3,3,3],[4,4,4,4,4]],"queens":[[0,0],[1,2],[2,4],[3,1],[4,3]]}`,
			400, "invalid_request", "regions differs"},
		{"POST /v1/puzzles/minesweeper/" + code + "/replay", `{"mine_cells": [[0, 0]], "moves": []}`, 400, "invalid_request", "mine_cells differs"},
		{"POST /v1/puzzles/2048/" + code + "/replay", `{"board": [[2,2,2,2],[0,0,0,0],[0,0,0,0],[0,0,0,0]], "moves": []}`,
			400, "invalid_request", "board differs"},
		{"POST /v1/dice/a/check", `{"rolls": [[1, null]]}`, 400, "invalid_request", "rolls is not as"},
		{"GET /v1/dice", "", 400, "invalid_request", "the phrase is empty"},
		{"GET /v1/dice?phrase=100%", "", 400, "invalid_request", "%25"},
		{replay, `{"moves": [], "layout": {"tableau": [{"cards": ["AS"]}]}}`, 400, "invalid_request", "layout differs"},
		{replay, `{"moves": [], "position": {"game": "klondike", "stock_passes": 2}}`, 400, "invalid_request", "position differs"},
		{replay, `{"moves": [], "rules_version": 2}`, 400, "invalid_request", "rules_version 2"},
		{replay + "?max_passes=0", `{"moves": []}`, 400, "invalid_request", "from 1 to 99"},
		{replay + "?free_cells=2", `{"moves": []}`, 400, "invalid_request", "has no cells: leave it out"},
		{replay + "?foundation_returns=never", `{"moves": []}`, 400, "invalid_request", "true or false"},
		{replay + "?max_passes=1", `{"moves": [], "max_passes": 3}`, 400, "invalid_request", "give it once"},
		{replay + "?max_passes=1", `{"moves": [], "house_rules": {"max_passes": 3}}`, 400, "invalid_request", "give it once"},
		{replay, `{"moves": [], "house_rules": {"passes": 3}}`, 400, "invalid_request", "use max_passes, foundation_returns, free_cells"},
		{queens, `{"size": "big", "queens": []}`, 400, "invalid_request", "whole number"},
		{"POST /v1/puzzles/2048/" + code + "/replay", `{"moves": "left sideways"}`, 400, "invalid_request", "index 1"},
		{replay, "", 400, "invalid_request", "empty"},
		{replay, "draw draw", 400, "invalid_request", "not JSON"},
		{replay, "{}", 400, "invalid_request", `no moves: send an object, as in {"moves"`},
		{replay, "[]", 400, "invalid_request", "an object"},
		{replay, `{"moves": [1]}`, 400, "invalid_request", "list of strings"},
		{replay, `{"moves": ["draw", "banana"]}`, 400, "invalid_request", "index 1"},
		{replay, `{"moves": "` + strings.Repeat("draw ", 50_001) + `"}`, 400, "invalid_request", "50000"},
		{replay, strings.Repeat(" ", 1<<20+1), 413, "too_large", "1 MiB"},
		{"GET /v1/daily/yukon/default/2026-06-14", "", 404, "before_ship", "Daily challenges begin on 2026-06-15"},
		{"GET /v1/calendar/yukon/default/2026-05", "", 404, "before_ship", "2026-06-15"},
		{"GET /v1/daily/yukon/default/" + tomorrow.Format(time.DateOnly), "", 404, "future_date", "UTC"},
		{"GET /v1/puzzles/2048/daily/9999-01-01", "", 404, "future_date", "UTC"},
		{"GET /v1/calendar/yukon/default/9999-01", "", 404, "future_date", "UTC"},
		{"GET /v1/daily/poker/default", "", 404, "unknown_game", "klondike"},
		{"GET /v1/daily/spider/3-suit", "", 404, "unknown_variant", "4-suit"},
		{"GET /v1/daily/klondike/double", "", 404, "no_library_for_variant", "Double Klondike"},
		{"GET /v1/random/klondike/double?solvable_only=true", "", 404, "no_library_for_variant", "Double Klondike"},
		{"GET /v1/solutions/klondike/turn-1/" + code, "", 404, "no_solution", "no library"},
		{"GET /v1/libraries/yukon/default/99", "", 404, "not_found", "/v1/games"},
		{"GET /v1/fairness/freecell/microsoft/617", "", 404, "not_found", "no ledger"},
		{"GET /v1/dice/a%2Fb", "", 404, "not_found", "/docs"},
		{"GET /v1/puzzles/chess/daily", "", 404, "not_found", "/docs"},
		{"GET /nowhere", "", 404, "not_found", "/docs"},
		{"DELETE /v1/daily", "", 405, "method_not_allowed", "GET"},
		{"GET " + deal + "/replay", "", 405, "method_not_allowed", "POST"},
	} {
		method, path, _ := strings.Cut(test.request, " ")
		a := call(t, method, *baseURL, path, test.body)
		assert.Equal(t, test.status, a.status, test.request)
		assert.Equal(t, "application/problem+json", a.header.Get("Content-Type"), test.request)
		assert.Equal(t, test.code, a.at("code"), test.request)
		assert.Contains(t, a.at("detail"), test.says, test.request)
		if test.code == "future_date" || test.code == "no_solution" {
			assertUntilMidnight(t, a)
		} else if test.status == http.StatusMethodNotAllowed {
			assert.Contains(t, a.header.Get("Allow"), test.says)
		}
	}
}

// No request can make a sound service fail, so these answers come from one that is started broken.
func TestFaultsStayInside(t *testing.T) {
	broken := fstest.MapFS{}
	for _, name := range []string{library.ManifestFile, "yukon-default.bin", "yukon-default.ratings"} {
		data, err := fs.ReadFile(seeds.Source().Seeds, name)
		require.NoError(t, err)
		broken[name] = &fstest.MapFile{Data: data}
	}
	server := startServer(library.Source{Name: "secret-directory", Seeds: broken})
	defer server.Close()
	solution := call(t, http.MethodGet, server.URL, "/v1/daily/yukon/default/2026-06-15", "").text("links.solution")
	for path, code := range map[string]string{
		"/v1/daily/pyramid/default": "no_library", "/v1/random/pyramid/default?solvable_only=true": "no_library", solution: "internal",
	} {
		a := call(t, http.MethodGet, server.URL, path, "")
		assert.Equal(t, code, a.at("code"))
		assert.NotContains(t, string(a.body), "secret-directory")
	}
}
