package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A module is one of the coach's WebAssembly modules: its file's name, and its main package.
type module struct{ name, main string }

var (
	solversModule = module{"solvers.wasm", "./internal/wasm/solvers/module"}
	puzzlesModule = module{"puzzles.wasm", "./internal/wasm/puzzles/module"}
	modules       = []module{solversModule, puzzlesModule}
)

var moduleFlags = []string{
	"-buildmode=c-shared",
	// Nothing names this machine or this commit.
	"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=",
	// Bounds checks are slow in WebAssembly, in bytes and in time, and no stray index can leave the module's own
	// memory. They stay in the code that reads a request, and in the referee that replays each line.
	"-gcflags=std=-B", "-gcflags=fairdeal/internal/engine/...=-B",
}

// maxPages caps a module's memory at 120 MiB. A search that would pass it ends the instance, and not the page.
const maxPages = 120 << 20 >> 16

// sourcesSection is the name of the custom section in which the module carries the fingerprint of its sources.
const sourcesSection = "fairdeal.sources"

// goForWASI runs the go command for the module's platform, whatever this machine's settings.
func goForWASI(args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm", "GOFLAGS=-mod=readonly", "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	return cmd.Output()
}

// listSources prints a line for each other module with its version, and for each of our own files that is
// compiled or embedded. That leaves out tests, and Go's own library.
const listSources = `{{if not .Standard}}{{if .Module.Main}}` +
	`{{range .GoFiles}}{{$.ImportPath}}/{{.}}{{"\n"}}{{end}}{{range .EmbedFiles}}{{$.ImportPath}}/{{.}}{{"\n"}}{{end}}` +
	`{{else}}{{.Module.Path}}@{{.Module.Version}}{{"\n"}}{{end}}{{end}}`

// fingerprint hashes all that the project puts into the module. It is the same on every machine and Go release,
// which the module's bytes are not.
func (m module) fingerprint() ([]byte, error) {
	listed, err := goForWASI("list", "-deps", "-f", listSources, m.main)
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	fmt.Fprintln(hash, moduleFlags, maxPages)
	for _, name := range slices.Sorted(strings.FieldsSeq(string(listed))) {
		var text []byte
		if path, ours := strings.CutPrefix(name, "fairdeal/"); ours {
			if text, err = os.ReadFile(path); err != nil {
				return nil, err
			}
		}
		fmt.Fprintf(hash, "%s %x\n", name, sha256.Sum256(text))
	}
	return hash.Sum(nil), nil
}

// stamp returns the custom section that ends a module built from the sources as they are now.
func (m module) stamp() ([]byte, error) {
	sum, err := m.fingerprint()
	return appendSection(nil, customSection, append(appendSized(nil, []byte(sourcesSection)), sum...)), err
}

func (m module) build() ([]byte, error) {
	dir, err := os.MkdirTemp("", "fairdeal-module")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // the system clears its temporary folder
	path := filepath.Join(dir, m.name)
	if _, err := goForWASI(slices.Concat([]string{"build", "-o", path}, moduleFlags, []string{m.main})...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if wasm, err = capMemory(wasm); err != nil {
		return nil, err
	}
	section, err := m.stamp()
	return append(wasm, section...), err
}

// The parts of WebAssembly's binary format that are needed here. Its numbers are what Go calls varints.
const (
	headerSize    = 8
	customSection = 0
	memorySection = 5
)

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

func appendSection(to []byte, id byte, content []byte) []byte {
	return appendSized(append(to, id), content)
}

// capMemory gives the module's memory a maximum, for which Go's linker has no flag.
func capMemory(wasm []byte) ([]byte, error) {
	for at := headerSize; at < len(wasm); {
		size, width := binary.Uvarint(wasm[at+1:])
		end := at + 1 + width + int(size)
		// The section counts its memories, and then says for each whether a maximum follows its minimum.
		if minimum, open := bytes.CutPrefix(wasm[at+1+width:end], []byte{1, 0}); open && wasm[at] == memorySection {
			capped := binary.AppendUvarint(append([]byte{1, 1}, minimum...), maxPages)
			return slices.Concat(wasm[:at], appendSection(nil, memorySection, capped), wasm[end:]), nil
		}
		at = end
	}
	return nil, errors.New("the module has not one memory with no maximum, as Go's linker used to write it: update capMemory")
}
