package notation

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/seed"
	"fairdeal/vectors"
)

type cases []struct{ Typed, Code, Cause string }

type codeVectors struct{ Forgiven, Pasted, Refused cases }

func TestTheVectors(t *testing.T) {
	v := vectors.Load[codeVectors](t, "codes.json")
	require.NotEmpty(t, v.Pasted)
	for _, c := range append(v.Forgiven, v.Pasted...) {
		code, err := Code(c.Typed)
		require.NoError(t, err, "%q", c.Typed)
		assert.Equal(t, c.Code, code.String(), "%q", c.Typed)
	}
	for _, c := range v.Refused {
		_, err := Code(c.Typed)
		var refusal *seed.CodeError
		require.ErrorAs(t, err, &refusal, "%q", c.Typed)
		assert.EqualValues(t, c.Cause, refusal.Cause, "%q", c.Typed)
	}
}

func TestARefusalShowsWhatToFix(t *testing.T) {
	for text, fix := range map[string]string{
		"“0049875TJ66M”.":                        "length is 12",
		"0049875\u0422J66MY":                     "U+0422",
		"0049875.TJ66MY":                         "'.'",
		"https://example.com/solitaire/daily":    "holds no code",
		"https://0049875TJ66MY.example.com/docs": "holds no code",
		"/deals/yukon/default/0049875TJ66MYY":    "holds no code",
	} {
		_, err := Code(text)
		assert.ErrorContains(t, err, fix, "%q", text)
	}
}

func TestOnlyABareCodeMayPassTheLimit(t *testing.T) {
	link := "/deals/yukon/default/0049875TJ66MY?"
	link += strings.Repeat("x", MaxPastedSize-len(link))
	for _, text := range []string{link, "0049875TJ66MY" + strings.Repeat("-", 10*MaxPastedSize)} {
		code, err := Code(text)
		require.NoError(t, err)
		assert.Equal(t, "0049875TJ66MY", code.String())
	}
	_, err := Code(link + "x")
	assert.ErrorContains(t, err, "longer than 1 KiB")
}

func FuzzCode(f *testing.F) {
	for _, c := range vectors.Load[codeVectors](f, "codes.json").Pasted {
		f.Add(c.Typed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		code, err := Code(text)
		if err != nil {
			var refusal *seed.CodeError
			require.ErrorAs(t, err, &refusal)
			return
		}
		if text = "“" + text + "\u200b”."; len(text) <= MaxPastedSize {
			wrapped, err := Code(text)
			require.NoError(t, err)
			assert.Equal(t, code, wrapped)
		}
	})
}
