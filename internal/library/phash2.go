package library

import "encoding/binary"

// This file computes Erlang's portable term hash, erlang:phash2, for the one shape of term that
// the daily's formula needs: a tuple of two atoms and two binaries.

// golden is the golden ratio as a 32-bit fraction, the constant of Bob Jenkins's hash.
const golden uint32 = 0x9E3779B9

// Each kind of term is told apart by its own multiple of golden.
const (
	atomKind   uint32 = 3
	tupleKind  uint32 = 9
	binaryKind uint32 = 13
)

// phash2 returns the 32-bit hash of {atoms..., binaries...}. erlang:phash2(Term, Range) is this hash
// mod Range. Atoms must be ASCII, and binaries must not be empty.
func phash2(atoms, binaries [2]string) uint32 {
	hash := word(0, uint32(len(atoms)+len(binaries)), tupleKind)
	for _, atom := range atoms {
		hash = word(hash, hashpjw(atom), atomKind)
	}
	for _, bytes := range binaries {
		hash = lookup2(bytes, salt(binaryKind)+hash)
	}
	return hash
}

func salt(kind uint32) uint32 { return kind * golden }

// word folds one 32-bit value into the hash.
func word(hash, value, kind uint32) uint32 {
	_, _, c := mix(salt(kind)+value, salt(kind), hash)
	return c
}

// hashpjw is Peter Weinberger's string hash, by which Erlang knows an atom.
func hashpjw(name string) uint32 {
	var hash uint32
	for _, b := range []byte(name) {
		hash = hash<<4 + uint32(b)
		if high := hash & 0xF0000000; high != 0 {
			hash ^= high>>24 ^ high
		}
	}
	return hash
}

// lookup2 is Bob Jenkins's 1996 hash.
func lookup2(text string, initial uint32) uint32 {
	const blockSize = 12
	le := binary.LittleEndian
	a, b, c := golden, golden, initial
	rest := []byte(text)
	for ; len(rest) >= blockSize; rest = rest[blockSize:] {
		a, b, c = mix(a+le.Uint32(rest), b+le.Uint32(rest[4:]), c+le.Uint32(rest[8:]))
	}
	var tail [blockSize]byte
	copy(tail[:], rest)
	// The last word moves up a byte to make room for the length.
	_, _, c = mix(a+le.Uint32(tail[:]), b+le.Uint32(tail[4:]), c+le.Uint32(tail[8:])<<8+uint32(len(text)))
	return c
}

func mix(a, b, c uint32) (uint32, uint32, uint32) {
	for _, shift := range [3][3]uint{{13, 8, 13}, {12, 16, 5}, {3, 10, 15}} {
		a = (a - b - c) ^ c>>shift[0]
		b = (b - c - a) ^ a<<shift[1]
		c = (c - a - b) ^ b>>shift[2]
	}
	return a, b, c
}
