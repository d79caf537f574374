package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fairdeal/internal/notation"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
	"fairdeal/internal/puzzle/queens"
)

func queensCommand(w *World) *cobra.Command {
	var options boards.QueensOptions
	var file string
	cmd := boardCommand(w, puzzle.Queens, &options, &options.PuzzleRules, queensRows)
	cmd.Short += ", or solve anyone's"
	cmd.Example += "\n  fairdeal puzzle queens --rules-version 2 --difficulty hard\n  fairdeal puzzle queens --board board.txt"
	flagVar(cmd, &options.Size, "size", "N", "", optional(wholeNumber), "the side of the board (default 7, or 8 under rules version 2)")
	flagVar(cmd, &options.Difficulty, "difficulty", "easy|medium|hard", "", func(name string) (string, error) {
		_, err := queens.ParseLevel(name)
		return name, err
	}, "the steps that the board needs, under rules version 2 (default medium)")
	complete(cmd, "difficulty", []string{"easy", "medium", "hard"})
	pathFlag(cmd, &file, "board", "file", "", "grade and solve this board, as JSON or as rows of letters or numbers; - is standard input")
	for _, flag := range []string{"size", "difficulty", "rules-version", "date", "seed-decimal"} {
		cmd.MarkFlagsMutuallyExclusive("board", flag)
	}

	printBoard := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if file == "" {
			return printBoard(cmd, args)
		} else if len(args) > 0 {
			return usagef("both a seed and a board are named: give one")
		}
		report, err := readFile(cmd.Context(), w, file, analyseQueens)
		if err != nil {
			return err
		} else if asJSON, _ := cmd.Flags().GetBool("json"); asJSON {
			return w.printJSON(report)
		}
		report.print(w)
		return nil
	}
	return cmd
}

func queensRows(b boards.QueensBoard) []string {
	return grid(b.Size, b.Size, func(row, col int) string { return queens.Letter(b.Regions[row][col]) })
}

// A queensReport is what --board prints.
type queensReport struct {
	Size       int           `json:"size"`
	Solutions  int           `json:"solutions"`
	Difficulty *string       `json:"difficulty"`
	Queens     []puzzle.Cell `json:"queens,omitempty"`
	Steps      []puzzle.Step `json:"steps"`
}

func analyseQueens(text string) (queensReport, error) {
	board, names, err := notation.QueensBoard(text)
	if err != nil {
		return queensReport{}, err
	}
	analysis, err := board.Analyse(names)
	report := queensReport{Size: len(board), Solutions: analysis.Solutions, Queens: analysis.Queens, Steps: analysis.Steps}
	if analysis.Level != queens.Ungraded {
		report.Difficulty = new(analysis.Level.String())
	}
	return report, err
}

func (r queensReport) print(w *World) {
	verdict := [...]string{"no solution", "one solution, which needs trial and error", "more than one solution"}[r.Solutions]
	if r.Difficulty != nil {
		verdict = "one solution, " + *r.Difficulty
	}
	fmt.Fprintf(w.Out, "%d × %[1]d: %s\n", r.Size, verdict)
	for i, step := range r.Steps {
		fmt.Fprintf(w.Out, "%d. %s\n", i+1, step.Reason)
		if step.Action == puzzle.RuleOut {
			fmt.Fprintf(w.Out, "   Rule out %s.\n", cellNames(step.Cells))
		}
	}
	if r.Queens != nil {
		fmt.Fprintf(w.Out, "The queens are at %s.\n", cellNames(r.Queens))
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
