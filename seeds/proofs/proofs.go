// Package proofs embeds the winning lines of the shipped seed libraries.
package proofs

import (
	"embed"

	"fairdeal/internal/library"
	"fairdeal/seeds"
)

//go:embed *.proofs
var files embed.FS

// Source returns the shipped libraries, with their proofs.
func Source() library.Source {
	source := seeds.Source()
	source.Proofs = files
	return source
}
