package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"fairdeal/internal/library"
	"fairdeal/seeds/proofs"
)

// libraries are what a build carries: the built-in ones, with any directory of the operator's laid over them.
type libraries struct {
	dir      string // empty if there is none
	catalog  *library.Catalog
	manifest []byte // the one that the functions embed
}

// openLibraries checks every file against its manifest.
func openLibraries(dir string) (l libraries, err error) {
	sources := []library.Source{proofs.Source()}
	if l.dir = dir; dir != "" {
		sources = append(sources, library.Dir(dir))
	}
	if l.catalog, err = library.Open(sources...); errors.Is(err, fs.ErrNotExist) {
		return l, fmt.Errorf("%w: give SEEDS a directory that `fairdeal library add` wrote", err)
	} else if err != nil {
		return l, err
	} else if err := l.catalog.Load(); err != nil {
		return l, err
	}
	if dir == "" {
		l.manifest, err = fs.ReadFile(sources[0].Seeds, library.ManifestFile)
		return l, err
	}
	var records []library.Record
	for _, lib := range l.catalog.All() {
		records = append(records, lib.Record)
	}
	l.manifest, err = library.EncodeManifest(records)
	return l, err
}

// writeOverlay writes a file for `go build -overlay`, under which the checkout's seeds/ seems to hold the directory's
// files too, the lengths of all the proofs, and one manifest of them all. The last two go beside it, and the manifest
// holds any secret label.
func (l libraries) writeOverlay(checkout, path string) error {
	sources, made := map[string]string{}, map[string][]byte{library.ManifestFile: l.manifest}
	for _, lib := range l.catalog.All() {
		for _, file := range lib.Files() {
			// A copy of a built-in library may lack the ratings that it is given here.
			if _, err := os.Stat(filepath.Join(l.dir, file)); err == nil && lib.Source.Name == l.dir {
				sources[file] = filepath.Join(l.dir, file)
			}
		}
		lengths, err := lib.LengthFiles()
		if err != nil {
			return err
		}
		maps.Copy(made, lengths)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	for name, content := range made {
		sources[name] = filepath.Join(filepath.Dir(path), name)
		if err := os.WriteFile(sources[name], content, 0o600); err != nil {
			return err
		}
	}
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for file, source := range sources {
		overlay.Replace[filepath.Join(checkout, "seeds", file)] = source
	}
	text, err := json.Marshal(overlay)
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o600)
}
