package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/solitaire"
	"fairdeal/solver"
)

type object = map[string]any

func write(t *testing.T, name, text string) {
	require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
}

// winningLine returns the moves of a line that solve prints.
func winningLine(t *testing.T, deal string) []string {
	words := strings.Fields(succeed(t, "solve --shorten "+deal, ""))
	require.Equal(t, "winnable", words[1])
	return words[2:]
}

func TestEveryResultNamesItsHouseRules(t *testing.T) {
	const deal = " --game yukon --seed-decimal 1 --json"
	for _, line := range []string{
		"solve" + deal, "replay --moves -" + deal, "review --moves -" + deal, "winnable" + deal, "survey --game yukon --count 1 --json",
	} {
		for flags, want := range map[string]object{"": {}, " --foundation-returns=true": {}, " --foundation-returns=false": {"foundation_returns": false}} {
			_, stdout, stderr := run(t, line+flags, "")
			require.NotEmpty(t, stdout, stderr)
			assert.Equal(t, want, objects(t, stdout)[0]["house_rules"], line+flags)
		}
	}
}

func TestTheRefereeKeepsHouseRules(t *testing.T) {
	_, _, stderr := run(t, "replay --ms-deal 1 --free-cells 1 --moves -", "t1-c1 t1-c2")
	assert.Contains(t, stderr, "index 1, t1-c2, is illegal")
	_, stdout, _ := run(t, "replay --max-passes 1 --foundation-returns=false --moves - 0049875TJ66MY"+klondike, strings.Repeat("draw ", 25))
	assert.Equal(t, "illegal after 24 moves (stock passes: 1, foundation return: false, cards home: 0, standard score: 0, Vegas score: -52)\n", stdout)
}

func TestAGameGoesOnFromItsMovesOrItsPosition(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, v := range solitaire.Variants().Dailies() {
		variant := fmt.Sprintf(" --game %s --variant %s ", v.Game(), v.Name())
		deal := variant + objects(t, succeed(t, "daily --date 2026-06-15 --json"+variant, ""))[0]["seed"].(string)
		line := strings.Fields(succeed(t, "solve"+deal, ""))[2:]
		played := strings.Join(line[:len(line)-20], " ")
		rest := strings.Fields(succeed(t, "solve --after -"+deal, played))[2:]
		succeed(t, "replay --moves -"+deal, played+" "+strings.Join(rest, " "))

		_, report, _ := run(t, "replay --json --moves -"+deal, played)
		write(t, "report.json", report)
		assert.Equal(t, rest, strings.Fields(succeed(t, "solve --layout report.json", ""))[2:], v)
		end := objects(t, succeed(t, "replay --json --layout report.json --moves -", strings.Join(rest, " ")))[0]
		assert.NotContains(t, fmt.Sprint(end["scores"]), "standard", v)
	}
}

func TestAnIllegalMoveIsBadInputToSolveAndReview(t *testing.T) {
	for _, line := range []string{"solve --after -", "review --moves -"} {
		status, stdout, stderr := run(t, line+" --ms-deal 1", "t1-c1 t2-c1")
		assert.Equal(t, 2, status)
		assert.Empty(t, stdout)
		assert.Contains(t, stderr, "standard input: the move at index 1, t2-c1, is illegal: cell 1 already holds")
	}
}

func TestReviewNamesTheMoveThatLost(t *testing.T) {
	const deal = " --game tripeaks --seed-decimal 1 --moves -"
	draws := strings.Repeat("draw ", 23)
	review := objects(t, succeed(t, "review --json"+deal, draws))[0]
	last := int(review["last_winnable"].(float64))
	assert.Equal(t, "unwinnable", review["verdict"])
	assert.Equal(t, object{"index": float64(last), "move": "draw", "certain": true}, review["losing_move"])
	assert.Contains(t, succeed(t, "solve --after - --game tripeaks --seed-decimal 1", draws[:5*(last+1)]), "unwinnable")

	sentence, win, _ := strings.Cut(succeed(t, "review --effort 2"+deal, draws), "\n")
	assert.Regexp(t, fmt.Sprintf(`^Move %d, a draw from the stock, lost the game\. Instead: the \w+ of \w+ onto the \w+ of \w+, which wins in \d+ moves:$`, last+1), sentence)
	succeed(t, "replay"+deal, draws[:5*last]+win)
}

