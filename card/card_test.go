package card

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryCardReadsBackFromItsName(t *testing.T) {
	for rank := Ace; rank <= King; rank++ {
		for suit := range Suit(Suits) {
			c, err := Parse(New(rank, suit).String())
			require.NoError(t, err)
			assert.Equal(t, rank, c.Rank())
			assert.Equal(t, suit, c.Suit())
			var read Card
			require.NoError(t, read.UnmarshalText([]byte(c.String())))
			assert.Equal(t, c, read)
		}
	}
}

func TestParseForgivesTyping(t *testing.T) {
	for _, typed := range []string{"TH", "th", " 10h ", "10♥", "T♡", "10♥\ufe0f"} {
		c, err := Parse(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, "10 of hearts", c.Name())
		var read Card
		require.NoError(t, read.UnmarshalText([]byte(typed)), typed)
		assert.Equal(t, c, read)
	}
	for _, typed := range []string{"", "T", "1H", "-H", "TX", "HT", "--", "T[", "é"} {
		_, err := Parse(typed)
		assert.ErrorContains(t, err, "as in TH", typed)
	}
}
