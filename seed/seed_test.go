package seed

import (
	"encoding/binary"
	"flag"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fairdeal/vectors"
)

func TestVectors(t *testing.T) {
	file := vectors.Load[map[string][]struct {
		Decimal, Typed, Text, Code string
		Cause                      Cause
		First                      []uint32
	}](t, "codes.json")
	for _, name := range []string{"canonical", "forgiven", "refused", "seed_of", "words"} {
		require.NotEmpty(t, file[name])
	}
	for _, v := range file["canonical"] {
		s, err := ParseDecimal(v.Decimal)
		require.NoError(t, err)
		assert.Equal(t, [2]string{v.Code, v.Decimal}, [2]string{s.String(), s.Decimal()})
	}
	for _, v := range file["forgiven"] {
		s, err := Parse(v.Typed)
		require.NoError(t, err)
		assert.Equal(t, v.Code, s.String())
	}
	for _, v := range file["refused"] {
		_, err := Parse(v.Typed)
		var refusal *CodeError
		require.ErrorAs(t, err, &refusal, v.Typed)
		assert.Equal(t, v.Cause, refusal.Cause, v.Typed)
	}
	for _, v := range file["seed_of"] {
		assert.Equal(t, v.Code, Of(v.Text).String())
	}
	for _, v := range file["words"] {
		s, err := Parse(v.Code)
		require.NoError(t, err)
		words := s.Stream()
		for _, want := range v.First {
			assert.Equal(t, want, words.Word())
		}
	}
}

func TestEverySeedReadsBackFromItsCode(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		s := Seed(rapid.Uint64Max(uint64(Max)).Draw(t, "seed"))
		read, err := Parse(s.String())
		require.NoError(t, err)
		require.Equal(t, s, read)
	})
}

func TestTheRangeEndsBelow2To63(t *testing.T) {
	assert.Equal(t, Seed(0), Max.Next())
	_, err := ParseDecimal("9223372036854775808")
	assert.ErrorContains(t, err, "9223372036854775807")
}

func TestBelowPassesOverAWordThatWouldBiasIt(t *testing.T) {
	const limit = math.MaxUint32 - 47 // 2^32 mod 52 is 48
	words := Stream{taken: 1}         // inside a block, which the test can then write
	binary.BigEndian.PutUint32(words.block[4:], limit)
	binary.BigEndian.PutUint32(words.block[8:], limit-1)
	assert.Equal(t, Draw{Rejected: []uint32{limit}, Word: limit - 1, Value: 51}, words.Draw(52))
}

func FuzzCode(f *testing.F) {
	for _, text := range []string{"0049875TJ66MY", "oo49-875t j66my", "8000000000000", "12345", "ſ", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := Parse(text); err == nil {
			again, err := Parse(s.String())
			require.NoError(t, err)
			require.True(t, s == again && s <= Max)
		}
	})
}
