package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func now() time.Time { return time.Date(2026, 10, 10, 12, 0, 0, 0, time.UTC) }

func run(t *testing.T, line, stdin string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	status = Run(t.Context(), strings.Fields(line), World{strings.NewReader(stdin), &out, &errs, now})
	return status, out.String(), errs.String()
}

func succeed(t *testing.T, line, stdin string) string {
	t.Helper()
	status, stdout, stderr := run(t, line, stdin)
	require.Zero(t, status, "%s: %s", line, stderr)
	return stdout
}

func objects(t *testing.T, lines string) (all []map[string]any) {
	for line := range strings.Lines(lines) {
		var object map[string]any
		require.NoError(t, json.Unmarshal([]byte(line), &object))
		all = append(all, object)
	}
	return all
}

const klondike = " --game klondike --variant turn-1 "

func TestBadUsageExitsWith2AndNamesTheFix(t *testing.T) {
	for line, says := range map[string]string{
		"shuffle":                                       "unknown command",
		"deal --colour":                                 "fairdeal deal --help",
		"deal 0049875TJ66MY":                            "add --game",
		"deal --game spider 0049875TJ66MY":              "1-suit, 2-suit, 4-suit",
		"deal --game poker 0049875TJ66MY":               "klondike",
		"deal --game yukon 12345":                       "--seed-decimal",
		"deal --game yukon":                             "no deal is named",
		"deal --game yukon --seed-decimal -1":           "9223372036854775807",
		"deal --game yukon --ms-deal 1":                 "for FreeCell",
		"deal --ms-deal 5-1":                            "backwards",
		"deal --ms-deal 1-2 --format svg":               "one picture",
		"deal --ms-deal 1 --seed-decimal 1":             "none of the others",
		"deal --ms-deal 1 --format pdf":                 "text, json, svg, fc-solve",
		"solve --ms-deal 1 --timeout soon":              "500ms",
		"solve --ms-deal 1 --jobs 0":                    "from 1",
		"solve --ms-deal 1 --max-passes 3":              "has no stock",
		"solve --ms-deal 1 --free-cells 9":              "from 0 to 8",
		"solve --ms-deal 1 --effort 0":                  "from 1",
		"solve --ms-deal 1-2 --after -":                 "name one deal",
		"winnable --game pyramid --max-passes 100":      "from 1 to 99",
		"survey --game yukon --free-cells 2":            "has no cells",
		"replay --ms-deal 1":                            "moves",
		"replay --game yukon --moves -":                 "standard input holds the moves",
		"daily --date 2026-06-14":                       "Daily challenges begin on 2026-06-15",
		"daily --date 2026-10-11":                       "not out yet",
		"daily --date 06/07/2026":                       "YYYY-MM-DD",
		"daily --game klondike --variant double":        "no daily",
		"precompute --game yukon --timeout 10001":       "within 10s",
		"precompute --game yukon --shard 3/3":           "from 0 to N-1",
		"library":                                       "list, verify, merge, rate, add",
		"dice café":                                     "é",
		"dice a --count 10001":                          "10000",
		"puzzle chess":                                  "unknown command",
		"puzzle queens --difficulty easy":               "--rules-version 2",
		"puzzle queens --board - --size 5":              "none of the others",
		"puzzle queens --board - 0049875TJ66MY":         "give one",
		"puzzle queens --board -":                       "standard input: it has no board",
		"puzzle 2048 --rules-version 2":                 "give 1",
		"puzzle minesweeper --mines 73":                 "72",
		"puzzle queens 0049875TJ66MY --date 2026-06-15": "give one",
		"serve --now tomorrow":                          "2026-12-31T23:59:50Z",
		"serve --public-url example.com":                "https://",
		"serve --addr 3000":                             "127.0.0.1:3000",
	} {
		status, stdout, stderr := run(t, line, "")
		assert.Equal(t, 2, status, line)
		assert.Empty(t, stdout, line)
		assert.Contains(t, stderr, says, line)
	}
}

func commands() []*cobra.Command {
	all := []*cobra.Command{newRoot(&World{})}
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].Commands()...)
	}
	return all
}

func TestNumbersAreDecimalAndPathsAreNotEmpty(t *testing.T) {
	kinds := map[string]int{}
	for _, cmd := range commands() {
		for _, parts := range regexp.MustCompile(`--([a-z-]+) (N|u?int\d*|file|directory)\b`).FindAllStringSubmatch(cmd.Flags().FlagUsages(), -1) {
			flag := cmd.Flags().Lookup(parts[1])
			if kinds[parts[2]]++; parts[2] == "file" || parts[2] == "directory" {
				assert.Error(t, flag.Value.Set(""), "%s %s", cmd.Name(), parts[0])
			} else {
				assert.NoError(t, flag.Value.Set("09"), "%s %s", cmd.Name(), parts[0]) // 9 is no octal digit
			}
		}
	}
	assert.Len(t, kinds, 3)
	assert.Equal(t, succeed(t, "puzzle queens --size 10", ""), succeed(t, "puzzle queens --size 010", ""))
	assert.Equal(t, succeed(t, "dice a --from 10 --count 10", ""), succeed(t, "dice a --from 010 --count 010", ""))
}

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, cmd := range commands() {
		path := cmd.CommandPath()
		assert.Regexp(t, "Examples:\n.*"+path, succeed(t, strings.TrimPrefix(path, "fairdeal")+" --help", ""))
	}
	assert.Contains(t, succeed(t, "--version", ""), "fairdeal version ")
	assert.Contains(t, succeed(t, "__complete deal --game spider --variant 4", ""), "4-suit")
}

