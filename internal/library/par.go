package library

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"path"

	"fairdeal/solitaire"
)

// Par returns the length of the deal's shortest stored line that is known to win under some rules, or 0 if there is
// none. It is 0 too from a source that has neither the proofs nor their LengthFiles.
func (e Entry) Par(rules solitaire.Rules) (par int, err error) {
	grade, err := e.Grade()
	if err != nil {
		return 0, err
	}
	limit, known := limitOf(rules)
	if rules.WithoutLooser() == e.Library.Variant.Rules() || known && e.Library.Rated() && grade.Proof.within(limit) {
		par, err = e.Library.proofFile().length(e.Index, e.Library.Count)
	}
	if err != nil || !known || !grade.HasStrict || !grade.Strict.within(limit) {
		return par, err
	}
	strict, err := e.Library.strictFile().length(e.Index, e.Library.Count)
	return min(cmp.Or(par, strict), strict), err
}

// lengthSize is the size of one line's number of moves, in a file of lengths.
const lengthSize = 2

// lengthsName ends as a seed file's does, so that package seeds embeds both by one pattern.
func (f bulkFile) lengthsName() string { return path.Base(f.name) + ".lengths.bin" }

// LengthFiles returns, by name, the files that give Par to a program which does not carry the proofs. They take two bytes
// for a line, where the proofs take a hundred. A build puts them beside the seed files, and nothing stores them.
func (l *Library) LengthFiles() (map[string][]byte, error) {
	sources, files := []bulkFile{l.proofFile()}, map[string][]byte{}
	if l.Rated() {
		sources = append(sources, l.strictFile())
	}
	for _, source := range sources {
		err := source.with(func(file io.ReaderAt) error {
			var lengths []byte
			reader, err := newProofIndex(file, l.Count)
			for i := 0; i < l.Count && err == nil; i++ {
				var moves int
				moves, err = reader.length(i)
				lengths = le.AppendUint16(lengths, uint16(moves))
			}
			files[source.lengthsName()] = lengths
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// length counts the moves of one line of a proof file that holds count.
func (f bulkFile) length(index, count int) (moves int, err error) {
	if f.source.Proofs == nil {
		return f.listedLength(index)
	}
	err = f.with(func(file io.ReaderAt) error {
		reader, err := newProofIndex(file, count)
		if err == nil {
			moves, err = reader.length(index)
		}
		return err
	})
	return moves, err
}

func (f bulkFile) listedLength(index int) (int, error) {
	var length [lengthSize]byte
	file, err := openAt(f.source.Seeds, f.lengthsName())
	if err == nil {
		_, err = file.ReadAt(length[:], int64(index*lengthSize))
		err = errors.Join(err, file.Close())
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, f.source.fault(f.lengthsName(), err)
	}
	return int(le.Uint16(length[:])), nil
}
