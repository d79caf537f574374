package search

import (
	"slices"
	"unsafe"
)

// A Race is the frontier of a best-first search in a game with a clock, such as the place in a
// stock, where a player may always wait. Reaching a state early is then at least as good as reaching
// it late, so a state is searched again only when it is reached earlier. Call Reset before using it.
type Race struct {
	arrivals []Arrival
	earliest Table[uint8]
	open     Queue[int32]
}

// An Arrival is a state and the time at which one line reaches it.
type Arrival struct {
	State uint64
	From  int32 // the arrival before this one, as Next numbered it
	Time  uint8
	Move  uint8 // whatever the game needs to write the step out
}

// Reset forgets everything but the start, which becomes arrival 0.
func (r *Race) Reset(start Arrival) {
	r.arrivals = r.arrivals[:0]
	r.earliest.Reset()
	r.open.Reset()
	r.Offer(start, 0)
}

// Offer queues an arrival, unless its state has been reached as early before.
func (r *Race) Offer(a Arrival, cost int) {
	earliest, isNew := r.earliest.Entry(a.State)
	if isNew || a.Time < *earliest {
		*earliest = a.Time
		r.open.Push(cost, int32(len(r.arrivals)))
		r.arrivals = append(r.arrivals, a)
	}
}

// Next removes a cheapest arrival that no other has overtaken; ok is false if there is none.
func (r *Race) Next() (number int32, a Arrival, ok bool) {
	for {
		if number, ok = r.open.Pop(); !ok {
			return 0, Arrival{}, false
		}
		a = r.arrivals[number]
		if earliest, _ := r.earliest.Entry(a.State); *earliest == a.Time {
			return number, a, true
		}
	}
}

// Len is the number of arrivals queued since Reset.
func (r *Race) Len() int { return len(r.arrivals) }

// Bytes is the memory that the race needs.
func (r *Race) Bytes() int {
	return len(r.arrivals)*int(unsafe.Sizeof(Arrival{})) + r.earliest.Bytes() + r.open.Bytes()
}

// Path returns the arrivals from the start to the numbered one, both included.
func (r *Race) Path(number int32) []Arrival {
	path := make([]Arrival, 0, 32)
	for ; number != 0; number = r.arrivals[number].From {
		path = append(path, r.arrivals[number])
	}
	path = append(path, r.arrivals[0])
	slices.Reverse(path)
	return path
}
