package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/infra/precompute/bucket"
)

func flags() bucket.Order {
	return bucket.Order{Game: "Yukon", Variant: "default", Count: 7, Shards: bucket.MaxShards, Rated: true}
}

func TestTheSameFlagsFindTheSameOrder(t *testing.T) {
	dir := t.TempDir()
	first, path, err := prepareOrder(flags(), dir)
	require.NoError(t, err)
	assert.Equal(t, first.Count, first.Shards)
	require.NoError(t, saveOrder(first, path))
	again, _, err := prepareOrder(flags(), dir)
	require.NoError(t, err)
	assert.Equal(t, first, again)

	other := flags()
	other.Label = "another"
	_, _, err = prepareOrder(other, dir)
	require.ErrorContains(t, err, "remove it to start again")
	assert.NotContains(t, err.Error(), first.Label)

	for text, want := range map[string]string{"{": "no run's order", `{"format": 3}`: "format 3"} {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		_, _, err = prepareOrder(flags(), dir)
		assert.ErrorContains(t, err, want)
	}
}

func TestBadFlagsAreRefusedBeforeAWSIsAsked(t *testing.T) {
	for want, spoil := range map[string]func(*bucket.Order){
		"use one of":          func(o *bucket.Order) { o.Game = "klondike" },
		"has no library":      func(o *bucket.Order) { o.Game, o.Variant = "klondike", "double" },
		"cannot hold 0 seeds": func(o *bucket.Order) { o.Count = 0 },
		"have 41 shards":      func(o *bucket.Order) { o.Count, o.Shards = 100, 41 },
		"printable":           func(o *bucket.Order) { o.Label = "two\nlines" },
	} {
		order := flags()
		spoil(&order)
		_, _, err := prepareOrder(order, t.TempDir())
		assert.ErrorContains(t, err, want)
	}
}