func TestSolveAndReplayAgreeOnEveryVariant(t *testing.T) {
	for _, d := range objects(t, succeed(t, "library list --json", "")) {
		variant := " --game " + d["game"].(string) + " --variant " + d["variant"].(string) + " "
		daily := succeed(t, "daily --date 2026-06-15 --json"+variant, "")
		code := objects(t, daily)[0]["seed"].(string)
		assert.Contains(t, succeed(t, "replay --moves - --show"+variant+code, succeed(t, "solve --layout -", daily)), "\nwon after")
		assert.Equal(t, "won", objects(t, succeed(t, "replay --moves - --json"+variant+code, succeed(t, "solve --json"+variant, code)))[0]["result"])
	}
}

func TestSolveKeepsTheInputsOrderAndAnswersAlikeOnAnyJobs(t *testing.T) {
	one := succeed(t, "solve --ms-deal 11970-11990 --jobs 1", "")
	assert.Equal(t, one, succeed(t, "solve --ms-deal 11970-11990 --jobs 4", ""))
	assert.Equal(t, "11982 unwinnable", strings.Split(one, "\n")[12])
	for _, budget := range []string{"--state-budget 5", "--move-budget 5"} {
		line := objects(t, succeed(t, "solve --ms-deal 1 --json "+budget, ""))[0]
		assert.Equal(t, []any{1.0, "inconclusive", []any{}}, []any{line["ms_deal"], line["verdict"], line["moves"]})
	}

	status, stdout, stderr := run(t, "solve --game tripeaks", "0000000000001\nbanana\n")
	assert.Equal(t, 2, status)
	assert.Regexp(t, "^0000000000001 winnable .*\n$", stdout)
	assert.Contains(t, stderr, "line 2")
}

func TestALineThatDoesNotWinIsAFailedCheck(t *testing.T) {
	status, stdout, stderr := run(t, "replay --ms-deal 1 --moves - --notation standard --json", "1a 2a")
	assert.Equal(t, 1, status)
	assert.Equal(t, "illegal", objects(t, stdout)[0]["result"])
	assert.Contains(t, stderr, "cell 1 already holds the 6 of spades")
}

func TestDealFormats(t *testing.T) {
	board := succeed(t, "deal --ms-deal 1 --format fc-solve", "")
	assert.True(t, strings.HasPrefix(board, "JD KD 2S 4C 3S 6D 6S\n"))
	assert.Equal(t, objects(t, succeed(t, "deal --ms-deal 1 --json", ""))[0]["layout"], objects(t, succeed(t, "deal --layout - --json", board))[0]["layout"])
	assert.Contains(t, succeed(t, "deal --seed-decimal 4829301847562910"+klondike, ""), "0049875TJ66MY (winnable: unknown)\nt1      4D\nt2      [7C] 4H\n")
	assert.True(t, strings.HasPrefix(succeed(t, "deal --format svg 0049875TJ66MY"+klondike, ""), "<svg "))
}

func TestWinnableWalksOnAndWraps(t *testing.T) {
	verdicts := succeed(t, "solve --game pyramid 7ZZZZZZZZZZZZ 0000000000000 0000000000001 0000000000002 0000000000003", "")
	require.Contains(t, verdicts, " winnable")
	first := verdicts[strings.Index(verdicts, " winnable")-13:][:13]
	assert.Equal(t, first+" winnable\n", succeed(t, "winnable --game pyramid --proven 7ZZZZZZZZZZZZ", ""))
}

func TestDiceAndPuzzles(t *testing.T) {
	assert.Contains(t, succeed(t, "dice Apple River Sunset --count 1", ""), "1 6  3380190660 3613937201")
	for phrase, noted := range map[string]bool{"apple river sunset": false, "apple, river, sunset": true} {
		_, _, notes := run(t, "dice "+phrase, "")
		assert.Equal(t, noted, strings.Contains(notes, "not three words of the list"), phrase)
	}
	assert.Len(t, objects(t, succeed(t, "dice --json", ""))[0]["rolls"], 100)
	assert.Regexp(t, `^queens: \w{13} \(daily 118, 2026-10-10 UTC\)\n([A-E]( [A-E]){4}\n){5}$`, succeed(t, "puzzle queens --size 5", ""))
	assert.Equal(t, 10, strings.Count(succeed(t, "puzzle minesweeper --seed-decimal 1 --row 0", ""), "*"))
	assert.Equal(t, "2026-06-15", objects(t, succeed(t, "puzzle 2048 --date 2026-06-15 --json", ""))[0]["date"])
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestOutputThatIsLostIsAFailure(t *testing.T) {
	assert.Equal(t, 1, Run(t.Context(), []string{"daily"}, World{nil, fullDisk{}, io.Discard, now}))
}
