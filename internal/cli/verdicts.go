package cli

import (
	"fmt"
	"io"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// A verdictLine is one deal's result in JSON.
type verdictLine struct {
	dealID
	HouseRules solitaire.HouseRules `json:"house_rules"`
	Verdict    solver.Verdict       `json:"verdict"`
	Moves      []solitaire.Move     `json:"moves"`
	Shortest   bool                 `json:"shortest,omitempty"`
	Limit      solver.Limit         `json:"limit,omitempty"`
	States     int                  `json:"states"`
	Millis     float64              `json:"millis"`
	// TimedOut marks an answer that the clock gave, and another machine may not.
	TimedOut bool `json:"timed_out,omitempty"`
}

func newVerdictLine(id dealID, rules solitaire.Rules, r solver.Result) verdictLine {
	if r.Line == nil {
		r.Line = []solitaire.Move{}
	}
	return verdictLine{id, rules.House(), r.Verdict, r.Line, r.Shortest, r.Limit, r.States, float64(r.Elapsed.Microseconds()) / 1000, r.TimedOut}
}

// reportLimits says what left deals undecided, and what might decide them.
func reportLimits(out io.Writer, limits map[solver.Limit]int) {
	for _, l := range []struct {
		limit solver.Limit
		text  string
	}{
		{search.LimitStates, "The state budget stopped %d: raise --state-budget."},
		{search.LimitMoves, "The move budget stopped %d: raise --move-budget."},
		{search.LimitTime, "The clock stopped %d, so another machine may answer otherwise: raise --timeout."},
		{search.LimitMemory, "The limit on memory stopped %d."},
		{search.LimitSearch, "For %d, the solver found no win and had no search that could prove a loss."},
	} {
		if count := limits[l.limit]; count > 0 {
			fmt.Fprintf(out, l.text+"\n", count)
		}
	}
}
