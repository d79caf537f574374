package solvertest

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
)

// CheckAgainstExhaustive holds a solver against the search that prunes nothing, on each position
// that the latter decides within limit positions. It fails unless both verdicts came up.
func CheckAgainstExhaustive(t *testing.T, s solver.Solver, positions []*solitaire.Position, limit int) {
	t.Helper()
	seen := map[solver.Verdict]int{}
	for _, start := range positions {
		want := Exhaustive(start, limit)
		if want == solver.Inconclusive {
			continue
		}
		seen[want]++
		got, line := s.Solve(start, solver.NewMeter(solver.Budget{}))
		require.Equal(t, want, got, "%+v", start)
		if got == solver.Winnable {
			RequireWin(t, start, line)
			RequireWin(t, start, s.Shorten(start, line))
		}
	}
	t.Log(seen)
	require.Positive(t, seen[solver.Winnable], "no position was winnable")
	require.Positive(t, seen[solver.Unwinnable], "no position was unwinnable")
}

// LatePositions returns positions on the edge between won and lost: each follows the later part of
// the way along a winning line, and then makes a few moves at random.
func LatePositions(v *solitaire.Variant, s solver.Solver, random *rand.Rand, count int) []*solitaire.Position {
	var positions []*solitaire.Position
	for deal := 0; len(positions) < count; deal++ {
		p := Opening(v, "late", deal)
		verdict, line := s.Solve(p, solver.NewMeter(solver.Budget{States: 20_000}))
		if verdict != solver.Winnable {
			continue
		}
		p.Replay(line[:len(line)/2+random.IntN(len(line)/2)])
		positions = append(positions, stray(p, random, random.IntN(12)))
	}
	return positions
}

// Wander returns positions that some random moves from an opening lead to. Many are lost.
func Wander(v *solitaire.Variant, random *rand.Rand, count, moves int) []*solitaire.Position {
	positions := make([]*solitaire.Position, count)
	for i := range positions {
		positions[i] = stray(Opening(v, "wander", i), random, moves)
	}
	return positions
}

func stray(p *solitaire.Position, random *rand.Rand, moves int) *solitaire.Position {
	for range moves {
		if next := Successors(p); len(next) > 0 {
			p = next[random.IntN(len(next))]
		}
	}
	return p
}
