package library_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/seeds"
	"fairdeal/solitaire"
	"fairdeal/vectors"
)

func TestPicksTheVectorsIndex(t *testing.T) {
	catalog, err := library.Open(seeds.Source())
	require.NoError(t, err)
	dailies := vectors.Load[struct {
		Dailies []struct {
			Game, Variant string
			Date          date.Date
			Index         int `json:"index_of_10000"`
		}
	}](t, "phash2.json").Dailies
	require.NotEmpty(t, dailies)
	for _, want := range dailies {
		v, err := solitaire.Find(want.Game, want.Variant)
		require.NoError(t, err)
		pick, err := library.PlainDaily(catalog, v, want.Date, want.Date)
		require.NoError(t, err)
		assert.Equal(t, want.Index, pick.Index)
	}
}

func TestNothingIsPickedWithoutALibraryOrOutsideTheDates(t *testing.T) {
	empty, err := library.Open()
	require.NoError(t, err)
	for day, want := range map[date.Date]error{
		date.FirstDaily - 1: library.ErrBeforeShip, date.FirstDaily: library.ErrNoLibrary, date.FirstDaily + 1: library.ErrFutureDate,
	} {
		_, err := library.PlainDaily(empty, classic.Yukon, day, date.FirstDaily)
		assert.ErrorIs(t, err, want)
	}
}
