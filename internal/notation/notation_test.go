package notation

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"fairdeal/seed"
	"fairdeal/solitaire"
)

// asSaved returns a clean file in each of the forms that must read the same.
func asSaved(t *testing.T, clean string) map[string]string {
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	forms := map[string]string{
		"clean": clean, "BOM": "\ufeff" + clean, "CRLF": crlf, "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"blank lines": "\n \n" + strings.ReplaceAll(clean, "\n", "\n\n"), "tabs": strings.ReplaceAll(clean, " ", "\t"),
		"commented": "// mine\n" + clean, "upper": strings.ToUpper(clean), "lower": strings.ToLower(clean), "no last line end": strings.TrimSpace(clean),
	}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		require.NoError(t, err)
		forms[fmt.Sprint("UTF-16 ", order)] = wide
	}
	return forms
}

func read(t *testing.T, file string) string {
	text, err := ReadText(strings.NewReader(file))
	require.NoError(t, err)
	return text
}

func sample(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

func boardText(t testing.TB, p *solitaire.Position) string {
	text, err := Board(p)
	require.NoError(t, err)
	return text
}

func board(t testing.TB, name string) *solitaire.Position {
	p, err := Position(sample(t, name), nil, solitaire.Find, Settings{})
	require.NoError(t, err)
	return p
}

func collect(file string) (codes []seed.Seed, err error) {
	for code, err := range Codes(strings.NewReader(file)) {
		if err != nil {
			return codes, err
		}
		codes = append(codes, code)
	}
	return codes, nil
}

func TestCodes(t *testing.T) {
	for name, file := range asSaved(t, "0000 0000 0000 1\n# a comment\n\"000000000000Z\",\n") {
		codes, err := collect(file)
		require.NoError(t, err, name)
		assert.Equal(t, []seed.Seed{1, 31}, codes, name)
	}
	codes, err := collect("0000000000001\r\n\r\n12345\r\n0000000000002")
	assert.Equal(t, []seed.Seed{1}, codes)
	assert.ErrorContains(t, err, "line 3: the code's length is 5")
}

func TestCodesInATable(t *testing.T) {
	for _, file := range []string{
		"Code\n0000000000001\n000000000000Z", "0000000000001,won\n,\n000000000000Z,lost", "0000000000001\t3\n000000000000Z\t4",
		"sep=;\nnote;seed;millis\n\"a; b\";0000000000001;1798200000000\n;000000000000Z;",
		"Our tournament deals, June 2026\nRound,Code\n1,0000000000001\n2,000000000000Z", "2026 dailies\n\n0000000000001\nDeal 000000000000Z",
		"Deals\n| day | code |\n|---|:--|\n| Monday | `0000000000001` |\n| Tuesday | 000000000000Z |",
	} {
		codes, err := collect(file)
		require.NoError(t, err, file)
		assert.Equal(t, []seed.Seed{1, 31}, codes, file)
	}
	for file, want := range map[string]string{
		"0000000000001,000000000000Z": "line 1: it has more than one code", "n,code\n1798200000000": "line 2: it has no column 2",
		"1,1798200000000": "line 1: the code's length is 1", "0000000000001\ncode": "line 2",
		"Deal 0049875TJ66M\n0000000000001": "line 1: the code's length is 12", "0049 875T JKMN MYY\n0000000000001": "line 1",
		"code\nnone\n0000000000001": "line 2", "0\x000\x00": "UTF-16 with a byte order mark",
	} {
		_, err := collect(file)
		assert.ErrorContains(t, err, want)
	}
}

func TestLimits(t *testing.T) {
	read(t, strings.Repeat(" ", MaxFileSize))
	_, err := ReadText(strings.NewReader(strings.Repeat(" ", MaxFileSize+1)))
	assert.ErrorIs(t, err, ErrTooLarge)
	_, err = ReadText(strings.NewReader("d\x00r\x00"))
	assert.ErrorIs(t, err, ErrNotText)
	_, err = collect(fmt.Sprintf("%*s\r\n", MaxLineSize, "0000000000001"))
	assert.NoError(t, err)
	for _, size := range []int{MaxLineSize + 1, MaxFileSize} {
		_, err = collect(fmt.Sprintf("\n%s\n", strings.Repeat(" ", size)))
		assert.ErrorContains(t, err, "line 2: it is longer than 1 KiB")
	}
}

func FuzzCodes(f *testing.F) {
	for _, file := range []string{"\xff\xfe0\x00", "0000000000001\r", "code\n\"0049875TJ66MY\",\n"} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		codes, _ := collect(file)
		require.LessOrEqual(t, len(codes)*seed.CodeLength, len(file))
	})
}
