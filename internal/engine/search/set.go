package search

import (
	"math/bits"
	"slices"
)

// firstSlots is the size at which a table starts each deal. Most searches are tiny: a small table
// stays in the first-level cache and is cleared in no time, and doubling pays for the rest.
const firstSlots = 1 << 9

// spread is 2^64 over the golden ratio; multiplying by it scatters keys that differ in few bits.
const spread = 0x9E3779B97F4A7C15

// home is the slot at which the probe for a key starts, in a table of 2^(64-shift) slots.
func home(key uint64, shift uint8) int { return int((key ^ key>>32) * spread >> (shift & 63)) }

func shiftFor(slots int) uint8 { return uint8(64 - bits.TrailingZeros(uint(slots))) }

// peakBytes is the memory of a table and of the half-sized one that it grew from; or, once it is nearly due to
// double, what those will be. So a caller that checks every few hundred keys is warned in time.
func peakBytes(count, slots, slotSize int) int {
	const warning = 4096
	if 2*(count+warning) > slots {
		slots *= 2
	}
	return (slots + slots/2) * slotSize
}

// zeroed returns n zero values, in the memory of old if that is large enough.
func zeroed[T any](old []T, n int) []T {
	fresh := slices.Grow(old[:0], n)[:n]
	clear(fresh)
	return fresh
}

// A Set remembers 64-bit keys exactly, by open addressing. Call Reset before using it.
type Set struct {
	slots   []uint64 // 0 marks a free slot
	spare   []uint64 // the other half of the doubling
	count   int
	shift   uint8
	hasZero bool
}

// Reset empties the set.
func (s *Set) Reset() {
	*s = Set{slots: zeroed(s.slots, firstSlots), spare: s.spare, shift: shiftFor(firstSlots)}
}

// Add remembers a key, and reports whether it is new.
func (s *Set) Add(key uint64) bool {
	if key == 0 {
		isNew := !s.hasZero
		s.hasZero = true
		return isNew
	}
	slot := s.find(key)
	if *slot == key {
		return false
	}
	*slot = key
	if s.count++; 2*s.count > len(s.slots) {
		s.grow()
	}
	return true
}

// Bytes is the memory that the set takes, or is about to.
func (s *Set) Bytes() int { return peakBytes(s.count, len(s.slots), 8) }

// Has reports whether the key was added.
func (s *Set) Has(key uint64) bool {
	if key == 0 {
		return s.hasZero
	}
	return *s.find(key) == key
}

// find returns the slot that holds the key, or the free one where it belongs.
func (s *Set) find(key uint64) *uint64 {
	for i := home(key, s.shift); ; i = (i + 1) & (len(s.slots) - 1) {
		if slot := &s.slots[i]; *slot == key || *slot == 0 {
			return slot
		}
	}
}

func (s *Set) grow() {
	s.slots, s.spare = zeroed(s.spare, 2*len(s.slots)), s.slots
	s.shift--
	for _, key := range s.spare {
		if key != 0 {
			*s.find(key) = key
		}
	}
}
