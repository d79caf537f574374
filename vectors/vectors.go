// Package vectors embeds the published test vectors, for any package's tests and for the dice page.
package vectors

import (
	"embed"
	"encoding/json"
)

//go:embed *.json
var files embed.FS

// Dice is dice.json, which the dice page checks itself against.
//
//go:embed dice.json
var Dice string

// A Test is the part of testing.TB that Load needs, so that no program links package testing.
type Test interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Load decodes the named vector file, such as "codes.json", into a T.
func Load[T any](t Test, name string) (decoded T) {
	t.Helper()
	data, err := files.ReadFile(name)
	if err == nil {
		err = json.Unmarshal(data, &decoded)
	}
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return decoded
}
