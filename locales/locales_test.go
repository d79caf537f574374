package locales

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var placeholder = regexp.MustCompile(`\{(\w+):?(\w*)\}`)

func codesIn(t *testing.T, l Language, file string) []string {
	text, err := files.ReadFile(string(l) + "/" + file)
	require.NoError(t, err)
	var entries map[string]any
	require.NoError(t, json.Unmarshal(text, &entries))
	return slices.Sorted(maps.Keys(entries))
}

func TestEachLanguageHasEveryMessage(t *testing.T) {
	found, err := files.ReadDir(string(English))
	require.NoError(t, err)
	homes := map[string]string{}
	for _, file := range found {
		english := codesIn(t, English, file.Name())
		for _, code := range english {
			assert.Empty(t, homes[code], "%s is in two files", code)
			homes[code] = file.Name()
		}
		for _, l := range Languages()[1:] {
			own := codesIn(t, l, file.Name())
			lacking := slices.DeleteFunc(slices.Clone(english), func(code string) bool { return slices.Contains(own, code) })
			assert.Empty(t, lacking, "locales/%s/%s lacks these", l, file.Name())
		}
	}
}

// placeholders returns the names and the kinds that some wordings use.
func placeholders(forms map[string]string) (names, kinds map[string]bool) {
	names, kinds = map[string]bool{}, map[string]bool{}
	for _, text := range forms {
		for _, parts := range placeholder.FindAllStringSubmatch(text, -1) {
			names[parts[1]], kinds[parts[2]] = true, true
		}
	}
	return names, kinds
}

func TestATranslationTakesTheArgumentsOfItsEnglish(t *testing.T) {
	english := English.read()
	for _, l := range Languages() {
		own, kindsUsed := l.read(), map[string]bool{}
		for _, forms := range own {
			_, kinds := placeholders(forms)
			maps.Copy(kindsUsed, kinds)
		}
		for code, forms := range own {
			for _, text := range forms {
				assert.NotRegexp(t, `^$|[{}]`, placeholder.ReplaceAllString(text, "_"), "%s: %s", l, code)
			}
			if english[code] == nil {
				kind, _, _ := strings.Cut(code, ".")
				// A game's English title is in its own file.
				assert.True(t, kindsUsed[kind] || kind == "title", "%s has %s, which nothing uses", l, code)
				continue
			}
			got, _ := placeholders(forms)
			want, _ := placeholders(english[code])
			// A game's title is English, and a plural form may stand for its count.
			delete(want, "game")
			delete(got, "game")
			if len(english[code]) > 1 {
				got["count"], want["count"] = true, true
			}
			assert.Equal(t, want, got, "%s: %s", l, code)
		}
	}
}

func TestWording(t *testing.T) {
	rows := Message{"queens.row", Args{"count": 3, "names": []string{"1", "2", "5"}}}
	for l, want := range map[Language][]string{
		"en": {"the queen of hearts onto the king of spades", "1 pass", "2 passes", "A queen at any of these cells would leave rows 1, 2 and 5 no cell."},
		"de": {"Herz-Dame auf Pik-König", "1 Durchgang", "2 Durchgänge", "Eine Dame auf einem dieser Felder ließe in Zeile 1, 2 und 5 kein Feld frei."},
		"es": {"la reina de corazones sobre el rey de picas", "1 pasada", "2 pasadas", "Una reina en cualquiera de estas casillas dejaría las filas 1, 2 y 5 sin casillas."},
		"ja": {"ハートのQをスペードのKの上へ", "1周", "2周", "これらのマスのどれにクイーンを置いても、1、2、5行目に置けるマスがなくなります。"},
	} {
		assert.Equal(t, want, []string{
			Message{"move.onto", Args{"card": "QH", "onto": "KS"}}.In(l),
			Message{"house.max_passes.count", Args{"count": 1}}.In(l),
			Message{"house.max_passes.count", Args{"count": 2}}.In(l),
			Message{"queens.all_blocking", Args{"units": rows}}.In(l),
		})
	}
	assert.Equal(t, "1 pass", Message{"house.max_passes.count", Args{"count": 1}}.In("tlh"))
	assert.Equal(t, "no.such.code", Message{Code: "no.such.code"}.In("de"))
}

func TestMatch(t *testing.T) {
	for tag, want := range map[string]Language{"de": "de", "DE-at": "de", "ja_JP": "ja", "es-419": "es", "en-US": "en", "fr": "", "": "", "deu": "", "../de": ""} {
		got, ok := Match(tag)
		assert.Equal(t, want != "", ok, tag)
		assert.Equal(t, map[bool]Language{true: want, false: English}[ok], got, tag)
	}
}
