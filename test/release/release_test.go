// Package release holds today's tree to what each release promised. It knows the product only from
// outside, as its users do: the built command, HTTP, the Makefile and the stack's template.
//
// Each directory of testdata is one release: transcripts of what it answered, and files that it wrote.
// To record the next one, check it out, copy the newest directory, add steps for what is new, and run
//
//	go test ./test/release -record NAME
//	node test/web/record-release.js NAME
package release

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/seeds"
	"fairdeal/seeds/proofs"
	"fairdeal/vectors"
)

const root = "../.."

var (
	record = flag.String("record", "", "write the answers and files of this directory of testdata afresh")
	built  = flag.String("command", "", "the path of a fairdeal to use, in place of one built from this tree")
)

// The Go names that another module can import.
var _ = []any{seeds.Source, proofs.Source, vectors.Load[any], vectors.Dice, vectors.Test(nil)}

func TestEachReleaseIsKept(t *testing.T) {
	command := buildCommand(t)
	if *record != "" {
		writeFiles(t, command, filepath.Join("testdata", *record, "files"))
	}
	paths, err := filepath.Glob("testdata/*/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		release := filepath.Dir(path)
		t.Run(filepath.Base(release)+"/"+filepath.Base(path), func(t *testing.T) {
			user := &user{command: command, dir: t.TempDir()}
			require.NoError(t, os.CopyFS(user.dir, os.DirFS(filepath.Join(release, "files"))))
			steps := readTranscript(t, path)
			for i, step := range steps {
				if got := user.do(t, step); filepath.Base(release) == *record {
					steps[i].facts = got
				} else {
					assert.Empty(t, step.facts.brokenBy(got), step.line)
				}
			}
			if filepath.Base(release) == *record {
				writeTranscript(t, path, steps)
			}
		})
	}
}

func buildCommand(t *testing.T) string {
	if *built != "" {
		return *built
	}
	// The test cache knows only the files that a test opens itself.
	for _, dir := range []string{"card", "cmd", "internal", "seed", "seeds", "solitaire", "solver"} {
		require.NoError(t, filepath.WalkDir(filepath.Join(root, dir), func(_ string, _ os.DirEntry, err error) error { return err }))
	}
	path := filepath.Join(t.TempDir(), "fairdeal.exe") // Windows needs the ending, and no other system minds it
	output, err := exec.Command("go", "build", "-o", path, root+"/cmd/fairdeal").CombinedOutput()
	require.NoError(t, err, "%s", output)
	return path
}

// writeFiles has the release write one of each thing that a user keeps.
func writeFiles(t *testing.T, command, dir string) {
	user := &user{command: command, dir: t.TempDir()}
	for _, args := range []string{
		"precompute --game pyramid --count 8 --label release/library --out library",
		"precompute --game tripeaks --count 4 --label release/unrated --ratings=false --out unrated",
		"precompute --game pyramid --count 3 --label fairdeal/random/000102030405060708090a0b0c0d0e0f --out secret",
		"library add library --seeds versions --schedule sequential --cutover 2100-01-01",
		"library add secret --seeds versions --sealed --cutover 2100-01-09",
		"precompute --game pyramid --count 4 --label release/shards --shard 0/2 --out shards",
		"precompute --game pyramid --count 4 --label release/shards --shard 1/2 --out shards",
		"precompute --game klondike --variant turn-3 --count 4 --label release/unfinished --shard 0/1 --out unfinished",
	} {
		_, status := user.run(t, args)
		require.Zero(t, status, args)
	}
	// The only shard of a run has the bytes of its journal, and a kill may tear the last line.
	shard := filepath.Join(user.dir, "unfinished/klondike-turn-3.shard-0-of-1.journal")
	info, err := os.Stat(shard)
	require.NoError(t, err)
	require.NoError(t, os.Truncate(shard, info.Size()-20))
	require.NoError(t, os.Rename(shard, filepath.Join(user.dir, "unfinished/klondike-turn-3.journal")))

	for _, lock := range []string{"library/.lock", "unrated/.lock", "versions/.lock"} {
		require.NoError(t, os.Remove(filepath.Join(user.dir, lock)))
	}
	require.NoError(t, os.RemoveAll(filepath.Join(user.dir, "secret")))
	require.NoError(t, os.WriteFile(filepath.Join(user.dir, "draws.txt"), []byte(strings.Repeat("draw\n", 20)), 0o644))
	writePositions(t, user)
	require.NoError(t, os.RemoveAll(dir))
	require.NoError(t, os.CopyFS(dir, os.DirFS(user.dir)))
}

// writePositions saves each game as a replay gives it late in a win, and the moves that are left.
func writePositions(t *testing.T, user *user) {
	for name, deal := range map[string]string{
		"klondike": "--game klondike --variant turn-3 --max-passes 3 --foundation-returns=false 0049875TJ66MY",
		"double":   "--game klondike --variant double 1653FBCV0TKTY",
		"freecell": "--ms-deal 1 --free-cells 3",
		"spider":   "--game spider --variant 2-suit 2QVC196M6WZ92",
		"yukon":    "--game yukon 1653FBCV0TKTY",
		"pyramid":  "--game pyramid 4JAWFC34P22SD",
		"tripeaks": "--game tripeaks 4J4V0RNY05S9S",
	} {
		line, _ := user.run(t, "solve "+deal)
		moves := strings.Fields(string(line))[2:]
		require.NotEmpty(t, moves, deal)
		rest, played := filepath.Join(user.dir, name+".moves"), len(moves)*2/3
		require.NoError(t, os.WriteFile(rest, []byte(strings.Join(moves[:played], " ")), 0o644))
		user.run(t, "replay "+deal+" --moves "+name+".moves --json > "+name+".json")
		require.NoError(t, os.WriteFile(rest, []byte(strings.Join(moves[played:], " ")+"\n"), 0o644))
	}
}
