// Command generate builds the files that the service embeds but nobody writes by hand. They are committed, so
// that Go alone builds the whole service, and this package's tests fail while one is older than its source.
// Run it from the project's root, with `make generate`. With -package, it assembles the npm package instead.
package main

import (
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

func generate() error {
	files, err := assets()
	if err != nil {
		return err
	}
	if err := os.RemoveAll(assetsDir); err != nil {
		return err
	}
	if err := writeFiles(assetsDir, files); err != nil {
		return err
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
