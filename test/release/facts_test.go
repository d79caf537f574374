package release

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Facts are what a program may rely on in an answer, by name. A later answer may have more.
type facts map[string]string

func (f facts) brokenBy(later facts) (faults []string) {
	for name, was := range f {
		if is, found := later[name]; !found {
			faults = append(faults, name+" is gone")
		} else if is != was {
			faults = append(faults, fmt.Sprintf("%s was %s, and is %s", name, was, is))
		}
	}
	slices.Sort(faults)
	return faults
}

// brief keeps a transcript small: a long value stands as its hash.
func brief(value string) string {
	if len(value) > 72 || strings.Contains(value, "\n") {
		return fmt.Sprintf("sha256 %.8x", sha256.Sum256([]byte(value)))
	}
	return value
}

// neverPromised are the fields that hold words for people, or measure a solver's work.
var neverPromised = []string{"detail", "reason", "states", "millis"}

// addJSON adds a fact for each field of a stream of JSON values. The items of a list share their facts, so
// that an item may gain a field.
func (f facts) addJSON(t *testing.T, stream []byte, loose []string) {
	values := map[string][]string{}
	var walk func(path string, value any, promised bool)
	walk = func(path string, value any, promised bool) {
		switch value := value.(type) {
		case map[string]any:
			for name, field := range value {
				walk(path+"."+name, field, promised && !slices.Contains(loose, name) && !slices.Contains(neverPromised, name))
			}
		case []any:
			if promised {
				values[path+"[]"] = append(values[path+"[]"], fmt.Sprint(len(value), ":"))
			}
			for _, item := range value {
				walk(path+"[]", item, promised)
			}
		default:
			if promised {
				values[path] = append(values[path], spell(value))
			} else {
				values[path] = []string{fmt.Sprintf("any %T", value)}
			}
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(stream))
	for decoder.More() {
		var value map[string]any
		require.NoError(t, decoder.Decode(&value))
		for name, field := range value {
			if list, isList := field.([]any); isList {
				value[name] = first(list, loose)
			}
		}
		walk("", value, true)
	}
	for path, all := range values {
		f[path] = brief(strings.Join(all, " "))
	}
}

// first keeps as many items as a step holds.
func first[T any](items []T, loose []string) []T {
	for _, word := range loose {
		if count, err := strconv.Atoi(word); err == nil {
			return items[:min(count, len(items))]
		}
	}
	return items
}

// spell rounds a number to 12 digits, since processors differ in a fraction's last bits.
func spell(value any) string {
	if number, isNumber := value.(float64); isNumber {
		return fmt.Sprintf("%.12g", number)
	}
	return fmt.Sprintf("%#v", value)
}

// addText adds a command's text. Without its moves, a line of results is a deal and a verdict.
func (f facts) addText(text string, loose []string) {
	lines := first(strings.Split(strings.TrimSuffix(text, "\n"), "\n"), loose)
	if slices.Contains(loose, "moves") {
		for i, line := range lines {
			words := strings.Fields(line)
			lines[i] = strings.Join(words[:min(2, len(words))], " ")
		}
	}
	if text != "" && !slices.Contains(loose, "text") {
		f["text"] = brief(strconv.Quote(strings.Join(lines, "\n")))
	}
}

func TestAnAnswerMayOnlyGainFields(t *testing.T) {
	factsOf := func(text string) facts {
		f := facts{}
		f.addJSON(t, []byte(text), nil)
		return f
	}
	released := factsOf(`{"piles": [{"cards": ["AS"]}, {"cards": ["2S"]}], "states": 5}`)
	for later, faults := range map[string][]string{
		`{"piles": [{"cards": ["AS"], "new": 1}, {"cards": ["2S"]}], "states": 9, "more": []}`: nil,
		`{"piles": [{"cards": ["AS"]}, {"cards": ["2S"]}], "positions": 5}`:                    {".states is gone"},
		`{"piles": [{"cards": ["AS"]}, {"cards": ["2S"]}], "states": "5"}`:                     {".states was any float64, and is any string"},
		`{"piles": [{"cards": ["AS", "2S"]}, {"cards": []}], "states": 5}`: {
			`.piles[].cards[] was 1: "AS" 1: "2S", and is 2: "AS" "2S" 0:`,
		},
	} {
		assert.Equal(t, faults, released.brokenBy(factsOf(later)), later)
	}
}
