// Package vectors embeds the published test vectors, so that any package's tests can read them.
package vectors

import (
	"embed"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
)

//go:embed *.json
var files embed.FS

// Load decodes the named vector file, such as "codes.json", into a T.
func Load[T any](tb testing.TB, name string) T {
	tb.Helper()
	data, err := files.ReadFile(name)
	require.NoError(tb, err)
	var decoded T
	require.NoError(tb, json.Unmarshal(data, &decoded), name)
	return decoded
}
