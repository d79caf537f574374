// Package tree tests the project as a whole: its imports, and the examples in its docs.
package tree

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const root = "../.."

// list prints a template for each package, and returns the fields of each line under its first.
func list(t *testing.T, template string) map[string][]string {
	// The test cache knows only the files that a test opens itself.
	require.NoError(t, filepath.WalkDir(root, func(_ string, entry os.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".git") {
			return filepath.SkipDir
		}
		return err
	}))
	cmd := exec.Command("go", "list", "-f", template, "./...")
	cmd.Dir = root
	output, err := cmd.Output()
	require.NoError(t, err)
	packages := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		fields := strings.Fields(line)
		packages[fields[0]] = fields[1:]
	}
	return packages
}

// layers is the table of docs/architecture.md. A package may import from its own layer and those below.
var layers = [][]string{
	{"cmd", "functions", "infra", "test"},
	{"fairdeal", "internal/cli", "internal/lambdafn"},
	{"internal/service"},
	{"internal/pages", "js"},
	{"internal/api"},
	{"internal/precompute", "internal/resource", "internal/wasm/solvers", "internal/wasm/puzzles"},
	{"solver", "internal/rating", "internal/batch"},
	{"internal/coach"},
	{"internal/engine", "internal/player"},
	{"seeds", "internal/library"},
	{"internal/picture", "internal/notation", "internal/paths"},
	{"internal/classic"},
	{"solitaire", "internal/dice", "internal/puzzle"},
	{"card", "seed", "games", "locales", "internal/field", "internal/movelist", "internal/date", "internal/version", "internal/english", "internal/wasm", "vectors"},
}

func layerOf(t *testing.T, path string) int {
	for dir := strings.TrimPrefix(path, "fairdeal/"); dir != "."; dir = filepath.ToSlash(filepath.Dir(dir)) {
		if layer := slices.IndexFunc(layers, func(dirs []string) bool { return slices.Contains(dirs, dir) }); layer >= 0 {
			return layer
		}
	}
	require.Fail(t, "give this package a layer", path)
	return 0
}

func TestImportsPointDown(t *testing.T) {
	packages := list(t, `{{.ImportPath}} {{join .Imports " "}}`)
	require.Contains(t, packages, "fairdeal/seed")
	for path, imports := range packages {
		for _, imported := range imports {
			if strings.HasPrefix(imported, "fairdeal/") {
				assert.GreaterOrEqual(t, layerOf(t, imported), layerOf(t, path), "%s imports %s", path, imported)
			}
		}
	}
}

func TestEachFunctionLinksOnlyWhatItServes(t *testing.T) {
	packages := list(t, `{{.ImportPath}} {{join .Deps " "}}`)
	linkedBy := func(dependency string) (programs []string) {
		for path, deps := range packages {
			isProgram := strings.HasPrefix(path, "fairdeal/functions/") || strings.HasPrefix(path, "fairdeal/cmd/")
			if isProgram && slices.ContainsFunc(deps, func(dep string) bool { return strings.HasPrefix(dep, dependency) }) {
				programs = append(programs, filepath.Base(path))
			}
		}
		return programs
	}
	assert.ElementsMatch(t, []string{"fairdeal"}, linkedBy("fairdeal/internal/engine"))
	assert.ElementsMatch(t, []string{"fairdeal", "daily", "deal", "fairness"}, linkedBy("fairdeal/seeds"))
	assert.ElementsMatch(t, []string{"fairdeal", "fairness"}, linkedBy("fairdeal/seeds/proofs"))
	assert.ElementsMatch(t, []string{"sitemap", "breaker"}, linkedBy("github.com/aws/aws-sdk-go-v2"))
	assert.ElementsMatch(t, []string{"fairdeal", "fairness"}, linkedBy("github.com/danielgtaylor/huma"))
}

func TestTheRulesPullInNoSolverLibraryOrSDK(t *testing.T) {
	packages := list(t, `{{.ImportPath}} {{join .Deps " "}}`)
	for path, unwanted := range map[string]string{
		"fairdeal/solitaire": `^fairdeal/(solver|seeds|internal/(engine|library))|aws`,
		"fairdeal/solver":    `^fairdeal/(seeds|internal/library)|aws`,
		"fairdeal":           `^fairdeal/(solver|internal/engine)|aws`,
	} {
		require.NotEmpty(t, packages[path])
		for _, dependency := range packages[path] {
			assert.NotRegexp(t, unwanted, dependency, path)
		}
	}
}
