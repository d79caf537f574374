package puzzles

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	queensBoardCall = `{"call":"board","puzzle":"queens","seed":"0049875TJ66MY"`
	fieldCall       = `{"call":"board","puzzle":"minesweeper","seed":"0049875TJ66MY"`
	queensHintCall  = `{"call":"hint","puzzle":"queens","regions":[[0,0,1,1,1],[0,0,1,1,1],[2,3,1,1,4],[2,3,2,4,4],[2,2,2,4,4]]`
	fieldHintCall   = `{"call":"hint","puzzle":"minesweeper","width":5,"height":4,"row":0,"col":0`
)

var refusals = map[string]string{
	`{"call":"board"`:                    "not JSON",
	`{"call":"solve","puzzle":"queens"}`: "request.call: it must be board or hint",
	`{"call":"board","puzzle":"2048"}`:   "request.puzzle: it must be queens or minesweeper",
	`{"call":"board","puzzle":"queens"}`: "request.seed: it must be a string",

	queensBoardCall + `,"mines":3}`:           `request: it has no "mines": use size, difficulty`,
	queensBoardCall + `,"size":"8"}`:          "request.size: it must be a whole number",
	queensBoardCall + `,"size":11}`:           "choose from 5 to 10",
	queensBoardCall + `,"difficulty":"hard"}`: "needs rules version 2",
	fieldCall + `,"rules_version":3}`:         "give 1 or 2",
	fieldCall + `,"width":101}`:               "from 1 to 100",

	`{"call":"hint","puzzle":"queens"}`:                         "the board has 0 rows",
	`{"call":"hint","puzzle":"queens","regions":[[0,0],[1,1]]}`: "exactly one solution",
	queensHintCall + `,"queens":[[1]]}`:                         "request.queens[0]: it must be a row and a column",
	queensHintCall + `,"ruled_out":[[5,0]]}`:                    "off the board",
	fieldHintCall + `,"mine_cells":[[4,0]]}`:                    "no mine can be at [4 0]",
	fieldHintCall + `,"mine_cells":[[0,0]]}`:                    "no mine can be at [0 0]",
	fieldHintCall + `,"mine_cells":[[3,3],[3,3]]}`:              "no mine can be at [3 3]",
	fieldHintCall + `,"moves":["left"]}`:                        `request.moves[0]: "left" is not a move`,
	fieldHintCall + `,"moves":["r3.3"]}`:                        "the move at index 0, r3.3, is illegal",
}

func TestARefusalNamesItsCause(t *testing.T) {
	for request, cause := range refusals {
		var answer map[string]string
		require.NoError(t, json.Unmarshal(Call([]byte(request)), &answer), request)
		assert.Contains(t, answer["error"], cause, request)
	}
}

func TestAFinishedGameHasNoStep(t *testing.T) {
	assert.JSONEq(t, `{"step":null}`, string(Call([]byte(fieldHintCall+`,"moves":["r0.0"]}`))))
}

func FuzzCall(f *testing.F) {
	for request := range refusals {
		f.Add(request)
	}
	f.Add(queensHintCall + `,"queens":[[0,0]],"ruled_out":[[4,4]]}`)
	f.Add(fieldHintCall + `,"mine_cells":[[2,2],[3,4]],"moves":["r0.0","f2.2","c1.1"]}`)
	f.Fuzz(func(t *testing.T, request string) {
		answer := Call([]byte(request))
		require.True(t, json.Valid(answer), "%s", answer)
	})
}
