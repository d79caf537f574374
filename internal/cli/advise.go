package cli

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"fairdeal/internal/notation"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

func adviseCommand(w *World) *cobra.Command {
	var game gameFlags
	var effort int
	cmd := &cobra.Command{
		Use: "advise [CODE]", Short: "Say what to do next, without looking at the hidden cards",
		Long: "Print a plan, its reason and the chance of winning, from what a player has seen. With no deal named, read positions\n" +
			"or views from standard input, one JSON object a line, and answer each at once. A view has ?? for each unseen card.",
		Example: "  fairdeal advise " + exampleGame() + " --after played.txt 0049875TJ66MY\n" +
			"  fairdeal advise " + exampleGame() + " --layout table.txt\n  fairdeal advise --json < views.jsonl",
	}
	game.add(cmd, "after", "moves to play first")
	cmd.Flags().Lookup("layout").Usage = "a position or a view, as JSON or as a board in text; - is standard input"
	flagVar(cmd, &effort, "effort", "N", "1", between(1, solver.MaxEffort), "think N times as long")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, s := cmd.Context(), solver.New()
		for view, err := range game.views(ctx, w, args) {
			var advice solver.Advice
			if err == nil {
				advice, err = s.Advise(ctx, view, effort)
			}
			if err == nil && *asJSON {
				err = w.printJSON(advice)
			} else if err == nil {
				_, err = fmt.Fprintln(w.Out, tellAdvice(advice))
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

// views yields the view of a deal or a file, or else one for each line of standard input.
func (f *gameFlags) views(ctx context.Context, w *World, args []string) iter.Seq2[solitaire.View, error] {
	return func(yield func(solitaire.View, error) bool) {
		v, err := f.find()
		read := func(text string) (solitaire.View, error) { return notation.View(text, v, f.lookUp, f.house) }
		switch {
		case err != nil:
			yield(solitaire.View{}, err)
		case f.movesFile == "" && len(args) == 0 && f.layoutFile != "":
			yield(readFile(ctx, w, f.layoutFile, read))
		case f.movesFile != "" || !f.readsInput(args):
			yield(f.viewOfDeal(ctx, w, args))
		case isTerminal(w.In):
			yield(solitaire.View{}, usagef("no position is named: give a deal's code or --layout, or send JSON to standard input"))
		default:
			for view, err := range notation.EachLine(w.In, read) {
				if err != nil && ctx.Err() == nil {
					err = usagef("standard input: %w", err)
				}
				if !yield(view, err) {
					return
				}
			}
		}
	}
}

func (f *gameFlags) viewOfDeal(ctx context.Context, w *World, args []string) (solitaire.View, error) {
	chosen, start, err := f.toSolve(ctx, w, args)
	if err != nil {
		return solitaire.View{}, err
	}
	c, err := only(chosen, "advice is for one game")
	if err != nil {
		return solitaire.View{}, err
	}
	return start(c).View(), nil
}

func tellAdvice(a solver.Advice) string {
	if len(a.Moves) == 0 {
		return a.Reason.Text
	}
	text := a.Reason.Text + "\n" + spellMoves(a.Moves)
	if a.WinChance == 0 || a.WinChance == 1 { // which the reason says
		return text
	}
	return text + "\nChance of winning: " + percent(a.WinChance, a.Rough)
}

func spellMoves(moves []solitaire.Move) string {
	return strings.TrimSpace(string(solitaire.AppendMoves(nil, moves)))
}

// percent keeps 0% and 100% for what is sure.
func percent(chance float64, rough bool) string {
	if chance == 0 || chance == 1 {
		return fmt.Sprintf("%.0f%%", 100*chance)
	} else if rough {
		return "roughly " + percent(chance, false)
	}
	return fmt.Sprintf("%.0f%%", min(max(100*chance, 1), 99))
}
