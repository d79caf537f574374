package library_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/library"
)

func TestStoredNumbersKeepTheirNames(t *testing.T) {
	for number, name := range []string{"", "easy", "medium", "hard", "expert", "master", "any"} {
		level, err := library.ParseLevel(" " + strings.ToUpper(name))
		require.NoError(t, err)
		assert.EqualValues(t, number, level)
		assert.Equal(t, name, level.String())
	}
	_, err := library.ParseLevel("brutal")
	assert.EqualError(t, err, `"brutal" is not a difficulty: give one of easy, medium, hard, expert, master, any`)
}

func TestAScaleMakesFifthsAndATieTakesTheEasierLevel(t *testing.T) {
	scale := library.ScaleOf([]int{100, 90, 80, 70, 60, 50, 40, 30, 20, 10})
	require.Equal(t, library.Scale{20, 40, 60, 80}, scale)
	for i, bound := range scale {
		assert.Equal(t, library.Levels[i], scale.LevelOf(bound))
		assert.Equal(t, library.Levels[i+1], scale.LevelOf(bound+1))
	}
}

func FuzzLevel(f *testing.F) {
	f.Add("Easy ")
	f.Fuzz(func(t *testing.T, text string) {
		if level, err := library.ParseLevel(text); err == nil {
			assert.Equal(t, strings.ToLower(strings.TrimSpace(text)), level.String())
		}
	})
}
