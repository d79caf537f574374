package cli

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/library"
	"fairdeal/seed"
)

func TestFromShardsToAScheduledCorpus(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, shard := range []string{"0/2", "1/2"} {
		succeed(t, "precompute --game tripeaks --count 5 --ratings=false --label mine --out shards --shard "+shard, "")
	}
	_, _, summary := run(t, "library merge shards --count 8 --out new", "")
	assert.Regexp(t, `^\d+ deals tried, 8 seeds written`, summary)
	assert.Contains(t, succeed(t, "library add new --seeds mine", ""), "corpus 2 of tripeaks-default, from 2026-11-09")
	assert.Equal(t, 2, strings.Count(succeed(t, "library verify --resolve --game tripeaks --seeds mine", ""), "ok "))
	assert.Equal(t, succeed(t, "daily", ""), succeed(t, "daily --seeds mine", ""))

	damaged := filepath.Join("mine", "tripeaks-default.v2.bin")
	require.NoError(t, os.Truncate(damaged, 60))
	for _, line := range []string{"library verify --game tripeaks", "serve --addr 127.0.0.1:0"} {
		status, _, stderr := run(t, line+" --seeds mine", "")
		assert.Equal(t, 1, status)
		assert.Contains(t, stderr, damaged)
	}
}

func fail(t *testing.T, want int, line string) (stderr string) {
	t.Helper()
	status, _, stderr := run(t, line, "")
	assert.Equal(t, want, status, "%s: %s", line, stderr)
	return stderr
}

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// inADirectoryWithALibrary leaves the output of precompute in new.
func inADirectoryWithALibrary(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "precompute --game tripeaks --count 8 --ratings=false --label mine --out new", "")
}

// start runs serve until it has started, and returns what it said.
func start(t *testing.T, flags string) (status int, stderr string) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	var said strings.Builder
	return Run(ctx, strings.Fields("serve --addr 127.0.0.1:0 "+flags), World{nil, io.Discard, &said, now}), said.String()
}

func TestMergeNamesADamagedLineAndAShortShard(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, shard := range []string{"0/2", "1/2"} {
		succeed(t, "precompute --game tripeaks --count 12 --ratings=false --label mine --out shards --shard "+shard, "")
	}
	path := filepath.Join("shards", "tripeaks-default.shard-1-of-2.journal")
	lines := slices.Collect(strings.Lines(read(t, path)))
	write(t, path, strings.Join(lines[:5], "")+strings.Replace(lines[5], " ", "  ", 1)+strings.Join(lines[6:], ""))
	for _, line := range []string{
		"library merge shards --out new", "library merge shards --out new --count 2", "precompute --game tripeaks --count 13 --ratings=false --out shards --shard 1/2",
	} {
		assert.Contains(t, fail(t, 1, line), path+": line 6 is damaged")
	}
	assert.NoDirExists(t, "new")

	write(t, path, strings.Join(lines[:5], "")+lines[5][:30])
	assert.Regexp(t, `Left out: \d+ won deals after the end of `+regexp.QuoteMeta(path), fail(t, 0, "library merge shards --out new"))
}

func TestARerunFinishesARunThatWasKilledAfterItsManifest(t *testing.T) {
	inADirectoryWithALibrary(t)
	succeed(t, "precompute --game tripeaks --count 8 --ratings=false --label mine --out shards --shard 0/1", "")
	journal, manifest := filepath.Join("new", "tripeaks-default.journal"), read(t, "new/manifest.json")
	write(t, journal, read(t, "shards/tripeaks-default.shard-0-of-1.journal"))
	assert.Contains(t, fail(t, 2, "precompute --game tripeaks --count 9 --ratings=false --label mine --out new"), "never overwritten")
	assert.Contains(t, fail(t, 0, "precompute --game tripeaks --count 8 --ratings=false --label mine --out new"), "8 seeds written")
	assert.NoFileExists(t, journal)
	assert.Equal(t, manifest, read(t, "new/manifest.json"))

	for range 2 {
		assert.Contains(t, succeed(t, "library add new --seeds mine", ""), "is corpus 2")
	}
}

