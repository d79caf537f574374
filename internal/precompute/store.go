package precompute

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"

	"fairdeal/internal/library"
	"fairdeal/solitaire"
)

// The contents of a library's files. Lines are too many to hold, so they come as functions that write them.
type contents struct {
	seeds, ratings []byte
	ratingVersion  int // 0 if it has no ratings and no strict proofs
	scale          library.Scale
	proofs, strict func(*os.File) error
}

// store adds a library to a directory, and returns its completed record. The manifest is written last,
// so a library is either listed and whole, or not listed and safe to store again.
func store(dir string, v *solitaire.Variant, record library.Record, c contents) (library.Record, error) {
	record.File, record.ProofsFile = library.FileNames(v, record.Corpus)
	seedsPath, proofsPath := filepath.Join(dir, record.File), filepath.Join(dir, record.ProofsFile)
	if err := os.MkdirAll(filepath.Dir(proofsPath), 0o755); err != nil {
		return record, err
	}
	err := editManifest(dir, func(records []library.Record) ([]library.Record, error) {
		if lists(records, record.File) {
			return nil, refuseOverwrite(seedsPath)
		}
		present, err := os.ReadFile(seedsPath)
		if err == nil && !bytes.Equal(present, c.seeds) {
			return nil, refuse("%s is in the way, and the manifest does not list it: move it, or choose another directory", seedsPath)
		}
		if record.ProofsSHA256, err = writeFile(proofsPath, c.proofs); err != nil {
			return nil, err
		}
		if record.Ratings, err = c.writeRatings(dir, v, record.Corpus); err != nil {
			return nil, err
		}
		if record.Seal, err = writeSeal(dir, v, record, c); err != nil {
			return nil, err
		}
		record.SHA256, err = writeFile(seedsPath, writing(c.seeds))
		return append(records, record), err
	})
	return record, err
}

// writeRatings writes the ratings and the strict proofs, if there are any.
func (c contents) writeRatings(dir string, v *solitaire.Variant, corpus int) (files library.RatingFiles, err error) {
	if c.ratingVersion == 0 {
		return files, nil
	}
	files.Version, files.Scale = c.ratingVersion, c.scale
	files.File, files.StrictFile = library.RatingFileNames(v, corpus)
	if files.StrictSHA256, err = writeFile(filepath.Join(dir, files.StrictFile), c.strict); err == nil {
		files.SHA256, err = writeFile(filepath.Join(dir, files.File), writing(c.ratings))
	}
	return files, err
}

// contentsOf reads a library's files, each checked against its manifest.
func contentsOf(lib *library.Library) (c contents, err error) {
	if c.seeds, err = lib.Bytes(); err == nil && lib.Rated() {
		c.ratings, err = lib.RatingsBytes()
	}
	c.ratingVersion, c.scale = lib.Ratings.Version, lib.Ratings.Scale
	c.proofs = func(file *os.File) error { return lib.CopyProofs(file) }
	c.strict = func(file *os.File) error { return lib.CopyStrict(file) }
	return c, err
}

// copyLibrary verifies a library, and stores it in a directory under a record, which may give it another corpus number.
func copyLibrary(dir string, lib *library.Library, record library.Record) (library.Record, error) {
	if _, err := lib.Verify(); err != nil {
		return record, err
	}
	c, err := contentsOf(lib)
	if err != nil {
		return record, err
	}
	return store(dir, lib.Variant, record, c)
}

// editManifest holds the directory's lock, since runs for several variants may share its manifest.
func editManifest(dir string, edit func([]library.Record) ([]library.Record, error)) error {
	lock := flock.New(filepath.Join(dir, ".lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close() //nolint:errcheck // the lock ends with the process at the latest

	records, err := readManifest(dir)
	if err != nil {
		return err
	}
	if records, err = edit(records); err != nil {
		return err
	}
	slices.SortFunc(records, func(a, b library.Record) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Variant, b.Variant), a.Corpus-b.Corpus)
	})
	manifest, err := library.EncodeManifest(records)
	if err != nil {
		return err
	}
	return writeBytes(filepath.Join(dir, library.ManifestFile), manifest)
}

// readManifest returns a directory's records, of which there are none if it has no manifest.
func readManifest(dir string) ([]library.Record, error) {
	path := filepath.Join(dir, library.ManifestFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	records, err := library.DecodeManifest(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return records, nil
}

func lists(records []library.Record, file string) bool {
	return slices.ContainsFunc(records, func(r library.Record) bool { return r.File == file })
}

// checkVacant refuses, before any work, a run whose library could not be stored. A resumed run may have
// been stopped between its seed file and the manifest, so store judges that file by its bytes.
func checkVacant(dir, name string, resuming bool) error {
	records, err := readManifest(dir)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && !resuming || lists(records, name) {
		return refuseOverwrite(filepath.Join(dir, name))
	}
	return nil
}

func refuseOverwrite(path string) error {
	return refuse("%s is already a library, and a library is never overwritten: choose another directory", path)
}
