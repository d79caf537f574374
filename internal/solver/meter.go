package solver

import "math"

// A Budget bounds one search. A zero field sets no bound.
type Budget struct {
	// States caps the positions that are remembered or ranked, over all phases and restarts.
	States int
	// Moves caps the moves that are tried, whether or not they lead to a new position.
	Moves int
	// Expired reports that time is up. It is the only way in which a clock reaches a solver.
	Expired func() bool
}

// movesPerPoll keeps the cost of reading the clock out of sight, and still stops a search within a
// few milliseconds.
const movesPerPoll = 1 << 13

// A Meter counts a search's work against a budget.
type Meter struct {
	states, moves       int
	maxStates, maxMoves int
	nextCheck           int // the count of moves at which to leave the fast path
	expired             func() bool
	timedOut            bool
}

// NewMeter returns a meter with nothing spent.
func NewMeter(budget Budget) *Meter {
	m := &Meter{maxStates: orUnbounded(budget.States), maxMoves: orUnbounded(budget.Moves), expired: budget.Expired}
	m.nextCheck = min(movesPerPoll, m.maxMoves)
	return m
}

func orUnbounded(limit int) int {
	if limit <= 0 {
		return math.MaxInt
	}
	return limit
}

// Spend charges new states and tried moves, and reports whether the search may go on. It is cheap
// enough to call at every step.
func (m *Meter) Spend(states, moves int) bool {
	m.states += states
	m.moves += moves
	return m.states <= m.maxStates && (m.moves <= m.nextCheck || m.check())
}

func (m *Meter) check() bool {
	if m.Exhausted() {
		return false
	}
	if m.timedOut = m.expired != nil && m.expired(); m.timedOut {
		return false
	}
	m.nextCheck = min(m.moves+movesPerPoll, m.maxMoves)
	return true
}

// Exhausted reports whether any bound has stopped the search.
func (m *Meter) Exhausted() bool { return m.timedOut || m.states > m.maxStates || m.moves > m.maxMoves }

// TimedOut reports whether the clock stopped the search, so that another machine may answer otherwise.
func (m *Meter) TimedOut() bool { return m.timedOut }

// States is the number of states charged so far.
func (m *Meter) States() int { return m.states }
