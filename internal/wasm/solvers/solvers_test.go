package solvers

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/wasm"
	"fairdeal/solitaire"
)

var klondike = enginetest.Spell(classic.KlondikeTurn1.Opening(1))

func solveRequest(more string) string { return `{"call":"solve","position":` + klondike + more + `}` }

const walkRequest = `{"call":"winnable","game":"freecell","from":"0049875TJ66MY"`

var refusals = map[string]string{
	``:                                      "not JSON",
	`{"call":"solve"} x`:                    "not JSON",
	`{"call":"solve","state_budget":NaN}`:   "not JSON",
	strings.Repeat("[", 100_000):            "not JSON",
	strings.Repeat(" ", wasm.MaxRequest+1):  "more than 1048576 bytes",
	`[]`:                                    "request.call: it must be a string",
	`{"call":"rate"}`:                       "request.call: it must be solve, hint, review, winnable, advise or judge",
	`{"call":"hint"}`:                       "request.position: it must be an object",
	solveRequest(`,"call":"hint"`):          `request: it has "call" twice`,
	solveRequest(`,"budget":1`):             `request: it has no "budget"`,
	solveRequest(`,"state_budget":0`):       "request.state_budget: it must be a whole number from 1",
	solveRequest(`,"state_budget":1.5`):     "request.state_budget: it must be a whole number from 1",
	solveRequest(`,"brief":1`):              "request.brief: it must be true or false",
	solveRequest(`,"shorten":"no"`):         "request.shorten: it must be true or false",
	solveRequest(`,"moves":"draw"`):         "request.moves: it must be a list",
	solveRequest(`,"moves":["draw","up"]`):  `request.moves[1]: "up" is not a move`,
	solveRequest(`,"moves":["t1-c1"]`):      "the move at index 0, t1-c1, is illegal",
	walkRequest + `,"tries":0}`:             "request.tries: it must be a whole number from 1 to 10000",
	walkRequest + `,"house_rules":{"a":1}}`: `request.house_rules: "a" is no house rule`,

	walkRequest + `,"house_rules":{"max_passes":1}}`:                                       "max_passes is no rule of FreeCell",
	`{"call":"winnable","game":"yukon","from":"12"}`:                                       "request.from: ",
	strings.Replace(solveRequest(""), `"stock":[`, `"stock":["1X",`, 1):                    `request.position.stock[0]: "1X" is not a card`,
	strings.Replace(solveRequest(""), `"foundations":[]`, `"foundations":["AS"]`, 1):       "too often: AS",
	solveRequest(`,"moves":[` + strings.Repeat(`"draw",`, solitaire.MaxMoves) + `"draw"]`): "request.moves: it must be a list of at most 50000",
}

func TestARefusalNamesItsCause(t *testing.T) {
	h := NewHandler()
	for request, cause := range refusals {
		var answer struct{ Error string }
		require.NoError(t, json.Unmarshal(h.Call([]byte(request)), &answer))
		assert.Contains(t, answer.Error, cause, "%.200s", request)
	}
}

func TestOnlyOneShortSearchIsBrief(t *testing.T) {
	h, spider := NewHandler(), enginetest.Spell(classic.Spider4Suit.Opening(1))
	for _, request := range []string{`{"call":"solve","state_budget":20000,"position":` + spider + `}`, walkRequest + "}", "[]"} {
		h.Call([]byte(solveRequest(`,"state_budget":100`)))
		assert.True(t, h.WasBrief())
		h.Call([]byte(request))
		assert.False(t, h.WasBrief(), "%.40s", request)
	}
}

func TestABudgetThatRunsOutIsNamed(t *testing.T) {
	var answer struct{ Verdict, Limit string }
	require.NoError(t, json.Unmarshal(NewHandler().Call([]byte(solveRequest(`,"state_budget":1`))), &answer))
	assert.Equal(t, "inconclusive states", answer.Verdict+" "+answer.Limit)
}

// FuzzRequest also holds the reader of positions against encoding/json, which reads them everywhere else.
func FuzzRequest(f *testing.F) {
	for request := range refusals {
		if len(request) < 2000 {
			f.Add(request)
		}
	}
	for _, v := range solitaire.Variants() {
		p := v.Opening(1)
		for range 12 {
			legal := p.LegalMoves()
			p.Replay(legal[:min(len(legal), 1)])
		}
		f.Add(fmt.Sprintf(`{"call":"review","position":%s,"moves":["draw"]}`, enginetest.Spell(p)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := NewHandler().readRequest([]byte(text))
		if err != nil {
			answer := NewHandler().Call([]byte(text))
			require.True(t, json.Valid(answer), "%s", answer)
		} else if r.position != nil {
			var usual struct{ Position solitaire.Snapshot }
			require.NoError(t, json.Unmarshal([]byte(text), &usual))
			p, err := usual.Position.Position()
			require.NoError(t, err)
			require.Equal(t, p.Snapshot(), r.position.Snapshot())
		}
	})
}
