package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"fairdeal/internal/notation"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
	"fairdeal/internal/puzzle/queens"
)

func queensCommand(w *World) *cobra.Command {
	var options boards.QueensOptions
	cmd := boardCommand(w, puzzle.Queens, &options, &options.PuzzleRules, queensRows)
	cmd.Example += "\n  fairdeal puzzle queens --rules-version 2 --difficulty hard"
	flagVar(cmd, &options.Size, "size", "N", "", optional(wholeNumber), "the side of the board (default 7, or 8 under rules version 2)")
	flagVar(cmd, &options.Difficulty, "difficulty", "easy|medium|hard", "", func(name string) (string, error) {
		_, err := queens.ParseLevel(name)
		return name, err
	}, "the steps that the board needs, under rules version 2 (default medium)")
	complete(cmd, "difficulty", []string{"easy", "medium", "hard"})
	addBoardFlag(w, cmd, "grade and solve this board, as JSON or as rows of letters or numbers", analyseQueens, "size", "difficulty")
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
	printSteps(w, r.Steps)
	if r.Queens != nil {
		fmt.Fprintf(w.Out, "The queens are at %s.\n", cellNames(r.Queens))
	}
}
