package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"fairdeal/internal/date"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
	"fairdeal/internal/puzzle/minesweeper"
	"fairdeal/internal/resource"
	"fairdeal/seed"
)

func puzzleCommand(w *World) *cobra.Command {
	cmd := &cobra.Command{
		Use: "puzzle", Short: "Print a Queens, Minesweeper or 2048 board", Example: "  fairdeal puzzle queens --size 8",
		Args: cobra.NoArgs, RunE: func(*cobra.Command, []string) error {
			return usagef("no puzzle is named: add queens, minesweeper or 2048")
		},
	}

	var field boards.MinesweeperOptions
	minesCmd := boardCommand(w, puzzle.Minesweeper, &field, &field.PuzzleRules, minesweeperRows)
	number := optional(between(0, minesweeper.MaxSide*minesweeper.MaxSide))
	flagVar(minesCmd, &field.Width, "width", "N", "", number, "columns (default 9)")
	flagVar(minesCmd, &field.Height, "height", "N", "", number, "rows (default 9)")
	flagVar(minesCmd, &field.Mines, "mines", "N", "", number, "mines (default 10)")
	flagVar(minesCmd, &field.Row, "row", "N", "", number, "the first cell's row, from 0 (default: the centre)")
	flagVar(minesCmd, &field.Col, "col", "N", "", number, "the first cell's column, from 0 (default: the centre)")

	var tiles boards.Options2048
	cmd.AddCommand(queensCommand(w), minesCmd, boardCommand(w, puzzle.Game2048, &tiles, &tiles.PuzzleRules, rows2048))
	return cmd
}

func boardCommand[Board any](
	w *World, name string, options boards.Options[Board], rules *boards.PuzzleRules, rows func(Board) []string,
) *cobra.Command {
	var decimal *seed.Seed
	var day *date.Date
	cmd := &cobra.Command{
		Use: name + " [CODE]", Short: "Print the " + name + " board of a seed or a date",
		Example: "  fairdeal puzzle " + name + " --date 2026-06-15\n  fairdeal puzzle " + name + " 0049875TJ66MY --json",
	}
	seedDecimalFlag(cmd, &decimal)
	dateFlag(cmd, &day, "date", "a UTC date (default: today)")
	flagVar(cmd, &rules.RulesVersion, "rules-version", "N", "1", wholeNumber, "2 gives Queens and Minesweeper boards that need no guess")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		origin, err := chooseOrigin(name, args, decimal, day, date.Of(w.Now()))
		if err != nil {
			return usage(err)
		}
		board, err := options.Board(origin)
		if err != nil {
			return usage(err)
		} else if *asJSON {
			return w.printJSON(board)
		}
		fmt.Fprintf(w.Out, "%s: %s", name, origin.Seed)
		if origin.Date != "" {
			fmt.Fprintf(w.Out, " (daily %d, %s UTC)", origin.Number, origin.Date)
		}
		if rules.RulesVersion != puzzle.Original {
			fmt.Fprintf(w.Out, ", rules version %d", rules.RulesVersion)
		}
		fmt.Fprintf(w.Out, "\n%s\n", strings.Join(rows(board), "\n"))
		return nil
	}
	return cmd
}

func chooseOrigin(name string, args []string, decimal *seed.Seed, day *date.Date, today date.Date) (boards.Origin, error) {
	code, err := oneSeed(args, decimal)
	switch {
	case err != nil:
		return boards.Origin{}, err
	case code == nil:
		return resource.OnDate(name, *cmp.Or(day, &today), today)
	case day != nil:
		return boards.Origin{}, errors.New("both a seed and a date are named: give one")
	}
	return boards.BySeed(*code), nil
}

func grid(height, width int, cell func(row, col int) string) []string {
	rows, cells := make([]string, height), make([]string, width)
	for row := range rows {
		for col := range cells {
			cells[col] = cell(row, col)
		}
		rows[row] = strings.Join(cells, " ")
	}
	return rows
}

// minesweeperRows marks mines with * and the first cell with o.
func minesweeperRows(b boards.MinesweeperBoard) []string {
	marks := map[puzzle.Cell]string{{b.Row, b.Col}: "o"}
	for _, mine := range b.MineCells {
		marks[mine] = "*"
	}
	return grid(b.Height, b.Width, func(row, col int) string { return cmp.Or(marks[puzzle.Cell{row, col}], ".") })
}

func rows2048(b boards.Board2048) []string {
	return grid(len(b.Board), len(b.Board), func(row, col int) string { return strconv.Itoa(b.Board[row][col]) })
}
