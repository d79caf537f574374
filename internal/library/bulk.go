package library

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"path"

	"fairdeal/solitaire"
)

// A bulkFile lies in ProofsDir. Only the programs that serve such files carry them, and read them a piece at a time.
type bulkFile struct {
	source       Source
	name, sha256 string
}

func (l *Library) proofFile() bulkFile { return bulkFile{l.Source, l.ProofsFile, l.ProofsSHA256} }

func (l *Library) strictFile() bulkFile {
	return bulkFile{l.ratingsSource, l.Ratings.StrictFile, l.Ratings.StrictSHA256}
}

// fault names the file in an error. It returns nil for nil.
func (f bulkFile) fault(err error) error {
	if err == nil {
		return nil
	}
	return f.source.fault(f.name, err)
}

type randomAccessFile interface {
	io.ReaderAt
	fs.File
}

func (f bulkFile) open() (randomAccessFile, error) {
	if f.source.Proofs == nil {
		return nil, f.fault(errors.New("this program does not carry proofs"))
	}
	file, err := openAt(f.source.Proofs, path.Base(f.name))
	return file, f.fault(err)
}

func openAt(dir fs.FS, name string) (randomAccessFile, error) {
	file, err := dir.Open(name)
	if err != nil {
		return nil, err
	}
	randomAccess, ok := file.(randomAccessFile)
	if !ok {
		return nil, errors.Join(errors.New("its file system cannot read from an offset"), file.Close())
	}
	return randomAccess, nil
}

// with opens the file for the length of a call, and blames it for any error.
func (f bulkFile) with(read func(io.ReaderAt) error) error {
	file, err := f.open()
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // it was only read
	return f.fault(read(file))
}

// copyTo writes the file out, and then says if it was not the manifest's.
func (f bulkFile) copyTo(out io.Writer) error {
	file, err := f.open()
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // it was only read
	hash := sha256.New()
	if _, err := io.Copy(io.MultiWriter(hash, out), file); err != nil {
		return err // it names its own file, which may be the one that is written
	} else if hex.EncodeToString(hash.Sum(nil)) != f.sha256 {
		return f.fault(errChanged)
	}
	return nil
}

func (f bulkFile) check() error { return f.copyTo(io.Discard) }

// line reads one line of a proof file that holds count.
func (f bulkFile) line(index, count int) (moves []solitaire.Move, err error) {
	err = f.with(func(file io.ReaderAt) error {
		reader, err := newProofReader(file, count)
		if err == nil {
			moves, err = reader.line(index)
		}
		return err
	})
	return moves, err
}

// CopyProofs writes out the proof file, and fails if it was not the manifest's.
func (l *Library) CopyProofs(out io.Writer) error { return l.proofFile().copyTo(out) }

// CopyStrict does the same for a rated library's strict proofs.
func (l *Library) CopyStrict(out io.Writer) error { return l.strictFile().copyTo(out) }
