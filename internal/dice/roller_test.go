package dice

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/vectors"
)

type diceVectors struct {
	Phrases []struct {
		Phrase Phrase
		Seed   uint32
		Rolls  []Roll
	}
	Forgiven []struct {
		Typed  string
		Phrase Phrase
	}
	MT19937 []struct {
		Seed, Output uint32
		Position     int
	}
}

func TestVectors(t *testing.T) {
	file := vectors.Load[diceVectors](t, "dice.json")
	require.NotEmpty(t, file.Phrases)
	for _, v := range file.Phrases {
		assert.Equal(t, v.Seed, v.Phrase.Seed())
		for _, want := range v.Rolls {
			ledger, err := v.Phrase.Ledger(want.SeededRoll, 1, false)
			require.NoError(t, err)
			assert.Equal(t, want.Dice, ledger.Rolls[0].Dice)
			assert.Equal(t, want.Raw, ledger.Rolls[0].Raw)
		}
	}
	require.NotEmpty(t, file.Forgiven)
	for _, v := range file.Forgiven {
		phrase, err := ParsePhrase(v.Typed)
		require.NoError(t, err)
		assert.Equal(t, v.Phrase, phrase)
	}
	require.NotEmpty(t, file.MT19937)
	for _, v := range file.MT19937 {
		stream := newTwister(v.Seed)
		for range v.Position - 1 {
			stream.next()
		}
		assert.Equal(t, v.Output, stream.next())
	}
}

// untemper returns the word of state that the twister gives out as value.
func untemper(value uint32) uint32 {
	value ^= value >> 18
	value ^= value << 15 & 0xefc60000
	word := value
	for range 4 {
		word = value ^ word<<7&0x9d2c5680
	}
	return word ^ word>>11 ^ word>>22
}

func TestTheTopFourValuesAreRejected(t *testing.T) {
	var r roller
	for i, value := range []uint32{4294967292, 4294967293, 4294967294, 4294967295, 4294967291, 0} {
		r.stream.state[i] = untemper(value)
	}
	skipper := r
	skipper.skip(1)
	dice, raw := r.roll()
	assert.Equal(t, r.stream, skipper.stream)
	assert.Equal(t, [2]int{6, 1}, dice)
	assert.Equal(t, [2]uint32{4294967291, 0}, raw)
	assert.Equal(t, 4, r.rejected)
}

func TestSourcesAreTheNamedFiles(t *testing.T) {
	require.Len(t, Sources(), 2)
	for _, source := range Sources() {
		file, err := os.ReadFile(source.Name)
		require.NoError(t, err)
		assert.Equal(t, file, source.Bytes)
	}
}
