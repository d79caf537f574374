package player

// A Random is a stream of random numbers, by SplitMix64. Its value is its state, and any value is a seed.
type Random uint64

func (r *Random) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (r *Random) Below(n int) int { return int(r.next() >> 32 * uint64(n) >> 32) }

// Absorb makes the rest of the stream depend on a value.
func (r *Random) Absorb(value uint64) { *r = Random(r.next() ^ value) }
