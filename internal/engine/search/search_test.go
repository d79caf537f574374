package search_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/engine/search"
)

func TestSetAndTableAgreeWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var set search.Set
	var table search.Table[int]
	// The sizes go up and down, so that a small search follows one that grew the tables.
	for _, size := range []uint64{10, 20_000, 100, 3000} {
		set.Reset()
		table.Reset()
		seen := map[uint64]int{}
		for range 2 * size {
			key := search.Mix(random.Uint64N(size)) // Mix(0) is 0, the key that marks a free slot
			require.Equal(t, seen[key] > 0, set.Has(key))
			require.Equal(t, seen[key] == 0, set.Add(key))
			value, isNew := table.Entry(key)
			require.Equal(t, seen[key] == 0, isNew)
			require.Equal(t, seen[key], *value)
			*value++
			seen[key]++
		}
	}
}

func TestQueueGivesTheCheapestFirst(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var queue search.Queue[int]
	var held []int
	for step := range 5000 {
		switch {
		case step%1000 == 0:
			queue.Reset()
			held = nil
		case random.IntN(5) < 3:
			cost := random.IntN(300)
			queue.Push(cost, cost)
			held = append(held, cost)
			slices.Sort(held)
		default:
			item, ok := queue.Pop()
			require.Equal(t, len(held) > 0, ok)
			if ok {
				require.Equal(t, held[0], item)
				held = held[1:]
			}
			if more := random.IntN(100); ok && step%4 == 0 {
				queue.Postpone(more, item+more)
				held = append(held, item+more)
				slices.Sort(held)
			}
		}
	}
}
