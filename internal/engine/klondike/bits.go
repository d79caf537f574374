package klondike

import "math/bits"

// Places in the talon, and cards in the columns, are sets of indexes in a word.

func only(at uint8) uint64   { return 1 << (at & 63) }
func before(at uint8) uint64 { return only(at) - 1 }

func count(places uint64) int           { return bits.OnesCount64(places) }
func lowest(places uint64) uint8        { return uint8(bits.TrailingZeros64(places)) }
func last(places uint64) uint64         { return 1 << bits.Len64(places) >> 1 }
func withoutFirst(places uint64) uint64 { return places & (places - 1) }

// one is 1 for true, and 0 for false.
func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
