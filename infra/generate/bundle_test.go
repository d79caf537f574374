package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const root = "../.."

func TestEachBuiltFileIsMadeFromItsSource(t *testing.T) {
	t.Chdir(root)
	for _, dir := range builtDirs {
		fresh, err := dir.build()
		require.NoError(t, err)
		var committed []string
		require.NoError(t, filepath.WalkDir(dir.path, func(path string, entry os.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				committed = append(committed, path)
			}
			return err
		}))
		assert.Len(t, committed, len(fresh), "%s has other files than its sources give: run make generate", dir.path)
		for name, content := range fresh {
			held, err := os.ReadFile(dir.path + "/" + name)
			require.NoError(t, err)
			assert.True(t, bytes.Equal(content, held), "%s is older than its sources: run make generate", name)
		}
	}
}

func TestTheEngineIsOneSmallFile(t *testing.T) {
	t.Chdir(root)
	fresh, err := bundleEngine()
	require.NoError(t, err)
	assert.NotRegexp(t, `(?m)^import\b`, string(fresh))
	assert.Contains(t, string(fresh), "\nfunction shuffle(", "it can be read")
	assert.Less(t, len(compress(fresh)), 28_000, "bytes, gzipped")
}
