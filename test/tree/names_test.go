package tree

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	source = regexp.MustCompile(`\.(go|js|ts|html|css|yaml|toml|mk)$`)
	// notWritten is what is built or fetched, the tests, and apps that choose their games.
	notWritten = regexp.MustCompile(`^(\.|(bin|build|dist|test|examples|internal/pages/assets|js/src/built)/)|node_modules/|testdata/|_test\.go$|^internal/engine/enginetest/`)
	// mayName is the tuned solvers and planner, the released ratings' players, the list of the variants that those are for, and the
	// readers of other programs' formats.
	mayName = regexp.MustCompile(`^internal/(engine|player)/(klondike|freecell|spider|yukon|pyramid|tripeaks)/|^internal/engine/engine\.go$|` +
		`^internal/coach/spider(/|\.go$)|^internal/rating/(scale|ladder)\.go$|^internal/classic/|^solitaire/microsoft\.go$|^js/src/links/microsoft\.js$|` +
		`^internal/notation/(board|fcsolve|microsoft|moves|reading|solvitaire_deal|standard|titles)\.go$`)
	// notAGame is the cells, and a program whose format we write.
	notAGame   = regexp.MustCompile(`(?i)free_?cells|free cell|Freecell Solver`)
	camelHumps = regexp.MustCompile(`([a-z0-9])([A-Z])`)
)

// gameNames matches the name of any game file, as a word or a part of an identifier.
func gameNames(t *testing.T) *regexp.Regexp {
	paths, err := filepath.Glob(root + "/games/*.json")
	require.NoError(t, err)
	var names []string
	for _, path := range paths {
		switch name := strings.TrimSuffix(filepath.Base(path), ".json"); name {
		case "index":
		case "fan": // which piles do too
			names = append(names, `(?-i:Fan)`, `"fan"`)
		default:
			names = append(names, strings.Join(strings.Split(strings.ReplaceAll(name, "-", ""), ""), `[-' ]?`))
		}
	}
	return regexp.MustCompile(`(?i)(?:^|[^a-z])(` + strings.Join(names, "|") + `)(?:$|[^a-z])`)
}

func namesIn(games *regexp.Regexp, text string) (found []string) {
	for _, match := range games.FindAllStringSubmatch(camelHumps.ReplaceAllString(notAGame.ReplaceAllString(text, ""), "$1 $2"), -1) {
		found = append(found, match[1])
	}
	return found
}

func TestNoSourceNamesAGame(t *testing.T) {
	games, read := gameNames(t), 0
	require.Equal(t, []string{"Tri Peaks", "yukon", "Baker's Dozen", "Free Cell"}, namesIn(games, `isTriPeaks("yukon") // Baker's Dozen, FreeCell, FreeCells`))
	require.NoError(t, fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
			return err
		case entry.IsDir() && notWritten.MatchString(path+"/"):
			return fs.SkipDir
		case entry.IsDir() || !source.MatchString(path) || notWritten.MatchString(path) || mayName.MatchString(path):
			return nil
		}
		text, err := os.ReadFile(filepath.Join(root, path))
		assert.Empty(t, namesIn(games, string(text)), path)
		read++
		return err
	}))
	assert.Greater(t, read, 200)
}
