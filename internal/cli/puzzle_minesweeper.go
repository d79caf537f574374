package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"fairdeal/internal/english"
	"fairdeal/internal/notation"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
	"fairdeal/internal/puzzle/minesweeper"
)

func minesweeperCommand(w *World) *cobra.Command {
	var options boards.MinesweeperOptions
	cmd := boardCommand(w, puzzle.Minesweeper, &options, &options.PuzzleRules, minesweeperRows)
	number := optional(between(0, minesweeper.MaxSide*minesweeper.MaxSide))
	flagVar(cmd, &options.Width, "width", "N", "", number, "columns (default 9)")
	flagVar(cmd, &options.Height, "height", "N", "", number, "rows (default 9)")
	flagVar(cmd, &options.Mines, "mines", "N", "", number, "mines (default 10)")
	flagVar(cmd, &options.Row, "row", "N", "", number, "the first cell's row, from 0 (default: the centre)")
	flagVar(cmd, &options.Col, "col", "N", "", number, "the first cell's column, from 0 (default: the centre)")
	addBoardFlag(w, cmd, "solve this field, as JSON or as rows with * for a mine", func(text string) (fieldReport, error) {
		field, err := notation.MinesweeperField(text, options.Row, options.Col)
		if err != nil {
			return fieldReport{}, err
		}
		return newFieldReport(field), nil
	}, "width", "height", "mines")
	return cmd
}

// minesweeperRows marks mines with * and the first cell with o.
func minesweeperRows(b boards.MinesweeperBoard) []string {
	marks := map[puzzle.Cell]string{{b.Row, b.Col}: "o"}
	for _, mine := range b.MineCells {
		marks[mine] = "*"
	}
	return grid(b.Height, b.Width, func(row, col int) string { return cmp.Or(marks[puzzle.Cell{row, col}], ".") })
}

// A fieldReport is what --board prints.
type fieldReport struct {
	minesweeper.Plan
	Guesses int           `json:"guesses"`
	Steps   []puzzle.Step `json:"steps"`
}

func newFieldReport(field minesweeper.Field) fieldReport {
	report := fieldReport{Plan: field.Plan, Steps: field.Steps()}
	for _, step := range report.Steps {
		if step.Rule == puzzle.Giveaway {
			report.Guesses++
		}
	}
	return report
}

func (r fieldReport) print(w *World) {
	verdict := "the deductions clear it"
	if r.Guesses > 0 {
		verdict = "the deductions stick " + english.Counted(r.Guesses, "time")
	}
	fmt.Fprintf(w.Out, "%d × %d, %s: %s\n", r.Width, r.Height, english.Counted(r.Mines, "mine"), verdict)
	printSteps(w, r.Steps)
}
