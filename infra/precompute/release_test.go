package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/infra/precompute/bucket"
)

func TestARunThatAReleaseBeganIsPickedUp(t *testing.T) {
	paths, err := filepath.Glob("../../test/release/testdata/*/aws/*.run.json")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		var was bucket.Order
		require.NoError(t, json.Unmarshal(text, &was))
		flags := bucket.Order{Game: was.Game, Variant: was.Variant, Count: was.Count, Shards: was.Shards, Rated: was.Rated}
		order, _, err := prepareOrder(flags, filepath.Dir(path))
		require.NoError(t, err)
		again, err := json.Marshal(order)
		require.NoError(t, err)
		assert.JSONEq(t, string(text), string(again))
	}
}
