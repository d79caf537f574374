package cli

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASealedVersionNeedsALabelOfItsOwn(t *testing.T) {
	inADirectoryWithALibrary(t)
	assert.Contains(t, fail(t, 2, "library add new --seeds mine --sealed"), "could be guessed")

	succeed(t, "precompute --game tripeaks --count 3 --ratings=false --out secret", "")
	label := labelIn(t, "secret")
	succeed(t, "precompute --game pyramid --count 3 --ratings=false --out twin --label "+label, "")
	assert.Contains(t, fail(t, 2, "library add secret --seeds mine --sealed --schedule phash2"), "leave out --schedule")

	const add = "library add secret --seeds mine --sealed --cutover 2026-11-01"
	said := succeed(t, add, "")
	assert.Regexp(t, "sealed until the end of 2026-11-03, with root [0-9a-f]{64}\n", said)
	assert.NotContains(t, said, label)
	assert.Equal(t, said, succeed(t, add, ""), "to repeat an addition does nothing")
	for _, line := range []string{"library add twin --seeds mine", "library add twin --seeds mine --sealed", "library add secret --seeds mine"} {
		assert.Contains(t, fail(t, 2, line), "corpus 2 of tripeaks-default has the same label")
	}

	succeed(t, "library add twin --seeds theirs", "")
	assert.Contains(t, fail(t, 2, "library add secret --seeds theirs --sealed"), "corpus 2 of pyramid-default has the same label")
}

func TestATreeIsCheckedAndRemovedWithItsVersion(t *testing.T) {
	t.Chdir(t.TempDir())
	const tree = "mine/proofs/tripeaks-default.v2.tree"
	succeed(t, "precompute --game tripeaks --count 3 --ratings=false --out secret", "")
	succeed(t, "library add secret --seeds mine --sealed", "")
	succeed(t, "library verify --game tripeaks --seeds mine", "")

	require.NoError(t, os.Truncate(tree, 64))
	assert.Contains(t, fail(t, 1, "library verify --game tripeaks --seeds mine"), "tripeaks-default.v2.tree")
	_, said := start(t, "--seeds mine")
	assert.Contains(t, said, "tripeaks-default.v2.tree")

	succeed(t, "library remove --game tripeaks --seeds mine", "")
	assert.NoFileExists(t, tree)
	assert.Contains(t, read(t, "mine/manifest.json"), `"format": 1`)
}
