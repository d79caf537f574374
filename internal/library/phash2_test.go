package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/vectors"
)

func TestAgreesWithErlang(t *testing.T) {
	dailies := vectors.Load[struct {
		Dailies []struct {
			Game, Variant, Date string
			Hash                uint32
		}
	}](t, "phash2.json").Dailies
	require.NotEmpty(t, dailies)
	for _, v := range dailies {
		assert.Equal(t, v.Hash, phash2([2]string{v.Game, v.Variant}, [2]string{v.Date, "cards4.net.daily"}), v)
	}
}
