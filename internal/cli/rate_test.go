package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRateAgreesOnEveryWayToNameADeal(t *testing.T) {
	byCode := objects(t, succeed(t, "rate --json"+klondike+"0049875TJ66MY", ""))[0]
	byLayout := objects(t, succeed(t, "rate --json --layout -", succeed(t, "deal --format json"+klondike+"0049875TJ66MY", "")))[0]
	assert.Equal(t, map[string]any{"seed": "0049875TJ66MY", "rating": byLayout["rating"], "difficulty": byLayout["difficulty"]}, byCode)
	assert.Len(t, byLayout, 2)

	lines := succeed(t, "rate --ms-deal 11980-11983 --jobs 1", "")
	assert.Equal(t, lines, succeed(t, "rate --ms-deal 11980-11983 --jobs 3", ""))
	assert.Regexp(t, `(?m)^11982 \d+ master$`, lines)
	board := succeed(t, "rate --layout -", succeed(t, "deal --ms-deal 11982 --format fc-solve", ""))
	assert.Contains(t, lines, strings.Replace(board, "layout", "11982", 1))
}

func TestRateRefusesWhatHasNoRating(t *testing.T) {
	played := succeed(t, "replay --json --moves -"+klondike+"0049875TJ66MY", succeed(t, "solve"+klondike+"0049875TJ66MY", ""))
	for _, c := range []struct{ line, stdin, says string }{
		{"rate --layout -", played, "only an opening has a rating"},
		{"rate --game yukon", "banana\n", "standard input"},
	} {
		status, stdout, stderr := run(t, c.line, c.stdin)
		assert.Equal(t, exitUsage, status, c.line)
		assert.Empty(t, stdout)
		assert.Contains(t, stderr, c.says)
	}
}
