package precompute

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/library"
	"fairdeal/solitaire"
)

func TestAnOwnGamesLevelsAreFifthsOfItsWinnableDeals(t *testing.T) {
	variants, err := solitaire.ParseGame([]byte(`{"game": "short-golf", "goal": "waste", "piles": [5, 5, 5, 5], "waste_start": "dealt", "stock": 31}`))
	require.NoError(t, err)
	job := Job{Variant: library.Intern(variants)[0], Dir: t.TempDir(), Count: 200, Jobs: 2, Timeout: MaxTimeout, Label: "fifths", Rated: true}
	_, err = Run(t.Context(), job)
	require.NoError(t, err)
	catalog, err := library.Open(library.Dir(job.Dir))
	require.NoError(t, err)
	lib := catalog.Versions(job.Variant)[0]
	counts, err := CheckLevels(lib)
	require.NoError(t, err)
	for _, level := range library.Levels {
		assert.InDelta(t, 40, counts[level], 18, level)
	}
}