func TestDamagedProofsAreRefusedAtTheStart(t *testing.T) {
	inADirectoryWithALibrary(t)
	succeed(t, "library add new --seeds mine", "")
	path := filepath.Join("mine", "proofs", "tripeaks-default.v2.proofs")
	whole := read(t, path)
	for _, damaged := range []string{"", whole[:len(whole)-1], whole[:len(whole)-100] + "\x7f" + whole[len(whole)-99:]} {
		write(t, path, damaged)
		status, stderr := start(t, "--seeds mine")
		assert.Equal(t, 1, status)
		assert.Contains(t, stderr, path)
	}
	write(t, filepath.Join("new", "proofs", "tripeaks-default.proofs"), "")
	assert.Contains(t, fail(t, 1, "daily --seeds new"), "tripeaks-default.proofs")
}

func TestServingRawOutputWarnsThatPastDailiesChange(t *testing.T) {
	inADirectoryWithALibrary(t)
	const warning = "replaces the built-in corpus 1 of tripeaks-default, so its past dailies change"
	_, stderr := start(t, "--seeds new")
	assert.Contains(t, stderr, warning)
	assert.Contains(t, fail(t, 0, "daily --seeds new"), warning)

	succeed(t, "library add new --seeds mine", "")
	_, stderr = start(t, "--seeds mine")
	assert.NotContains(t, stderr, "Warning")
}

func TestAnEmptyDirectoryNameIsRefused(t *testing.T) {
	inADirectoryWithALibrary(t)
	status, _ := start(t, "--seeds=")
	assert.Equal(t, 2, status)
	assert.Contains(t, fail(t, 2, "library add new --seeds="), "name a directory")
	assert.NoFileExists(t, library.ManifestFile)
}

func TestAFarCutoverIsWarnedOfAndCanBeTakenBack(t *testing.T) {
	inADirectoryWithALibrary(t)
	assert.Empty(t, fail(t, 0, "library add new --seeds mine --cutover 2027-10-10"))
	before := read(t, "mine/manifest.json")
	_, fix, found := strings.Cut(fail(t, 0, "library add new --seeds mine --cutover 2207-02-01"), "\n  fairdeal ")
	require.True(t, found)
	assert.Contains(t, fail(t, 2, "library add new --seeds mine --cutover 2028-02-01"), "library remove")
	assert.Contains(t, fail(t, 2, "library remove --game tripeaks --corpus 2 --seeds mine"), "remove that first")
	assert.Contains(t, succeed(t, fix, ""), "removed corpus 3")
	assert.Contains(t, fail(t, 2, fix), "no such version")
	assert.Equal(t, before, read(t, "mine/manifest.json"))
	assert.NoFileExists(t, "mine/tripeaks-default.v3.bin")

	onTheDay := func() time.Time { return now().AddDate(1, 0, 0) }
	assert.Equal(t, 2, Run(t.Context(), strings.Fields("library remove --game tripeaks --seeds mine"), World{nil, io.Discard, io.Discard, onTheDay}))
	succeed(t, "library remove --game tripeaks --seeds mine", "")
	assert.Contains(t, fail(t, 2, "library remove --game tripeaks --seeds mine"), "days already played")
	assert.Contains(t, succeed(t, "library add new --seeds mine", ""), "corpus 2")
}

func TestAnAuditNamesAWinThatWasLeftOut(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "precompute --game pyramid --count 8 --ratings=false --label ours --out shards --shard 0/1", "")
	succeed(t, "library merge shards --out honest", "")
	assert.Regexp(t, `audit confirmed: of [1-9]\d* passed over`, succeed(t, "library verify --audit --game pyramid --seeds honest", ""))

	const path = "shards/pyramid-default.shard-0-of-1.journal"
	won := regexp.MustCompile(`(?m)^\w+ (\d+) won .*$`).FindStringSubmatch(read(t, path))
	undecided := won[1] + " inconclusive"
	write(t, path, strings.Replace(read(t, path), won[0], fmt.Sprintf("%08x %s", crc32.ChecksumIEEE([]byte(undecided)), undecided), 1))
	succeed(t, "library merge shards --out picked", "")
	succeed(t, "library verify --game pyramid --seeds picked", "")
	code := seed.Seed(binary.LittleEndian.Uint64([]byte(read(t, "honest/pyramid-default.bin"))))
	assert.Regexp(t, "leaves out 1 candidate won within its state budget.*: "+code.String(), fail(t, 1, "library verify --audit --game pyramid --seeds picked"))
}
