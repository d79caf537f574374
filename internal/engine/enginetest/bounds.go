package enginetest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// CheckBounds requires that a tight bound of each kind leaves a hard position undecided, and is named for it.
func CheckBounds(t *testing.T, e search.Engine, hard *solitaire.Position) {
	t.Helper()
	for limit, budget := range map[search.Limit]search.Budget{
		search.LimitStates: {States: 1000},
		search.LimitMoves:  {Moves: 1000},
		search.LimitMemory: {Memory: 50_000},
		search.LimitTime:   {Expired: func() bool { return true }},
	} {
		meter := search.NewMeter(budget)
		verdict, _ := e.Solve(hard, meter)
		assert.Equal(t, search.Inconclusive, verdict, limit)
		assert.Equal(t, limit, meter.Limit())
	}
}