func TestReviewsOtherAnswers(t *testing.T) {
	line := winningLine(t, "--ms-deal 1")
	assert.Equal(t, "The game is won.\n", succeed(t, "review --ms-deal 1 --moves -", strings.Join(line, " ")))
	assert.Regexp(t, `^The game can still be won\. Next: the king of \w+ to its foundation, which wins in 1 move:\n`+line[len(line)-1]+"\n$",
		succeed(t, "review --ms-deal 1 --moves -", strings.Join(line[:len(line)-1], " ")))
	assert.Contains(t, succeed(t, "review --ms-deal 11982 --moves - --notation standard", "1a"), "could not be won from the start")
	assert.Contains(t, succeed(t, "review --ms-deal 11982 --moves - --state-budget 1", ""), "no loss was proven")

	for verdict, want := range map[solver.Verdict]string{solver.Unwinnable: "or a later one lost", solver.Inconclusive: "may have lost"} {
		move := solitaire.Single(solitaire.Tableau(0), solitaire.Cell(0))
		uncertain := solver.Review{Verdict: verdict, LastWinnable: new(0), Moves: []solitaire.Move{move}, LosingMove: &solver.LosingMove{Move: move}}
		assert.Contains(t, tellReview(solitaire.MicrosoftDeal(1).Opening(), nil, uncertain), "Move 1, the 6 of spades to a free cell, "+want)
	}
}

func TestAnInconclusiveSaysWhichLimitEndedIt(t *testing.T) {
	for flag, limit := range map[string]string{"--state-budget": "states", "--move-budget": "moves", "--timeout": "time"} {
		value := map[bool]string{true: " 1ns", false: " 5"}[limit == "time"]
		_, stdout, stderr := run(t, "solve --ms-deal 11982 --json "+flag+value, "")
		assert.Equal(t, limit, objects(t, stdout)[0]["limit"])
		assert.Contains(t, stderr, "raise "+flag)
	}
}

func TestEffortImpliesShortening(t *testing.T) {
	const deal = " --ms-deal 617"
	assert.Equal(t, succeed(t, "solve --shorten"+deal, ""), succeed(t, "solve --effort 1"+deal, ""))
	assert.Less(t, len(winningLine(t, deal)), len(strings.Fields(succeed(t, "solve"+deal, "")))-2)
	assert.Equal(t, true, objects(t, succeed(t, "solve --after - --json"+deal, strings.Join(winningLine(t, deal), " ")))[0]["shortest"])
}

func TestTheTimeLimitCoversShortening(t *testing.T) {
	_, stdout, stderr := run(t, "solve --ms-deal 1 --effort 1000 --timeout 1ns --json", "")
	result := objects(t, stdout)[0]
	assert.Equal(t, []any{"winnable", true}, []any{result["verdict"], result["timed_out"]})
	assert.Contains(t, stderr, "The clock stopped the shortening of 1 line")
}

func TestSurvey(t *testing.T) {
	t.Chdir(t.TempDir())
	const survey = "survey --game pyramid --count 40 --state-budget 100"
	result := objects(t, succeed(t, survey+" --json --undecided codes.txt", ""))[0]
	assert.Regexp(t, fmt.Sprintf(`^pyramid-default: %.2f%% winnable \(95%% interval [\d.]+%% to [\d.]+%%\)\n%v winnable, %v unwinnable, %v inconclusive\n$`,
		100*result["share"].(float64), result["winnable"], result["unwinnable"], result["inconclusive"]), succeed(t, survey, ""))
	codes := read(t, "codes.txt")
	again := succeed(t, "solve --game pyramid --state-budget 100", codes)
	assert.EqualValues(t, result["inconclusive"], strings.Count(again, " inconclusive\n"))
	assert.Equal(t, fmt.Sprint(result["undecided"]), fmt.Sprint(strings.Fields(codes)))
}
