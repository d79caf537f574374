package cli

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/library/librarytest"
)

const (
	ramp        = "easy,easy,medium,medium,hard,expert,master"
	nineDays    = "precompute --game pyramid --days 9 --max-passes 2 --ramp " + ramp
	sealedLabel = " --label fairdeal/random/000102030405060708090a0b0c0d0e0f"
)

func TestEachDayOfAPlanHasItsLevelsAndNoDealTwice(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, nineDays+" --out new", "")
	assert.Contains(t, fail(t, 2, "library add new --seeds mine --sealed=false"), "add --sealed")
	status, said := start(t, "--seeds new")
	assert.Equal(t, 1, status)
	assert.Contains(t, said, "would publish its secret")
	assert.Contains(t, succeed(t, "library add new --seeds mine --sealed --cutover 2026-11-05", ""), "until the end of 2026-11-13")
	succeed(t, "library verify --game pyramid --seeds mine", "")
	assert.Contains(t, read(t, "mine/manifest.json"), `"format": 3`)

	s, used := serveMine(t), map[any]bool{}
	for elapsed := range 16 {
		day := time.Date(2026, 11, 5+elapsed, 0, 0, 0, 0, time.UTC)
		s.on(day.Format(time.DateOnly))
		plain := s.get("/v1/daily/pyramid/default")
		for _, query := range []string{"?max_passes=2", "?difficulty=any"} {
			assert.Equal(t, plain["seed"], s.get("/v1/daily/pyramid/default" + query)["seed"])
		}
		for _, level := range []string{"any", "easy", "medium", "hard", "expert", "master"} {
			daily := s.get("/v1/daily/pyramid/default?max_passes=2&difficulty=" + level)
			if level == "any" {
				level = strings.Split(ramp, ",")[(day.Weekday()+6)%7]
			}
			assert.Equal(t, []any{level, "proven", elapsed < 9, elapsed >= 9}, []any{daily["difficulty"], daily["winnable"], daily["secret"], used[daily["seed"]]})
			used[daily["seed"]] = true
		}
		stricter := s.get("/v1/daily/pyramid/default?max_passes=1")
		assert.Equal(t, []any{false, 1.0}, []any{stricter["secret"], stricter["corpus"]})
	}
}

func TestAPlanResumesAndShardsToTheSameLibrary(t *testing.T) {
	t.Chdir(t.TempDir())
	const plan = "precompute --game tripeaks --days 2" + sealedLabel
	succeed(t, plan+" --out whole --jobs 2", "")
	want := librarytest.Files(t, "whole")

	for i := range 2 {
		succeed(t, fmt.Sprintf("%s --out shards --shard %d/2", plan, i), "")
	}
	assert.Contains(t, fail(t, 2, "library merge shards --out merged --count 20"), "leave out --count")
	succeed(t, "library merge shards --out merged", "")
	assert.Equal(t, want, librarytest.Files(t, "merged"))

	cutShort := func(path string) string { return strings.Join(strings.SplitAfter(read(t, path), "\n")[:4], "") }
	write(t, "shards/tripeaks-default.shard-1-of-2.journal", cutShort("shards/tripeaks-default.shard-1-of-2.journal"))
	advice := regexp.MustCompile(`--count \d+`).FindString(fail(t, 2, "library merge shards --out again"))
	succeed(t, plan+" --out shards --shard 1/2 "+advice, "")
	succeed(t, "library merge shards --out again", "")
	assert.Equal(t, want, librarytest.Files(t, "again"))

	succeed(t, plan+" --out resumed --shard 0/1", "")
	write(t, "resumed/tripeaks-default.journal", cutShort("resumed/tripeaks-default.shard-0-of-1.journal"))
	require.NoError(t, os.Remove("resumed/tripeaks-default.shard-0-of-1.journal"))
	assert.Contains(t, fail(t, 2, "precompute --game tripeaks --out resumed"), "and --days 2: resume with those")
	assert.Contains(t, fail(t, 0, "precompute --game tripeaks --days 2 --out resumed"), "Resuming after 3 deals")
	assert.Equal(t, want, librarytest.Files(t, "resumed"))
}

func TestABadPlanIsRefusedBeforeAnyWork(t *testing.T) {
	t.Chdir(t.TempDir())
	for flags, want := range map[string]string{
		"--game pyramid --ramp " + ramp:             "add --days",
		"--game pyramid --max-passes 2":             "add --days",
		"--game pyramid --days 7 --count 7":         "leave out --count",
		"--game pyramid --days 7 --ratings=false":   "leave out --ratings=false",
		"--game pyramid --days 7 --ramp easy,hard":  "seven levels",
		"--game pyramid --days 7 --ramp easy,tough": "not a difficulty",
		"--game pyramid --days 3661":                "from 1 to 3660",
		"--game pyramid --days 7 --free-cells 2":    "has no cells",
		"--game yukon --days 7 --space none":        "cannot say which deals hold",
		"--game freecell --days 7 --free-cells 0":   "only 0 in 10000",
	} {
		assert.Contains(t, fail(t, 2, "precompute --out new "+flags), want)
	}
	assert.NoDirExists(t, "new")
}
