package puzzles

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
)

func TestADailyBoardPassesIntoTheArchiveAtMidnight(t *testing.T) {
	for _, name := range []string{"queens", "minesweeper", "2048"} {
		s, daily := apitest.New(t, Routes()), "/v1/puzzles/"+name+"/daily"
		before := s.Get(daily).Body.String()
		s.Get(daily + "/2026-10-25").Refusal(api.FutureDate)
		s.Now = s.Now.Add(time.Second)
		assert.Equal(t, before, s.Get(daily+"/2026-10-24").Body.String())
		assert.Equal(t, "2026-10-25", apitest.Decode[boards.Origin](s.Get(daily)).Date)
	}
}

func TestARememberedBoardIsNotServedForOtherOptions(t *testing.T) {
	s := apitest.New(t, Routes())
	for _, test := range []struct {
		query string
		size  int
	}{{"?size=5", 5}, {"", 7}, {"?size=6", 6}, {"", 7}} {
		assert.Equal(t, test.size, apitest.Decode[boards.QueensBoard](s.Get("/v1/puzzles/queens/daily"+test.query)).Size)
	}
}

// assertJudged posts a win to a board's link, and then by its seed alone.
func assertJudged(t *testing.T, s *apitest.Service, origin boards.Origin, body, won string) {
	link := origin.Links.Check + origin.Links.Replay
	assert.Contains(t, s.Post(link, body).Body.String(), fmt.Sprintf(`{"rules_version":%d,%s`, origin.RulesVersion, won), link)
	if bySeed, _, _ := strings.Cut(link, "?"); origin.RulesVersion == puzzle.NoGuess {
		assert.Contains(t, s.Post(bySeed, body).Refusal(api.InvalidRequest), "rules version 2", link)
		assert.NotContains(t, s.Post(bySeed+"?rules_version=1", body).Body.String(), "rules version 2", link)
	}
}

func TestPlayIsJudgedOnTheBoardThatWasGiven(t *testing.T) {
	s := apitest.New(t, Routes())
	for _, query := range []string{"daily", "daily?rules_version=2", "0049875TJ66MY?width=6&height=5&mines=7&row=0&col=1"} {
		field := apitest.Decode[boards.MinesweeperBoard](s.Get("/v1/puzzles/minesweeper/" + query))
		assert.Equal(t, field, apitest.Decode[boards.MinesweeperBoard](s.Get(field.Links.Self)))
		moves := fmt.Sprintf("r%d.%d", field.Row, field.Col)
		for cell := range field.Width * field.Height {
			at := puzzle.Cell{cell / field.Width, cell % field.Width}
			state := apitest.Decode[MinesweeperState](s.Post(field.Links.Replay, `{"moves": "`+moves+`"}`))
			if state.View[at[0]][at[1]] == '#' && !slices.Contains(field.MineCells, at) {
				moves += fmt.Sprintf(" r%d.%d", at[0], at[1])
			}
		}
		assertJudged(t, s, field.Origin, `{"moves": "`+moves+`"}`, `"result":"won"`)
	}
	for _, query := range []string{"daily?size=6", "daily?rules_version=2", "daily/2026-07-01?rules_version=2&size=7&difficulty=hard"} {
		board := apitest.Decode[boards.QueensBoard](s.Get("/v1/puzzles/queens/" + query))
		assert.Equal(t, board, apitest.Decode[boards.QueensBoard](s.Get(board.Links.Self)))
		analysis, err := board.Regions.Analyse(nil)
		require.NoError(t, err)
		body, err := json.Marshal(QueensBody{Queens: analysis.Queens})
		require.NoError(t, err)
		assertJudged(t, s, board.Origin, string(body), `"solved":true`)
	}
}
