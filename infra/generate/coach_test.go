package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// enterProject also looks at what the go command will, since the test cache knows only what a test opens itself.
func enterProject(t *testing.T) {
	t.Chdir(root)
	require.FileExists(t, "go.mod")
	require.NoError(t, filepath.WalkDir("internal", func(_ string, _ os.DirEntry, err error) error { return err }))
}

func TestTheCoachIsBuiltFromItsSource(t *testing.T) {
	enterProject(t)
	committed, err := readCoach()
	require.NoError(t, err)
	built := map[string][]byte{}
	for m, limit := range map[module]int{solversModule: 2_200_000, puzzlesModule: 1_000_000} {
		built[m.name], err = m.freshAmong(committed)
		require.NoError(t, err)
		require.NotNil(t, built[m.name], "%s in %s is older than its Go source: run make generate", m.name, coachDir)
		assert.Less(t, len(compress(built[m.name])), limit, "bytes of %s, gzipped", m.name)
		assert.Less(t, len(built[m.name]), 10_000_000, "CloudFront would not compress %s", m.name)
	}

	fresh, err := coachFiles(built)
	require.NoError(t, err)
	assert.Equal(t, slices.Sorted(maps.Keys(fresh)), slices.Sorted(maps.Keys(committed)), "%s is older than js/src: run make generate", coachDir)
	assert.True(t, maps.EqualFunc(fresh, committed, slices.Equal), "a file's bytes are not those that its name stands for")
}

func TestTheModulesLinkNoJSONByReflection(t *testing.T) {
	enterProject(t)
	linked, err := goForWASI("list", "-deps", solversModule.main, puzzlesModule.main)
	require.NoError(t, err)
	assert.NotContains(t, string(linked), "encoding/json", "it adds a fifth to a module")
}

func TestTheFingerprintFollowsOnlyWhatIsBuiltIn(t *testing.T) {
	write := func(path, text string) {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
	after := func(path, text string) []byte {
		write(path, text)
		sum, err := solversModule.fingerprint()
		require.NoError(t, err)
		return sum
	}
	project := func() []byte {
		t.Chdir(t.TempDir())
		write("go.mod", "module fairdeal\n\ngo 1.26.0\n")
		write("engine/weights", "1")
		write("engine/engine.go", "package engine\nimport _ \"embed\"\n//go:embed weights\nvar Weights string\n")
		return after(solversModule.main+"/main.go", "package main\nimport _ \"fairdeal/engine\"\n")
	}
	first := project()
	assert.Equal(t, first, project(), "another folder")
	assert.Equal(t, first, after("engine/engine_test.go", "package engine\n"), "a test")
	assert.Equal(t, first, after("unlinked/unlinked.go", "package unlinked\n"), "a package that is not linked")
	second := after("engine/weights", "2")
	assert.NotEqual(t, first, second, "an embedded file")
	assert.NotEqual(t, second, after("engine/more.go", "package engine\n"), "a new source file")
}
