package module

import (
	"encoding/json"
	"maps"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/minesweeper"
	"fairdeal/internal/puzzle/queens"
	"fairdeal/seed"
)

func sameStep(t *testing.T, want *puzzle.Step, answer object) {
	wanted, err := json.Marshal(want)
	require.NoError(t, err)
	got, err := json.Marshal(answer["step"])
	require.NoError(t, err)
	require.JSONEq(t, string(wanted), string(got))
}

func TestThePuzzlesModule(t *testing.T) {
	module := instantiate(t, "puzzles")

	t.Run("makes the boards of the vectors", func(t *testing.T) {
		for version, file := range map[float64]string{1: "puzzles.json", 2: "puzzles-2.json"} {
			text, err := os.ReadFile("../../vectors/" + file)
			require.NoError(t, err)
			var vectors struct{ Queens, Minesweeper []object }
			require.NoError(t, json.Unmarshal(text, &vectors))
			for name, boards := range map[string][]object{puzzle.Queens: vectors.Queens, puzzle.Minesweeper: vectors.Minesweeper} {
				require.NotEmpty(t, boards)
				for _, want := range boards {
					want["rules_version"] = version
					request := object{"call": "board", "puzzle": name}
					maps.Copy(request, want)
					delete(request, "regions")
					delete(request, "mine_cells")
					require.Equal(t, want, call(t, module, request))
				}
			}
		}
	})

	t.Run("hints at Queens as Go does", func(t *testing.T) {
		board, err := queens.NewGraded(seed.Of("module"), 10, queens.Hard)
		require.NoError(t, err)
		for marks := (queens.Marks{}); len(marks.Queens) < len(board); {
			step, err := board.Hint(marks)
			require.NoError(t, err)
			sameStep(t, step, call(t, module, object{"call": "hint", "puzzle": "queens", "regions": board, "queens": marks.Queens, "ruled_out": marks.RuledOut}))
			if step.Action == puzzle.Place {
				marks.Queens = append(marks.Queens, step.Cells...)
			} else {
				marks.RuledOut = append(marks.RuledOut, step.Cells...)
			}
		}
	})

	t.Run("hints at Minesweeper as Go does", func(t *testing.T) {
		field, err := minesweeper.LayNoGuess(seed.Of("module"), minesweeper.Centred(12, 9, 25))
		require.NoError(t, err)
		var moves []string
		for game := field.Start(); !game.Won(); {
			step := game.Hint()
			sameStep(t, step, call(t, module, object{
				"call": "hint", "puzzle": "minesweeper", "width": field.Width, "height": field.Height, "row": field.Row, "col": field.Col,
				"mine_cells": field.MineCells(), "moves": moves,
			}))
			move := minesweeper.Move{Action: step.Action[0], Row: step.Cells[0][0], Col: step.Cells[0][1]}
			require.NoError(t, game.Play(move))
			moves = append(moves, move.String())
		}
	})
}
