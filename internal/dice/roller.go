package dice

// Seed hashes the phrase with DJB2. The result is all that the roller knows.
func (p Phrase) Seed() uint32 {
	hash := uint32(5381)
	for _, b := range []byte(p) {
		hash = hash*33 + uint32(b)
	}
	return hash
}

const faces = 6

// firstRejected is the largest multiple of six that fits in 32 bits. Keeping the four values from
// here up would make faces 1 to 4 a little likelier than 5 and 6.
const firstRejected = 4_294_967_292

// A roller turns a stream of 32-bit values into dice.
type roller struct {
	stream   twister
	rejected int // values passed over so far
}

func newRoller(p Phrase) *roller { return &roller{stream: newTwister(p.Seed())} }

// die returns a face from 1 to 6, and the value that it came from.
func (r *roller) die() (face int, raw uint32) {
	for raw = r.stream.next(); raw >= firstRejected; raw = r.stream.next() {
		r.rejected++
	}
	return int(raw%faces) + 1, raw
}

// roll throws two dice.
func (r *roller) roll() (dice [2]int, raw [2]uint32) {
	dice[0], raw[0] = r.die()
	dice[1], raw[1] = r.die()
	return dice, raw
}

// skip passes over rolls without working out their faces.
func (r *roller) skip(rolls int) {
	for dice := 2 * rolls; dice > 0; {
		if r.stream.next() < firstRejected {
			dice--
		}
	}
}

// A twister is MT19937, the 32-bit Mersenne Twister of Matsumoto and Nishimura. It gives the same
// values as C++'s std::mt19937.
type twister struct {
	state [stateSize]uint32
	used  int // words of state that have been given out
}

const (
	stateSize = 624
	farOffset = 397
)

func newTwister(seed uint32) twister {
	t := twister{used: stateSize}
	t.state[0] = seed
	for i := 1; i < stateSize; i++ {
		previous := t.state[i-1]
		t.state[i] = 1812433253*(previous^previous>>30) + uint32(i)
	}
	return t
}

func (t *twister) next() uint32 {
	if t.used == stateSize {
		t.twist()
	}
	value := t.state[t.used]
	t.used++
	value ^= value >> 11
	value ^= value << 7 & 0x9d2c5680
	value ^= value << 15 & 0xefc60000
	return value ^ value>>18
}

// twist renews the state.
func (t *twister) twist() {
	s := &t.state
	for i := range stateSize - farOffset {
		s[i] = renew(s[i], s[i+1], s[i+farOffset])
	}
	for i := stateSize - farOffset; i < stateSize-1; i++ {
		s[i] = renew(s[i], s[i+1], s[i+farOffset-stateSize])
	}
	s[stateSize-1], t.used = renew(s[stateSize-1], s[0], s[farOffset-1]), 0
}

func renew(word, next, far uint32) uint32 {
	joined := word&0x80000000 | next&0x7fffffff
	return far ^ joined>>1 ^ (joined&1)*0x9908b0df
}
