package search

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/solitaire"
)

func TestAMeterStopsJustPastEachBound(t *testing.T) {
	for limit, budget := range map[Limit]Budget{LimitStates: {States: 20_000}, LimitMoves: {Moves: 40_000}} {
		meter, steps := NewMeter(budget), 0
		for meter.Spend(1, 2) {
			steps++
		}
		assert.Equal(t, 20_000, steps)
		assert.True(t, meter.Exhausted())
		assert.Equal(t, limit, meter.Limit())
	}
}

func TestOnlyALineWithoutReturnsMustBeBeatenOnLength(t *testing.T) {
	line, err := solitaire.ParseMoves([]string{"draw", "w-f", "fh-t1"})
	require.NoError(t, err)
	assert.Equal(t, 2, ToBeat(line[:2]))
	assert.Equal(t, solitaire.MaxMoves, ToBeat(line))
}
