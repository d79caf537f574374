package game2048

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/movelist"
	"fairdeal/internal/puzzle"
	"fairdeal/seed"
)

func TestALineMergesOnceFromTheSideMovedTowards(t *testing.T) {
	for _, test := range []struct {
		move        Move
		row, result [side]int
		points      int
	}{
		{Left, [side]int{8, 8, 16, 0}, [side]int{16, 16, 0, 0}, 16},
		{Left, [side]int{2, 2, 2, 2}, [side]int{4, 4, 0, 0}, 8},
		{Left, [side]int{2, 0, 2, 2}, [side]int{4, 2, 0, 0}, 4},
		{Right, [side]int{2, 0, 2, 2}, [side]int{0, 0, 2, 4}, 4},
		{Right, [side]int{2, 4, 2, 0}, [side]int{0, 2, 4, 2}, 0},
	} {
		slid, points := (&Board{test.row}).slide(test.move)
		assert.Equal(t, Board{test.result}, slid)
		assert.Equal(t, test.points, points)
	}
	slid, _ := (&Board{{2}, {2}, {2}, {}}).slide(Down)
	assert.Equal(t, Board{{}, {}, {2}, {4}}, slid)
}

func sum(b Board) (total int) {
	for _, row := range b {
		total += row[0] + row[1] + row[2] + row[3]
	}
	return total
}

func TestRandomGames(t *testing.T) {
	random, spawns := rand.New(rand.NewPCG(1, 1)), map[int]float64{}
	for i := range 200 {
		for g := New(seed.Candidate("2048", i)); !g.Over(); {
			move, before := Move(random.IntN(int(Undo))), g.State
			slid, _ := g.Board.slide(move)
			require.Equal(t, sum(g.Board), sum(slid), "a merge keeps the sum")
			require.NoError(t, g.Play(move))
			if slid == before.Board {
				require.Equal(t, before, g.State, "a move that changes nothing uses no randomness")
				continue
			}
			after := g.State
			spawns[sum(after.Board)-sum(slid)]++
			require.NoError(t, g.Play(Undo))
			require.Equal(t, before, g.State)
			require.Error(t, g.Play(Undo))
			require.NoError(t, g.Play(move))
			require.Equal(t, after, g.State, "a move, an undo and the same move give the same board")
		}
	}
	require.Len(t, spawns, 2)
	require.Greater(t, spawns[2]+spawns[4], 20_000.0)
	assert.InDelta(t, 0.1, spawns[4]/(spawns[2]+spawns[4]), 0.007, "3.3 standard errors")
}

func TestNothingCanBeUndoneAtTheStart(t *testing.T) {
	assert.ErrorContains(t, New(0).Play(Undo), "no move to take back")
}

// A game is over long before 50,000 moves, so this one keeps each of them busy by undoing it.
func BenchmarkReplay50000(b *testing.B) {
	texts := slices.Repeat([]string{"left", "undo", "right", "undo"}, movelist.Max/4)
	for b.Loop() {
		moves, err := movelist.Parse(texts, ParseMove)
		require.NoError(b, err)
		require.Nil(b, puzzle.Replay(moves, New(1).Play))
	}
}
