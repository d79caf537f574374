package freecell

import (
	"encoding/binary"
	"math/bits"

	"fairdeal/internal/engine/cardset"
)

// A crowd counts the states that a search has made, by how far they have dug into the piles. States that have
// dug equally far mostly share their fate, so a search that did not mark them down as they multiply would stay
// for long among those of one early mistake.
type crowd struct {
	byBases [256]uint32 // by a hash
	byDepth [cardset.Count/3 + 1]uint32
}

// depthOf sorts states by the cards that are left in their bases.
func depthOf(inBases set) uint8 { return uint8(inBases.Len() / 3) }

// basesAfter hashes the bases that a move leaves.
func (d *deal) basesAfter(s *state, m move) uint8 {
	ids := binary.LittleEndian.Uint64(s.bases[:])
	if id := s.bases[m.from&7]; d.bases[id&63].anchor.Has(m.head) {
		ids ^= uint64(id^d.bases[id&63].beneath) << (m.from & 7 * 8)
	}
	const spread = 0x9E3779B97F4A7C15
	return uint8(ids * spread >> 56)
}

// measure counts the doublings of two crowds: the states with the same bases, and those at the same depth.
func (c *crowd) measure(sameBases uint32, depth uint8) uint8 {
	return uint8(bits.Len32(sameBases/2) + bits.Len32(c.byDepth[depth]/8))
}
