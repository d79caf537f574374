package puzzle_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/date"
	"fairdeal/internal/movelist"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/game2048"
	"fairdeal/internal/puzzle/minesweeper"
	"fairdeal/internal/puzzle/queens"
	"fairdeal/seed"
	"fairdeal/vectors"
)

func play2048(t *testing.T, s seed.Seed, texts []string) *game2048.Game {
	moves, err := movelist.Parse(texts, game2048.ParseMove)
	require.NoError(t, err)
	game := game2048.New(s)
	require.Nil(t, puzzle.Replay(moves, game.Play))
	return game
}

func TestVectors(t *testing.T) {
	file := vectors.Load[map[string][]struct {
		minesweeper.Plan
		Puzzle    string
		Date      date.Date
		Seed      seed.Seed
		Size      int
		Regions   queens.Board
		MineCells []puzzle.Cell `json:"mine_cells"`
		Moves     []string
		Board     game2048.Board
		Score     int
	}](t, "puzzles.json")
	require.Len(t, file, 4)
	for _, v := range file["dailies"] {
		assert.Equal(t, v.Seed, puzzle.DailySeed(v.Puzzle, v.Date))
	}
	for _, v := range file[puzzle.Queens] {
		board, err := queens.New(v.Seed, v.Size)
		require.NoError(t, err)
		assert.Equal(t, v.Regions, board)
	}
	for _, v := range file[puzzle.Minesweeper] {
		field, err := minesweeper.Lay(v.Seed, v.Plan)
		require.NoError(t, err)
		assert.Equal(t, v.MineCells, field.MineCells())
	}
	for _, v := range file[puzzle.Game2048] {
		game := play2048(t, v.Seed, v.Moves)
		assert.Equal(t, v.Board, game.Board)
		assert.Equal(t, v.Score, game.Score)
	}
}

func TestVectorsOfVersion2(t *testing.T) {
	file := vectors.Load[map[string][]struct {
		minesweeper.Plan
		Seed       seed.Seed
		Size       int
		Difficulty string
		Regions    queens.Board
		MineCells  []puzzle.Cell `json:"mine_cells"`
	}](t, "puzzles-2.json")
	require.Len(t, file, 2)
	for _, v := range file[puzzle.Queens] {
		level, err := queens.ParseLevel(v.Difficulty)
		require.NoError(t, err)
		board, err := queens.NewGraded(v.Seed, v.Size, level)
		require.NoError(t, err)
		assert.Equal(t, v.Regions, board)
	}
	for _, v := range file[puzzle.Minesweeper] {
		field, err := minesweeper.LayNoGuess(v.Seed, v.Plan)
		require.NoError(t, err)
		assert.Equal(t, v.MineCells, field.MineCells())
	}
}

// These boards have been played. A generator that changes one needs a new rules version, with this one kept.
func TestAYearOfDailiesNeverChanges(t *testing.T) {
	boards := map[string]func(seed.Seed) any{
		puzzle.Queens: func(s seed.Seed) any {
			var boards []queens.Board
			for size := queens.MinSize; size <= queens.MaxSize; size++ {
				board, err := queens.New(s, size)
				require.NoError(t, err)
				boards = append(boards, board)
			}
			return boards
		},
		puzzle.Minesweeper: func(s seed.Seed) any {
			field, err := minesweeper.Lay(s, minesweeper.Centred(9, 9, 10))
			require.NoError(t, err)
			return field.MineCells()
		},
		puzzle.Game2048: func(s seed.Seed) any { return play2048(t, s, []string{"left", "up", "right", "down"}).Board },
		puzzle.Queens + "/2": func(s seed.Seed) any {
			board, err := queens.NewGraded(s, queens.MinSize+int(s%8), queens.Easy+queens.Level(s%3))
			require.NoError(t, err)
			return board
		},
		puzzle.Minesweeper + "/2": func(s seed.Seed) any {
			field, err := minesweeper.LayNoGuess(s, minesweeper.Centred(30, 16, 20+int(s%101)))
			require.NoError(t, err)
			return field.MineCells()
		},
	}
	hashes := map[string]string{}
	for name, board := range boards {
		hash := sha256.New()
		for day := range date.Date(365) {
			fmt.Fprintln(hash, board(puzzle.DailySeed(strings.TrimSuffix(name, "/2"), date.FirstDaily+day)))
		}
		hashes[name] = fmt.Sprintf("%x", hash.Sum(nil)[:16])
	}
	assert.Equal(t, map[string]string{
		puzzle.Queens:             "1bc37e434d32f7e1c99ed4f7c9b36d98",
		puzzle.Minesweeper:        "af24594329c856eafa386b14fb8819be",
		puzzle.Game2048:           "d4583604b829f0b4917d568b88137370",
		puzzle.Queens + "/2":      "0d813909904b24d1a0cc1f27142f3c7f",
		puzzle.Minesweeper + "/2": "a558f7f05c6cb6ccf60e56a117df78e0",
	}, hashes)
}
