package library

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"

	"fairdeal/solitaire"
)

// A proof file has four parts, with all integers little-endian:
//
//	header      "FDPF", then the format, the number of proofs and the number of words, 32 bits each
//	dictionary  each distinct move's notation, padded with zero bytes to wordSize, commonest first
//	index       the file offset of each proof and of the file's end, 32 bits each
//	proofs      each move as its position in the dictionary, an unsigned varint
//
// So most moves take one byte, any proof can be read alone, and a new game needs no new format.
const (
	proofMagic  = "FDPF"
	proofFormat = 1
	headerSize  = 16
	wordSize    = 12
	offsetSize  = 4
	maxWords    = 1 << 14 // so a move takes two bytes at most
)

var le = binary.LittleEndian

// WriteProofs writes a proof file. It goes through lines twice, and holds only one at a time.
func WriteProofs(file io.WriterAt, lines iter.Seq[[]solitaire.Move]) error {
	count, uses := 0, map[solitaire.Move]int{}
	for line := range lines {
		count++
		for _, move := range line {
			uses[move]++
		}
	}
	dictionary := slices.SortedFunc(maps.Keys(uses), func(a, b solitaire.Move) int {
		return cmp.Or(uses[b]-uses[a], cmp.Compare(a.String(), b.String()))
	})

	front := []byte(proofMagic)
	for _, field := range []int{proofFormat, count, len(dictionary)} {
		front = le.AppendUint32(front, uint32(field))
	}
	codes := make(map[solitaire.Move]uint64, len(dictionary))
	for code, move := range dictionary {
		var word [wordSize]byte
		copy(word[:], move.String())
		front, codes[move] = append(front, word[:]...), uint64(code)
	}

	offset := len(front) + (count+1)*offsetSize
	proofs := bufio.NewWriter(io.NewOffsetWriter(file, int64(offset)))
	var encoded []byte
	for line := range lines {
		front, encoded = le.AppendUint32(front, uint32(offset)), encoded[:0]
		for _, move := range line {
			encoded = binary.AppendUvarint(encoded, codes[move])
		}
		if _, err := proofs.Write(encoded); err != nil {
			return err
		}
		offset += len(encoded)
	}
	if _, err := file.WriteAt(le.AppendUint32(front, uint32(offset)), 0); err != nil {
		return err
	}
	return proofs.Flush()
}

var errDamaged = errors.New("it is cut short or damaged: restore the file")

// A proofIndex finds single proofs in a proof file.
type proofIndex struct {
	file  io.ReaderAt
	words int // in the dictionary
}

// A proofReader decodes them too.
type proofReader struct {
	*proofIndex
	dictionary []byte
}

func newProofReader(file io.ReaderAt, count int) (*proofReader, error) {
	index, err := newProofIndex(file, count)
	if err != nil {
		return nil, err
	}
	dictionary, err := index.read(headerSize, index.words*wordSize)
	return &proofReader{index, dictionary}, err
}

func newProofIndex(file io.ReaderAt, count int) (*proofIndex, error) {
	r := &proofIndex{file: file}
	header, err := r.read(0, headerSize)
	if err != nil {
		return nil, err
	}
	format, proofs, words := le.Uint32(header[4:]), le.Uint32(header[8:]), le.Uint32(header[12:])
	switch {
	case string(header[:4]) != proofMagic || words > maxWords:
		return nil, errDamaged
	case format != proofFormat:
		return nil, fmt.Errorf("it has format %d, and this release reads %d: upgrade fairdeal", format, proofFormat)
	case int64(proofs) != int64(count):
		return nil, fmt.Errorf("it holds %d proofs for %d seeds: restore the file", proofs, count)
	}
	r.words = int(words)
	return r, nil
}

func (r *proofIndex) read(offset int64, size int) ([]byte, error) {
	data := make([]byte, size)
	if n, _ := r.file.ReadAt(data, offset); n < size {
		return nil, errDamaged
	}
	return data, nil
}

// encoded returns one proof's bytes.
func (r *proofIndex) encoded(index int) ([]byte, error) {
	bounds, err := r.read(int64(headerSize+r.words*wordSize+index*offsetSize), 2*offsetSize)
	if err != nil {
		return nil, err
	}
	start, end := le.Uint32(bounds), le.Uint32(bounds[offsetSize:])
	if end < start || end-start > 2*solitaire.MaxMoves {
		return nil, errDamaged
	}
	return r.read(int64(start), int(end-start))
}

// length counts one proof's moves, each of which ends with a byte that has its top bit clear.
func (r *proofIndex) length(index int) (moves int, err error) {
	encoded, err := r.encoded(index)
	for _, b := range encoded {
		moves += int(^b >> 7)
	}
	return moves, err
}

// line decodes one proof.
func (r *proofReader) line(index int) ([]solitaire.Move, error) {
	encoded, err := r.encoded(index)
	if err != nil {
		return nil, err
	}
	moves := make([]solitaire.Move, 0, len(encoded))
	for len(encoded) > 0 {
		code, size := binary.Uvarint(encoded)
		if size <= 0 || code >= uint64(r.words) {
			return nil, errDamaged
		}
		word, _, _ := bytes.Cut(r.dictionary[code*wordSize:][:wordSize], []byte{0})
		move, err := solitaire.ParseMove(string(word))
		if err != nil {
			return nil, errDamaged
		}
		moves, encoded = append(moves, move), encoded[size:]
	}
	return moves, nil
}
