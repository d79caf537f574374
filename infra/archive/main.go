// Command archive is the last step of `make dist`. It packs each directory in the one that it is given,
// with the other files named, and writes SHA256SUMS. It is in Go so that no zip or sha256sum is needed.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: archive DIST [FILE...]")
	}
	if err := packAll(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func packAll(dist string, extras []string) error {
	builds, err := os.ReadDir(dist)
	if err != nil {
		return err
	}
	var sums []byte
	for _, build := range builds {
		dir := filepath.Join(dist, build.Name())
		if err := addExtras(dir, extras); err != nil {
			return err
		}
		name, data, err := pack(dir)
		if err != nil {
			return err
		}
		if err := errors.Join(os.WriteFile(filepath.Join(dist, name), data, 0o644), os.RemoveAll(dir)); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(dist, "SHA256SUMS"), sums, 0o644)
}

func addExtras(dir string, extras []string) error {
	for _, extra := range extras {
		data, err := os.ReadFile(extra)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, extra), data, 0o644)
		} else {
			err = os.CopyFS(filepath.Join(dir, extra), os.DirFS(extra))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// only is a directory that shows just one of its entries, so that an archive unpacks into a directory.
type only struct {
	fs.FS
	name string
}

func (o only) ReadDir(dir string) ([]fs.DirEntry, error) {
	if dir != "." {
		return fs.ReadDir(o.FS, dir)
	}
	info, err := fs.Stat(o.FS, o.name)
	return []fs.DirEntry{fs.FileInfoToDirEntry(info)}, err
}

func pack(dir string) (name string, data []byte, err error) {
	var packed bytes.Buffer
	files := only{os.DirFS(filepath.Dir(dir)), filepath.Base(dir)}
	if strings.Contains(files.name, "-windows-") {
		archive := zip.NewWriter(&packed)
		name, err = files.name+".zip", errors.Join(archive.AddFS(files), archive.Close())
	} else {
		compressor := gzip.NewWriter(&packed)
		archive := tar.NewWriter(compressor)
		name, err = files.name+".tar.gz", errors.Join(archive.AddFS(files), archive.Close(), compressor.Close())
	}
	return name, packed.Bytes(), err
}
