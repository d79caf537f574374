package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
)

func TestAdviceIsTheSameForACodeAPositionAViewAndABoard(t *testing.T) {
	opening := classic.Yukon.Opening(1)
	view, err := json.Marshal(opening.View().Snapshot())
	require.NoError(t, err)
	var board strings.Builder
	for _, pile := range opening.View().Snapshot().Tableau {
		for _, c := range pile.Cards {
			board.WriteString(c.String() + " ")
		}
		board.WriteString("\r\n")
	}
	advice := succeed(t, "advise --json --game yukon 0000000000001", "")
	assert.Subset(t, objects(t, advice)[0], map[string]any{"verdict": "unknown"})
	assert.Equal(t, advice+advice, succeed(t, "advise --json", enginetest.Spell(opening)+"\r\n\r\n"+string(view)))
	assert.Equal(t, advice, succeed(t, "advise --json --game yukon --layout -", board.String()))
	assert.Regexp(t, `^Move the .*\nt.*\nChance of winning: .*\d+%\n$`, succeed(t, "advise --game yukon 0000000000001", ""))
}

func TestAdviceNamesTheLineThatIsNoPosition(t *testing.T) {
	status, stdout, stderr := run(t, "advise --json", enginetest.Spell(classic.TriPeaks.Opening(1))+"\n{}\n")
	assert.Equal(t, exitUsage, status)
	assert.Len(t, objects(t, stdout), 1)
	assert.Contains(t, stderr, "line 2: the JSON has no")
}

func TestABlindSurveyIsAlikeOnAnyJobs(t *testing.T) {
	result := succeed(t, "survey --blind --game tripeaks --count 12 --json --jobs 1", "")
	assert.Equal(t, result, succeed(t, "survey --blind --game tripeaks --count 12 --json --jobs 3", ""))
	found := objects(t, result)[0]
	assert.InDelta(t, 6, found["won"], 5)
	assert.InDelta(t, found["won"].(float64)/12, found["share"], 1e-9)
	assert.Regexp(t, `the coach won [\d.]+% \(95% interval`, succeed(t, "survey --blind --game tripeaks --count 2", ""))
}

func TestOnlyAFairReviewHasJudgements(t *testing.T) {
	const line = "review --game tripeaks --moves - 0000000000001"
	assert.NotContains(t, objects(t, succeed(t, line+" --json", "draw"))[0], "judgements")
	assert.Len(t, objects(t, succeed(t, line+" --json --fair", "draw draw"))[0]["judgements"], 2)
	assert.Contains(t, succeed(t, line+" --fair", "draw"), "No move was a mistake.")
}
