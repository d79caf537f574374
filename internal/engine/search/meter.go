package search

import "math"

// A Budget bounds one search. A zero field sets no bound.
type Budget struct {
	// States caps the positions that are remembered or ranked, over all phases and restarts.
	States int
	// Moves caps the moves that are tried, whether or not they lead to a new position.
	Moves int
	// Memory caps the bytes of the tables, as an engine reckons them from what they hold.
	Memory int
	// Expired reports that time is up. It is the only way in which a clock reaches an engine.
	Expired func() bool
}

// A Limit is what ended a search before it had an answer.
type Limit string

// The limits. Only LimitTime may fall otherwise on another machine.
const (
	LimitStates Limit = "states"
	LimitMoves  Limit = "moves"
	LimitMemory Limit = "memory"
	LimitTime   Limit = "time"
	// LimitSearch means that no bound was reached, but that the engine had no complete search to try.
	LimitSearch Limit = "search"
)

// movesPerPoll keeps the cost of reading the clock out of sight, and still stops a search within a
// millisecond or so.
const movesPerPoll = 1 << 12

// A Meter counts a search's work against a budget.
type Meter struct {
	states, moves int
	budget        Budget
	nextCheck     int // the count of moves at which to leave the fast path
	reached       Limit
	outgrown      bool // some search was refused memory
}

// NewMeter returns a meter with nothing spent.
func NewMeter(budget Budget) *Meter {
	for _, bound := range []*int{&budget.States, &budget.Moves, &budget.Memory} {
		if *bound <= 0 {
			*bound = math.MaxInt
		}
	}
	return &Meter{budget: budget, nextCheck: min(movesPerPoll, budget.Moves)}
}

// Part returns a meter for at most so many states, and half of what is left of this one's. Charge what it spends to this one.
func (m *Meter) Part(states int) *Meter {
	part := m.budget
	part.States, part.Moves = max(min(states, (part.States-m.states)/2), 1), max((part.Moves-m.moves)/2, 1)
	return NewMeter(part)
}

// Spend charges new states and tried moves, and reports whether the search may go on. It is cheap
// enough to call at every step.
func (m *Meter) Spend(states, moves int) bool {
	m.states += states
	m.moves += moves
	return m.states <= m.budget.States && m.moves <= m.nextCheck || m.check()
}

func (m *Meter) check() bool {
	switch {
	case m.Exhausted():
	case m.states > m.budget.States:
		m.reached = LimitStates
	case m.moves > m.budget.Moves:
		m.reached = LimitMoves
	case m.budget.Expired != nil && m.budget.Expired():
		m.reached = LimitTime
	default:
		m.nextCheck = min(m.moves+movesPerPoll, m.budget.Moves)
	}
	return !m.Exhausted()
}

// Fits reports whether tables of that many bytes are allowed. A refusal does not exhaust the meter, since a
// search that needs less may still succeed.
func (m *Meter) Fits(bytes int) bool {
	m.outgrown = m.outgrown || bytes > m.budget.Memory
	return bytes <= m.budget.Memory
}

// Exhausted reports whether the states, the moves or the time have run out.
func (m *Meter) Exhausted() bool { return m.reached != "" }

// Limit names what ended a search that has no answer.
func (m *Meter) Limit() Limit {
	switch {
	case m.Exhausted():
		return m.reached
	case m.outgrown:
		return LimitMemory
	}
	return LimitSearch
}

// States is the number of states charged so far.
func (m *Meter) States() int { return m.states }

// Memory is the budget's bound on the tables.
func (m *Meter) Memory() int { return m.budget.Memory }
