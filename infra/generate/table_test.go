package main

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheTableIsSmallAndSharesTheEngine(t *testing.T) {
	t.Chdir(root)
	fresh, err := bundleTable()
	require.NoError(t, err)
	assert.Less(t, len(compress(fresh)), 30_000, "bytes, gzipped")

	engine, err := bundleEngine()
	require.NoError(t, err)
	const refereeWords = "no foundation holds"
	require.True(t, bytes.Contains(engine, []byte(refereeWords)))
	assert.False(t, bytes.Contains(fresh, []byte(refereeWords)), "the table has its own copy of the engine")
}
