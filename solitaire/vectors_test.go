package solitaire_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/vectors"
)

func assertLayout(t *testing.T, want json.RawMessage, got solitaire.Layout) {
	t.Helper()
	encoded, err := json.Marshal(got)
	require.NoError(t, err)
	assert.JSONEq(t, string(want), string(encoded))
}

func TestDealVectors(t *testing.T) {
	file := vectors.Load[struct {
		Deals []struct {
			Game, Variant string
			Seed          seed.Seed
			Deck          []card.Card
			Layout        json.RawMessage
		}
	}](t, "deals.json")
	require.NotEmpty(t, file.Deals)
	for _, want := range file.Deals {
		v, err := solitaire.Find(want.Game, want.Variant)
		require.NoError(t, err)
		assert.Equal(t, want.Deck, v.Shuffle(want.Seed, nil))
		assertLayout(t, want.Layout, v.Deal(want.Seed))
		assert.True(t, v.Opening(want.Seed).IsOpening())
	}
}

func TestMicrosoftVectors(t *testing.T) {
	file := vectors.Load[struct {
		Deals []struct {
			Number solitaire.MicrosoftDeal
			Layout json.RawMessage
		}
	}](t, "microsoft.json")
	require.NotEmpty(t, file.Deals)
	for _, want := range file.Deals {
		assertLayout(t, want.Layout, want.Number.Layout())
	}
}

func TestReplayVectors(t *testing.T) {
	file := vectors.Load[struct {
		Replays []struct {
			Game, Variant string
			Seed          seed.Seed
			Result        solitaire.Outcome
			MovesPlayed   int `json:"moves_played"`
			Moves         []solitaire.Move
		}
		Unreadable []string
	}](t, "replays.json")
	require.NotEmpty(t, file.Replays)
	for i, want := range file.Replays {
		v, err := solitaire.Find(want.Game, want.Variant)
		require.NoError(t, err)
		report := v.Opening(want.Seed).Replay(want.Moves)
		assert.Equal(t, want.Result, report.Result, "replay %d: %+v", i, report.Illegal)
		assert.Equal(t, want.MovesPlayed, report.MovesPlayed, "replay %d", i)
		assert.Equal(t, want.Result == solitaire.Illegal, report.Illegal != nil, "replay %d", i)
	}
	for _, text := range file.Unreadable {
		_, err := solitaire.ParseMove(text)
		assert.ErrorContains(t, err, "is not a move", text)
	}
}

func TestCatalogueOpenings(t *testing.T) {
	file := vectors.Load[struct {
		Games []struct {
			Game    string
			Seed    seed.Seed
			Opening solitaire.Snapshot
		}
	}](t, "catalogue.json")
	require.Len(t, file.Games, 24)
	all := everyVariant(t)
	for _, want := range file.Games {
		v, err := all.Find(want.Game, "")
		require.NoError(t, err)
		p, err := want.Opening.PositionIn(v)
		require.NoError(t, err, want.Game)
		assert.Equal(t, p.Snapshot(), v.Opening(want.Seed).Snapshot(), want.Game)
		assert.True(t, p.IsOpening(), want.Game)
	}
}
