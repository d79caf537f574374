// Command embedded checks every file that it carries against its manifest, and prints that. It also checks that a
// function with no proofs gets the same par as one that has them.
package main

import (
	"fmt"
	"io/fs"
	"log"

	"fairdeal/internal/library"
	"fairdeal/seeds"
	"fairdeal/seeds/proofs"
)

func main() {
	catalog, err := library.Open(proofs.Source())
	if err == nil {
		err = catalog.Load()
	}
	if err != nil {
		log.Fatal(err)
	}
	light, _ := library.Open(seeds.Source()) // it has the same manifest
	for i, lib := range light.All() {
		for index := range min(lib.Count, 100) {
			want, wantErr := library.Entry{Library: catalog.All()[i], Index: index}.Par(lib.Variant.Rules())
			got, err := library.Entry{Library: lib, Index: index}.Par(lib.Variant.Rules())
			if got != want || got == 0 {
				log.Fatalln(lib.File, index, got, err, want, wantErr)
			}
		}
	}
	manifest, _ := fs.ReadFile(proofs.Source().Seeds, library.ManifestFile) // Open has read it
	fmt.Print(string(manifest))
}
