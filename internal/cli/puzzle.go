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

	var tiles boards.Options2048
	cmd.AddCommand(queensCommand(w), minesweeperCommand(w), boardCommand(w, puzzle.Game2048, &tiles, &tiles.PuzzleRules, rows2048))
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
	flagVar(cmd, &rules.RulesVersion, "rules-version", "N", "1", optional(wholeNumber), "2 gives Queens and Minesweeper boards that need no guess")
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
		if rules.Version() != puzzle.Original {
			fmt.Fprintf(w.Out, ", rules version %d", rules.Version())
		}
		fmt.Fprintf(w.Out, "\n%s\n", strings.Join(rows(board), "\n"))
		return nil
	}
	return cmd
}

// addBoardFlag lets a puzzle's command solve anyone's board, in place of printing one of ours.
func addBoardFlag[Report interface{ print(*World) }](
	w *World, cmd *cobra.Command, help string, analyse func(text string) (Report, error), otherFlags ...string,
) {
	var file string
	pathFlag(cmd, &file, "board", "file", "", help+"; - is standard input")
	for _, flag := range append(otherFlags, "rules-version", "date", "seed-decimal") {
		cmd.MarkFlagsMutuallyExclusive("board", flag)
	}
	cmd.Short += ", or solve anyone's"
	cmd.Example += "\n  fairdeal puzzle " + cmd.Name() + " --board board.txt"
	printBoard := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if file == "" {
			return printBoard(cmd, args)
		} else if len(args) > 0 {
			return usagef("both a seed and a board are named: give one")
		}
		report, err := readFile(cmd.Context(), w, file, analyse)
		if err != nil {
			return err
		} else if asJSON, _ := cmd.Flags().GetBool("json"); asJSON {
			return w.printJSON(report)
		}
		report.print(w)
		return nil
	}
}

func printSteps(w *World, steps []puzzle.Step) {
	for i, step := range steps {
		fmt.Fprintf(w.Out, "%d. %s\n", i+1, step.Reason)
		if verb := map[puzzle.Action]string{puzzle.RuleOut: "Rule out", puzzle.Reveal: "Open", puzzle.Flag: "Flag"}[step.Action]; verb != "" {
			fmt.Fprintf(w.Out, "   %s %s.\n", verb, cellNames(step.Cells))
		}
	}
}

// cellNames counts from 1, as the reasons do.
func cellNames(cells []puzzle.Cell) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = fmt.Sprintf("r%dc%d", cell[0]+1, cell[1]+1)
	}
	return strings.Join(names, " ")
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

func rows2048(b boards.Board2048) []string {
	return grid(len(b.Board), len(b.Board), func(row, col int) string { return strconv.Itoa(b.Board[row][col]) })
}
