package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const harbour = " --rules ../../games/testdata/harbour.json "

func TestOtherPeoplesNamesForADeal(t *testing.T) {
	const turn3 = " --game klondike --variant turn-3 --json "
	assert.Equal(t, objects(t, succeed(t, "deal"+turn3+"0049875TJ66MY", ""))[0]["layout"],
		objects(t, succeed(t, "deal"+turn3+"--layout testdata/klondike-talon.txt", ""))[0]["layout"])
	for _, name := range []string{"ms617", "#617", "ms617-ms617"} {
		assert.Equal(t, succeed(t, "deal --ms-deal 617", ""), succeed(t, "deal --ms-deal "+name, ""))
	}
	_, _, said := run(t, "deal --game freecell 617", "")
	assert.Regexp(t, "--ms-deal 617.*--seed-decimal", said)
	assert.Equal(t, 2, strings.Count(succeed(t, "deal --game yukon", "June's deals\nDeal 79MDDQB06BNA1\n79mddqb06bna1 🎉\n"), "79MDDQB06BNA1"))
}

func TestAGameThatIsLostByItsPassesIsNeverWinnable(t *testing.T) {
	_, report, _ := run(t, "replay --game klondike --variant turn-3 --max-passes 3 1653FBCV0TKTY --moves - --json", strings.Repeat("draw ", 19))
	_, position, _ := strings.Cut(strings.TrimSuffix(strings.TrimSpace(report), "}"), `"position":`)
	require.Contains(t, position, `"house_rules":{"max_passes":3},"stock_passes":3`)
	for _, change := range [][]string{{"", ""}, {`"house_rules":{"max_passes":3}`, `"max_passes":3`}, {"stock_passes", "passes"}} {
		assert.Equal(t, "layout unwinnable\n", succeed(t, "solve --layout -", strings.Replace(position, change[0], change[1], 1)), change)
	}
}

func TestTheRulesInAMoveListHold(t *testing.T) {
	const replay, moves = "replay --ms-deal 1 --moves - --json", `{"moves": "t1-c1 t2-c2", "houseRules": {"free_cells": 1}}`
	_, report, _ := run(t, replay, moves)
	assert.Equal(t, "illegal", objects(t, report)[0]["result"])
	_, report, _ = run(t, replay+" --free-cells 2", moves)
	assert.Equal(t, "incomplete", objects(t, report)[0]["result"])
	status, _, said := run(t, replay+" --free-cells 2 --free-cells 1", moves)
	assert.Equal(t, exitUsage, status)
	assert.Contains(t, said, "two values")
}

func TestALooserRuleKeepsTheDailyAndVegasDoesNot(t *testing.T) {
	daily := func(flags string) map[string]any {
		return objects(t, succeed(t, "daily --json"+klondike+flags, ""))[0]
	}
	assert.Equal(t, daily("")["seed"], daily("--space any")["seed"])
	assert.Equal(t, daily("--max-passes 1"), daily("--scoring vegas"))
	_, _, said := run(t, "daily"+klondike+"--draw 2", "")
	assert.Contains(t, said, "selection is empty")
}

func TestAGameFileStandsWhereAGameDoes(t *testing.T) {
	deal := succeed(t, "deal"+harbour+"--json 0049875TJ66MY", "")
	assert.Equal(t, "harbour", objects(t, deal)[0]["game"])
	assert.Contains(t, succeed(t, "deal"+harbour+"--layout - --free-cells 3", deal), "\ncells   -- -- --\n")
	assert.Contains(t, succeed(t, "deal"+harbour+"--format svg 0049875TJ66MY", ""), "<title>Harbour")
	_, report, _ := run(t, "replay"+harbour+"0049875TJ66MY --moves - --json", "draw t1-c2 t1-c3")
	assert.EqualValues(t, 2, objects(t, report)[0]["moves_played"])

	solvitaires, short := t.TempDir()+"/cells.json", t.TempDir()+"/short.json"
	write(t, short, `{"game": "a", "piles": [5]}`)
	write(t, solvitaires, `{"cells": {"count": 4}, "tableau piles": {"build policy": "red-black"}}`)
	assert.Equal(t, "11982 unwinnable\n", succeed(t, "solve --ms-deal 11982 --rules "+solvitaires, ""))
	for flags, want := range map[string]string{
		"--rules " + short:                "short.json: file: the cards add up to 5",
		"--rules ../../games/spider.json": "--variant with one of 1-suit",
		harbour + "--game yukon":          "none of the others",
	} {
		status, _, said := run(t, "deal 0049875TJ66MY "+flags, "")
		assert.Equal(t, exitUsage, status)
		assert.Contains(t, said, want)
	}
}
