package seed

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
)

const wordsPerBlock = sha256.Size / 4

// A Stream yields a seed's random words: block k is SHA-256("fairdeal/1:CODE:k"), read as eight
// big-endian words. A copy of a Stream continues from the same position, on its own.
type Stream struct {
	seed  Seed
	taken int
	block [sha256.Size]byte
}

// Stream returns the seed's word stream, at its start.
func (s Seed) Stream() Stream { return Stream{seed: s} }

// Word takes the next word.
func (s *Stream) Word() uint32 {
	index := s.taken % wordsPerBlock
	if index == 0 {
		var buffer [48]byte
		text := s.seed.appendCode(append(buffer[:0], "fairdeal/1:"...))
		text = strconv.AppendInt(append(text, ':'), int64(s.taken/wordsPerBlock), 10)
		s.block = sha256.Sum256(text)
	}
	s.taken++
	return binary.BigEndian.Uint32(s.block[4*index:])
}

// Below returns a uniform number in [0, n), for n from 1 to 2^32.
func (s *Stream) Below(n int) int { return s.Draw(n).Value }

// A Draw records how one uniform number came from the stream.
type Draw struct {
	Rejected []uint32 // words passed over, since they would favour small values
	Word     uint32   // the word that was accepted
	Value    int      // Word mod n
}

// Draw is Below with its working shown.
func (s *Stream) Draw(n int) Draw {
	const span = 1 << 32
	limit := span - span%uint64(n)
	var draw Draw
	for draw.Word = s.Word(); uint64(draw.Word) >= limit; draw.Word = s.Word() {
		draw.Rejected = append(draw.Rejected, draw.Word)
	}
	draw.Value = int(uint64(draw.Word) % uint64(n))
	return draw
}
