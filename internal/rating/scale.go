package rating

import (
	_ "embed"
	"encoding/json"
	"sync"

	"fairdeal/internal/library"
	"fairdeal/solitaire"
)

//go:embed scales.json
var scalesFile []byte

// scales holds, by variant, the ratings at each fifth of its shipped library.
var scales = sync.OnceValue(func() (all map[string]library.Scale) {
	if err := json.Unmarshal(scalesFile, &all); err != nil {
		panic(err)
	}
	return all
})

// ScaleOf returns the fixed scale of a variant that has a shipped library, and otherwise the zero value.
func ScaleOf(v *solitaire.Variant) library.Scale {
	if !v.BuiltIn() {
		return library.Scale{}
	}
	return scales()[v.String()]
}
