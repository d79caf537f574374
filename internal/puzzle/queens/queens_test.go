package queens

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/puzzle"
	"fairdeal/seed"
)

var seedsFlag = flag.Int("seeds", 60, "the number of boards to check at each size, and a tenth as many at each level")

// solutions tries every placement row by row, and shares nothing with the generator's search.
func solutions(b Board, placed []puzzle.Cell) (found [][]puzzle.Cell) {
	row := len(placed)
	if row == len(b) {
		return [][]puzzle.Cell{slices.Clone(placed)}
	}
	for column := range b {
		clashes := func(q puzzle.Cell) bool {
			touches := q[0] == row-1 && (q[1] == column-1 || q[1] == column+1)
			return touches || q[1] == column || b[q[0]][q[1]] == b[row][column]
		}
		if !slices.ContainsFunc(placed, clashes) {
			found = append(found, solutions(b, append(placed, puzzle.Cell{row, column}))...)
		}
	}
	return found
}

// patches returns the sizes of the board's connected areas of one region.
func patches(b Board) (sizes []int) {
	seen := map[puzzle.Cell]bool{}
	var flood func(row, column, region int) int
	flood = func(row, column, region int) int {
		cell := puzzle.Cell{row, column}
		if min(row, column) < 0 || max(row, column) >= len(b) || seen[cell] || b[row][column] != region {
			return 0
		}
		seen[cell] = true
		return 1 + flood(row-1, column, region) + flood(row+1, column, region) + flood(row, column-1, region) + flood(row, column+1, region)
	}
	for row := range b {
		for column, region := range b[row] {
			if size := flood(row, column, region); size > 0 {
				sizes = append(sizes, size)
			}
		}
	}
	slices.Sort(sizes)
	return sizes
}

func requireGoodRegions(t *testing.T, b Board) {
	t.Helper()
	sizes := patches(b)
	require.Len(t, sizes, len(b), "a region is not connected in %v", b)
	require.Greater(t, sizes[1], 1, "two regions are single cells in %v", b)
	require.Less(t, 2*sizes[len(b)-1], len(b)*len(b), "a region covers half of %v", b)
}

func requireGood(t *testing.T, b Board) {
	t.Helper()
	requireGoodRegions(t, b)
	found := solutions(b, nil)
	require.Len(t, found, 1, "%v", b)
	breaches, err := b.Check(found[0])
	require.NoError(t, err)
	require.Empty(t, breaches)
}

// A kind is a size and a level that can be asked for.
type kind struct {
	size  int
	level Level
}

func kinds() (all []kind) {
	for size := MinSize; size <= MaxGradedSize; size++ {
		for level := Ungraded; level <= Hard; level++ {
			if level != Ungraded || size <= MaxSize {
				all = append(all, kind{size, level})
			}
		}
	}
	return all
}

func TestEveryBoardIsGoodAndNoneIsTheFallback(t *testing.T) {
	for _, k := range kinds() {
		count, check := *seedsFlag, requireGood
		if k.level != Ungraded { // test/noguess shows that these have one solution, far sooner than a search
			count, check = count/10, requireGoodRegions
		}
		t.Run(fmt.Sprint(k.size, k.level), func(t *testing.T) {
			for i := range count {
				board, fellBack := generate(seed.Candidate("queens", i), k.size, k.level, maxAttempts)
				require.False(t, fellBack)
				check(t, board)
			}
		})
	}
}

func TestTheFallbackIsAGoodBoardOfSeedZero(t *testing.T) {
	for _, k := range kinds() {
		board, fellBack := generate(seed.Max, k.size, k.level, 0)
		require.True(t, fellBack)
		requireGood(t, board)
		ofZero, fellBack := generate(0, k.size, k.level, 100)
		assert.False(t, fellBack, k)
		assert.Equal(t, ofZero, board)
	}
}

func TestSizesAndLevelsOutsideTheRangeAreRefused(t *testing.T) {
	for _, size := range []int{-1, 4, 11} {
		_, err := New(0, size)
		assert.ErrorContains(t, err, "from 5 to 10")
	}
	for k, want := range map[kind]string{{4, Easy}: "from 5 to 12", {13, Hard}: "from 5 to 12", {8, Ungraded}: "easy, medium or hard"} {
		_, err := NewGraded(0, k.size, k.level)
		assert.ErrorContains(t, err, want)
	}
}

func TestTheLevelsOfASeedHaveDifferentSolutions(t *testing.T) {
	found := map[string]bool{}
	for level := Easy; level <= Hard; level++ {
		board, err := NewGraded(0, DefaultGradedSize, level)
		require.NoError(t, err)
		found[fmt.Sprint(solutions(board, nil))] = true
	}
	assert.Len(t, found, 3)
}

func TestCheckNamesEachBrokenRule(t *testing.T) {
	board := Board{{0, 0, 1, 1, 1}, {0, 0, 1, 1, 1}, {2, 2, 2, 3, 3}, {2, 2, 4, 3, 3}, {4, 4, 4, 4, 4}}
	breaches, err := board.Check([]puzzle.Cell{{0, 0}, {1, 1}, {0, 4}, {3, 4}})
	require.NoError(t, err)
	cells := map[string][]puzzle.Cell{}
	for _, breach := range breaches {
		cells[breach.Rule] = breach.Cells
	}
	assert.Equal(t, map[string][]puzzle.Cell{
		"row": {{0, 0}, {0, 4}}, "column": {{0, 4}, {3, 4}}, "region": {{0, 0}, {1, 1}}, "touching": {{0, 0}, {1, 1}},
		"count": {{0, 0}, {1, 1}, {0, 4}, {3, 4}},
	}, cells)

	_, err = board.Check([]puzzle.Cell{{0, 5}})
	assert.ErrorContains(t, err, "off the board")
	_, err = board.Check([]puzzle.Cell{{1, 1}, {1, 1}})
	assert.ErrorContains(t, err, "twice")
}

func BenchmarkBoard(b *testing.B) {
	for size, level := range map[int]Level{DefaultSize: Ungraded, MaxSize: Ungraded, DefaultGradedSize: Medium, MaxGradedSize: Hard} {
		b.Run(fmt.Sprint(size, level), func(b *testing.B) {
			for s := seed.Seed(0); b.Loop(); s++ {
				generate(s, size, level, maxAttempts)
			}
		})
	}
}
