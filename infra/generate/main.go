// Command generate builds the files that the service embeds but nobody writes by hand. They are committed, so
// that Go alone builds the whole service, and this package's tests fail while one is older than its source.
// Run it from the project's root, with `make generate`. With -package, it assembles the npm package instead.
package main

import (
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	dir := flag.String("package", "", "an empty `folder` for the npm package")
	flag.Parse()
	run := generate
	if *dir != "" {
		run = func() error { return assemblePackage(*dir) }
	}
	if err := run(); err != nil {
		log.Fatal("generate: ", err)
	}
}

// builtDirs are made in this order, since the assets are bundled from the data.
var builtDirs = []struct {
	path  string
	build func() (map[string][]byte, error)
}{{dataDir, dataModules}, {assetsDir, assets}}

func generate() error {
	for _, dir := range builtDirs {
		files, err := dir.build()
		if err != nil {
			return err
		}
		if err := errors.Join(os.RemoveAll(dir.path), writeFiles(dir.path, files)); err != nil {
			return err
		}
	}
	return writeCoach()
}

func writeFiles(dir string, files map[string][]byte) error {
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
