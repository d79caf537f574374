package precompute

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"math"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// claim makes a journal's directory, and keeps a second run from writing to the journal.
func claim(journal string) (release func(), err error) {
	if err := os.MkdirAll(filepath.Dir(journal), 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(journal + ".lock")
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, refuse("another run is writing %s: wait for it, or choose another directory", journal)
	}
	return func() { _, _ = lock.Close(), os.Remove(lock.Path()) }, nil
}

// writeFile puts a file under its name only when it is whole and on the disk, and returns its SHA-256.
// The caller holds a lock, so the temporary name is its own, and a leftover of a crash is reused.
func writeFile(path string, write func(*os.File) error) (fingerprint string, err error) {
	file, err := os.Create(path + ".partial")
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	if err = write(file); err == nil {
		_, err = io.Copy(hash, io.NewSectionReader(file, 0, math.MaxInt64))
	}
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error is the one to report
		return "", err
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

func writing(data []byte) func(*os.File) error {
	return func(file *os.File) error {
		_, err := file.Write(data)
		return err
	}
}

func writeBytes(path string, data []byte) error {
	_, err := writeFile(path, writing(data))
	return err
}
