package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/library"
)

// makeSecret leaves some unrated deals of a random label in a directory, and returns the label.
func makeSecret(t *testing.T, dir string, count int) string {
	succeed(t, fmt.Sprintf("precompute --game tripeaks --ratings=false --count %d --out %s", count, dir), "")
	return labelIn(t, dir)
}

func labelIn(t *testing.T, dir string) string {
	records, err := library.DecodeManifest([]byte(read(t, dir+"/manifest.json")))
	require.NoError(t, err)
	return records[0].Label
}

func TestARenewalBeginsWhenTheLastVersionEnds(t *testing.T) {
	t.Chdir(t.TempDir())
	for dir, count := range map[string]int{"five": 5, "long": 40, "next": 2} {
		makeSecret(t, dir, count)
	}
	succeed(t, "library add five --seeds mine --sealed --cutover 2026-10-11", "")
	for range 2 { // to repeat it does nothing
		assert.Contains(t, succeed(t, "library add long --seeds mine --sealed", ""), "corpus 3 of tripeaks-default, from 2026-10-16")
	}
	for cutover, warning := range map[string]string{
		"2026-11-24": "cuts 1 day off sealed corpus 3", "2026-11-28": "repeat published deals for 3 days, from 2026-11-25",
	} {
		assert.Contains(t, fail(t, 0, "library add next --seeds mine --sealed --cutover "+cutover), warning)
		succeed(t, "library remove --game tripeaks --seeds mine", "")
	}
	assert.Contains(t, succeed(t, "library add next --seeds mine --sealed", ""), "corpus 4 of tripeaks-default, from 2026-11-25")

	succeed(t, "library add five --seeds open --sealed=false --cutover 2026-10-11", "")
	assert.Contains(t, succeed(t, "library add long --seeds open --sealed=false", ""), "from 2026-10-16", "an open version is followed so too")
}

func TestARenewalIsNotPublishedForWantOfAFlag(t *testing.T) {
	t.Chdir(t.TempDir())
	makeSecret(t, "first", 2)
	makeSecret(t, "second", 2)
	succeed(t, "library add first --seeds mine --sealed", "")
	before := read(t, "mine/manifest.json")
	assert.Contains(t, fail(t, 2, "library add second --seeds mine"), "add --sealed, or --sealed=false")
	assert.Equal(t, before, read(t, "mine/manifest.json"))
	assert.NotContains(t, succeed(t, "library add second --seeds mine --sealed=false", ""), "sealed")
}

func TestTheDirectoryThatWasSealedFromIsNotPublished(t *testing.T) {
	t.Chdir(t.TempDir())
	makeSecret(t, "new", 2)
	status, _ := start(t, "--seeds new")
	assert.Zero(t, status)
	succeed(t, "library add new --seeds mine --sealed", "")
	status, said := start(t, "--seeds new")
	assert.Equal(t, 1, status)
	assert.Contains(t, said, "would publish its secret")
	assert.Contains(t, fail(t, 2, "library add new --seeds other"), "has been sealed before")
}

func TestANewVersionUsesEachDealOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	makeSecret(t, "new", 30)
	succeed(t, "library add new --seeds mine --cutover 2026-11-01", "")
	days := serveMine(t).on("2026-11-30").get("/v1/calendar/tripeaks/default/2026-11")["days"].([]any)
	codes := map[any]bool{}
	for _, day := range days {
		codes[day.(map[string]any)["seed"]] = true
	}
	assert.Len(t, codes, 30)
	assert.Contains(t, succeed(t, "library add new --seeds hashed --schedule phash2 --json", ""), `"schedule":"phash2"`)
}

func TestNoCommandPrintsASecretLabel(t *testing.T) {
	t.Chdir(t.TempDir())
	label := makeSecret(t, "new", 2)
	const shard = "precompute --game tripeaks --count 2 --json --out shards --shard "
	for _, step := range []struct {
		status int
		line   string
	}{
		{0, shard + "0/2 --label " + label},
		{2, shard + "0/2 --state-budget 999"},
		{2, shard + "0/2 --label other"},
		{0, shard + "1/2 --label other"},
		{2, "library merge shards --out merged"},
		{0, "library list --seeds new --json"},
		{0, "library rate --seeds new --json"},
		{0, "library add new --seeds mine --sealed --json"},
		{0, "library list --seeds mine --json"},
		{0, "library verify --game tripeaks --seeds mine --json --audit"},
		{0, "library remove --game tripeaks --seeds mine --json"},
	} {
		status, stdout, stderr := run(t, step.line, "")
		assert.Equal(t, step.status, status, "%s: %s", step.line, stderr)
		assert.NotContains(t, stdout+stderr, strings.TrimPrefix(label, "fairdeal/random/"), step.line)
	}
}
