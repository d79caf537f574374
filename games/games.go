// Package games holds the files of the built-in games, which the JavaScript package is built from too. Package
// solitaire reads them, and docs/game-files.md explains their words.
package games

import (
	"embed"
	"strings"
)

//go:embed *.json
var files embed.FS

//go:embed index.json
var index string

// Names lists the games, the best known first.
func Names() []string {
	return strings.FieldsFunc(index, func(r rune) bool { return strings.ContainsRune("[]\", \n", r) })
}

// File returns the file of a game that Names lists.
func File(name string) ([]byte, error) { return files.ReadFile(name + ".json") }
