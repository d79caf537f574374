package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// coachDir holds the files that the service serves under /v1/coach/, gzipped.
const coachDir = "internal/pages/coach/files"

// hashedName puts a hash of a file's bytes before its extension, so that caches may keep it for good.
func hashedName(name string, content []byte) string {
	sum, extension := sha256.Sum256(content), path.Ext(name)
	return fmt.Sprintf("%s-%x%s", strings.TrimSuffix(name, extension), sum[:8], extension)
}

// coachFiles returns the modules, their worker and the script that starts them, by the names that they are served under.
func coachFiles(built map[string][]byte) (map[string][]byte, error) {
	worker, err := bundle("js/src/coach/worker.js", minified)
	if err != nil {
		return nil, err
	}
	script, err := bundle("js/src/coach/served.js", minified)
	if err != nil {
		return nil, err
	}
	files, named := map[string][]byte{}, map[string][]byte{"worker.js": worker}
	maps.Copy(named, built)
	for name, content := range named {
		files[hashedName(name, content)] = content
		script = bytes.Replace(script, []byte(`"./`+name+`"`), []byte(`"./`+hashedName(name, content)+`"`), 1)
	}
	files[hashedName("coach.js", script)] = script
	return files, nil
}

func committedPaths() []string {
	paths, _ := filepath.Glob(coachDir + "/*.gz") // only a bad pattern is an error
	return paths
}

// readCoach returns the committed files, unpacked.
func readCoach() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, path := range committedPaths() {
		packed, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		reader, err := gzip.NewReader(bytes.NewReader(packed))
		if err == nil {
			files[strings.TrimSuffix(filepath.Base(path), ".gz")], err = io.ReadAll(reader)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return files, nil
}

// freshAmong returns the module among some files if it was built from the sources as they are now, or else nil.
func (m module) freshAmong(files map[string][]byte) ([]byte, error) {
	section, err := m.stamp()
	for _, content := range files {
		if err == nil && bytes.HasSuffix(content, section) {
			return content, nil
		}
	}
	return nil, err
}

// currentModules returns each module by its name. It keeps a committed one while that is fresh, since another Go
// release would give it other bytes, and so another name, for nothing.
func currentModules() (map[string][]byte, error) {
	committed, _ := readCoach() // what cannot be read is built again
	current := map[string][]byte{}
	for _, m := range modules {
		wasm, err := m.freshAmong(committed)
		if wasm == nil && err == nil {
			wasm, err = m.build()
		}
		if err != nil {
			return nil, err
		}
		current[m.name] = wasm
	}
	return current, nil
}

func writeCoach() error {
	current, err := currentModules()
	if err != nil {
		return err
	}
	files, err := coachFiles(current)
	if err != nil {
		return err
	}
	for _, path := range committedPaths() {
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	packed := map[string][]byte{}
	for name, content := range files {
		packed[name+".gz"] = compress(content)
	}
	return writeFiles(coachDir, packed)
}

func compress(content []byte) []byte {
	var packed bytes.Buffer
	// The level is valid, and a buffer takes any write.
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = writer.Write(content)
	_ = writer.Close()
	return packed.Bytes()
}
