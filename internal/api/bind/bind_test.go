package bind

import (
	"encoding/json"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/notation"
)

type (
	house struct {
		Passes  *int  `json:"passes,omitempty"`
		Returns *bool `json:"returns,omitempty"`
	}
	shared struct {
		Count int    `json:"count" default:"5" minimum:"1" maximum:"9"`
		Word  string `json:"word"`
	}
	sample struct {
		Seed string `path:"seed"`
		shared
		House house `json:"house"`
		Body  struct {
			Cells [][2]int `json:"cells" maxItems:"3"`
			Rows  [][]int  `json:"rows,omitempty"`
			Extra *shared  `json:"extra,omitempty"`
		}
	}
)

func read(query, body string) (got sample, err error) {
	request := &http.Request{URL: &url.URL{RawQuery: query}}
	request.SetPathValue("seed", "S")
	return got, Of(reflect.TypeFor[sample]()).Read(request, []byte(body), &got)
}

func TestOptionsComeInTheQueryOrTheBody(t *testing.T) {
	want := sample{Seed: "S", shared: shared{2, "a?b c"}, House: house{new(0), new(true)}}
	want.Body.Cells = [][2]int{{1, -2}}
	for query, members := range map[string]string{
		"count=02&word=a%3Fb+c&passes=0&returns&other=%zz": `"other": [null]`,
		"":                                       `"count": 2, "COUNT": "2", "word": "a?b\u0020c", "passes": 0, "returns": true`,
		"Count=2&count=2&house[Passes]=0&seed=s": `"options": {"word": "a?b c", "House": {"returns": true}}`,
		"count=2&passes=0":                       `"count": 2, "word": "a?b c", "returns": null, "house": {"passes": 0, "returns": true}`,
	} {
		got, err := read(query, ` {"cells": [ [1, -2] ], `+members+"}\n")
		require.NoError(t, err, query)
		assert.Equal(t, want, got, query)
	}
}

func TestWhatIsNotGivenTakesItsDefault(t *testing.T) {
	got, err := read("count=&passes=", `{"cells": [], "rows": null, "house": null}`)
	require.NoError(t, err)
	want := sample{Seed: "S", shared: shared{Count: 5}}
	want.Body.Cells = [][2]int{}
	assert.Equal(t, want, got)
}

func TestRefusalsNameThePlaceAndTheFix(t *testing.T) {
	const good, misshapen = `{"cells": []}`, " is not as /docs shows it: send an object"
	with := func(members string) string { return `{"cells": [], ` + members + "}" }
	for _, test := range []struct{ query, body, want string }{
		{"count=many", good, `count cannot be "many": give a whole number`},
		{"count=0", good, "count cannot be 0: give at least 1"},
		{"returns=perhaps", good, `returns cannot be "perhaps": give true or false`},
		{"word=100%", good, "word has a % that starts no escape: write it as %25"},
		{"", with(`"count": 10`), "count cannot be 10: give at most 9"},
		{"", with(`"count": 1.5`), `count cannot be "1.5": give a whole number`},
		{"count=1&count=2", good, `count is "1" in the query and "2" in the query: give it once`},
		{"", with(`"count": 1, "count": 2`), `count is "1" in the body and "2" in the body: give it once`},
		{"", with(`"cells": [[1, 1]]`), "the body has cells twice: give it once"},
		{"", with(`"seed": "T"`), `seed is "S" in the path and "T" in the body: give it once`},
		{"counts=1", good, `"counts" is no parameter: if it means count, write that, and otherwise leave it out`},
		{"utm=1?count=2", good, `"?count" is part of another parameter: join them with &`},
		{"", with(strings.Repeat(`"": 0,`, 200) + `"": 0`), "an object has more than 200 members: send fewer"},
		{"count=5", with(`"count": 2`), `count is "5" in the query and "2" in the body: give it once`},
		{"passes=1", with(`"house": {"passes": 2}`), `passes is "1" in the query and "2" in house: give it once`},
		{"", with(`"returns": true, "house": {"returns": false}`), `returns is "true" in the body and "false" in house: give it once`},
		{"", with(`"house": {"pases": 2}`), `house cannot have "pases": use passes, returns`},
		{"", with(`"house": {"returns": 2}`), `returns cannot be "2": give true or false`},
		{"", with(`"house": []`), "house must be a JSON object: or give each of its options by its own name"},
		{"", with(`"rows": [null]`), "rows" + misshapen},
		{"", with(`"extra": {"count": []}`), "extra" + misshapen},
		{"", with(`"extra": {"cuont": 1}`), "extra" + misshapen},
		{"", `{"cells": [[0, 0], [null, 5]]}`, "cells" + misshapen},
		{"", `{"cells": [null]}`, "cells" + misshapen},
		{"", `{"cells": [[1]]}`, "cells" + misshapen},
		{"", `{"cells": [[1,2,3]]}`, "cells" + misshapen},
		{"", `{"cells": {}}`, "cells" + misshapen},
		{"", `{"cells": [[0,0],[0,0],[0,0],"never read"]}`, "cells has more than 3 items: send at most that many"},
		{"", `{"cells": null}`, "the body has no cells: send an object"},
		{"", " ", "the body is empty: send an object"},
		{"", "[]", "the body is no object: send an object"},
		{"", good + "x", "the body is not JSON, at byte 14 (invalid character 'x' after top-level value): send an object"},
	} {
		_, err := read(test.query, test.body)
		assert.EqualError(t, err, test.want)
	}
}

func FuzzWhatIsAcceptedIsReadAsPackageJSONReadsIt(f *testing.F) {
	f.Add("count=2&returns", `{"cells": [[1, 2]], "rows": [[], [3]], "house": {"passes": 1}, "extra": {"word": "\n"}}`)
	f.Fuzz(func(t *testing.T, query, body string) {
		got, err := read(query, body)
		if err != nil {
			assert.Less(t, len(err.Error()), 1000)
			return
		}
		var members map[string]json.RawMessage
		require.NoError(t, json.Unmarshal([]byte(body), &members))
		if strings.ToLower(body) == body && strings.Count(notation.Fold(body), "cells") == 1 && members["cells"] != nil { // a map knows no other spelling
			var cells [][2]int
			require.NoError(t, json.Unmarshal(members["cells"], &cells))
			assert.Equal(t, cells, got.Body.Cells)
		}
	})
}
