package pages

import (
	"html"
	"net/http"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api/apitest"
	"fairdeal/internal/api/puzzles"
)

func attribute(t *testing.T, page, pattern string) string {
	found := regexp.MustCompile(pattern + `="([^"]*)"`).FindStringSubmatch(page)
	require.NotNil(t, found, pattern)
	return html.UnescapeString(found[1])
}

// The names of the progress are stored on players' devices, so they must never change.
func TestAPuzzlesPageHasTheBoardOfTheAPI(t *testing.T) {
	const code = "0049875TJ66MY"
	s := apitest.New(t, append(PuzzlePages(), puzzles.Routes()...))
	for _, test := range []struct{ puzzle, query, apiQuery, progress string }{
		{"queens", "", "", "/7"},
		{"queens", "rules_version=1&size=9", "size=9", "/9"},
		{"queens", "rules_version=2", "rules_version=2", "/8/v2/medium"},
		{"queens", "size=7", "rules_version=2&size=7", "/7/v2/medium"},
		{"queens", "difficulty=HARD&size=12", "rules_version=2&difficulty=hard&size=12", "/12/v2/hard"},
		{"minesweeper", "", "rules_version=2", "/9x9x10/4.4/v2"},
		{"minesweeper", "width=30&height=16&mines=99", "rules_version=2&width=30&height=16&mines=99", "/30x16x99/8.15/v2"},
		{"minesweeper", "rules_version=1&row=0&col=1", "row=0&col=1", "/9x9x10/0.1/v1"},
		{"2048", "", "", ""},
	} {
		path := "/" + test.puzzle + "/" + code
		page := s.Get(path + "?" + test.query).Body.String()
		assert.JSONEq(t, s.Get("/v1/puzzles"+path+"?"+test.apiQuery).Body.String(), attribute(t, page, "data-board"), test)
		assert.Equal(t, path[1:]+test.progress, attribute(t, page, "data-progress"))
		assert.Equal(t, page, s.Get(attribute(t, page, `id="by-code" href`)).Body.String(), "its own link gives the same page")
		assert.Contains(t, page, "noindex")
	}
}

func TestABoardThatCannotBeMadeSaysWhy(t *testing.T) {
	s := apitest.New(t, PuzzlePages())
	for path, cause := range map[string]string{
		"/queens/daily?size=13":         "from 5 to 12",
		"/queens/daily?difficulty=evil": "easy, medium or hard",
		"/queens/12345":                 "13 symbols",
		"/minesweeper/daily?mines=many": "whole number",
		"/minesweeper/daily?mines=70":   "from 4 to 20",
		"/minesweeper/daily?row=0":      "starts at the centre",
		"/2048/daily?rules_version=2":   "give 1",
	} {
		answer := s.Get(path)
		assert.Equal(t, http.StatusBadRequest, answer.Code, path)
		assert.Contains(t, answer.Body.String(), cause, path)
	}
}
