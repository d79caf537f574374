package engine

import (
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A looser engine solves rules that only allow more than those of a tuned one. Any win of the tuned engine is a win, and is
// found sooner, so the general engine gets only what that leaves.
type looser struct {
	tuned, general search.Engine
}

func withTunedFirst(tuned, general *search.Design) *search.Design {
	design := *general
	design.Supports = func(r solitaire.Rules) bool { return tuned.Supports(r.WithoutLooser()) }
	design.New = func() search.Engine { return &looser{tuned.New(), general.New()} }
	design.Version = 100*tuned.Version + general.Version
	return &design
}

// tighten returns the position without its looser rules, unless it has made use of them in a way that shows.
func tighten(p *solitaire.Position) (*solitaire.Position, error) {
	s := p.Snapshot()
	s.HouseRules = p.Rules().WithoutLooser().House()
	return s.PositionIn(p.Rules().Variant())
}

// tunedStates bounds the tuned engine's try.
const tunedStates = 400_000

// Solve implements search.Engine.
func (l *looser) Solve(start *solitaire.Position, meter *search.Meter) (search.Verdict, []solitaire.Move) {
	if tight, err := tighten(start); err == nil {
		part := meter.Part(tunedStates)
		verdict, line := l.tuned.Solve(tight, part)
		if meter.Spend(part.States(), 0); verdict == search.Winnable {
			return verdict, line
		}
	}
	return l.general.Solve(start, meter)
}

// Shorten implements search.Engine.
func (l *looser) Shorten(start *solitaire.Position, line []solitaire.Move, effort int, meter *search.Meter) ([]solitaire.Move, bool) {
	if tight, err := tighten(start); err == nil && tight.Clone().Replay(line).Result == solitaire.Won {
		line, _ = l.tuned.Shorten(tight, line, effort, meter)
	}
	return l.general.Shorten(start, line, effort, meter)
}
