package search

// Mix scrambles a word so that every bit of it affects every bit of the result, and no two words
// give the same result. It is SplitMix64's finalizer. Solvers use it for hashes, and for noise that
// is the same on every machine.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
