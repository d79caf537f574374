package enginetest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// CheckShortest shortens the wins of some positions. It holds each line that is called shortest against a
// breadth-first search that prunes nothing, where that ends within limit positions. It fails if none did.
func CheckShortest(t *testing.T, e search.Engine, positions []*solitaire.Position, effort, limit int) {
	t.Helper()
	var claims, confirmed int
	for _, start := range positions {
		_, line := Solve(e, start, 0)
		if len(line) == 0 {
			continue
		}
		line, shortest := e.Shorten(start, line, effort, search.NewMeter(search.Budget{}))
		if RequireWin(t, start, line); !shortest {
			continue
		}
		claims++
		if fewest, ok := fewestMoves(start, limit); ok {
			require.Len(t, line, fewest, Spell(start))
			confirmed++
		}
	}
	t.Logf("%d lines were called shortest, of which the plain search confirmed %d", claims, confirmed)
	require.Positive(t, confirmed, "no shortest line was confirmed")
}

func fewestMoves(start *solitaire.Position, limit int) (moves int, ok bool) {
	seen := map[string]bool{key(start): true}
	for level := []*solitaire.Position{start}; len(level) > 0 && len(seen) <= limit; moves++ {
		var below []*solitaire.Position
		for _, p := range level {
			for _, next := range Successors(p) {
				if next.Won() {
					return moves + 1, true
				}
				if k := key(next); !seen[k] {
					seen[k] = true
					below = append(below, next)
				}
			}
		}
		level = below
	}
	return 0, false
}
