package solvertest

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
)

var effortFlag = flag.Int("effort", 1, "multiply the number of positions in property tests")

// CheckAgainstExhaustive solves positions, and has the plain engine confirm each verdict: a win by its replay,
// and a loss by the search that prunes nothing, where that ends within limit positions. An unsound pruning rule
// shows as a loss that can be won. It fails unless both verdicts were confirmed.
func CheckAgainstExhaustive(t *testing.T, s solver.Solver, positions []*solitaire.Position, limit int) {
	t.Helper()
	const shortened = 10
	confirmed := map[solver.Verdict]int{}
	for _, start := range positions {
		verdict, line := s.Solve(start, solver.NewMeter(solver.Budget{}))
		require.NotEqual(t, solver.Inconclusive, verdict, "%+v", start)
		if verdict == solver.Unwinnable {
			verdict = Exhaustive(start, limit)
			require.NotEqual(t, solver.Winnable, verdict, "the solver calls this unwinnable: %+v", start)
		} else if RequireWin(t, start, line); confirmed[verdict] < shortened {
			RequireWin(t, start, s.Shorten(start, line))
		}
		confirmed[verdict]++
	}
	t.Log(confirmed)
	require.Positive(t, confirmed[solver.Winnable], "no position was winnable")
	require.Positive(t, confirmed[solver.Unwinnable], "no position was unwinnable")
}

// LatePositions returns positions on the edge between won and lost: each follows the later part of
// the way along a winning line, and then makes a few moves at random.
func LatePositions(v *solitaire.Variant, s solver.Solver, random *rand.Rand, count int) []*solitaire.Position {
	var positions []*solitaire.Position
	for deal := 0; len(positions) < count**effortFlag; deal++ {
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
	positions := make([]*solitaire.Position, count**effortFlag)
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
