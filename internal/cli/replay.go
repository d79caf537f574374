package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"fairdeal/internal/notation"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

func replayCommand(w *World) *cobra.Command {
	var game gameFlags
	cmd := &cobra.Command{
		Use: "replay --moves FILE [CODE]", Short: "Play a move list, and say whether it wins",
		Long: "Play a move list by the rules. The exit status is 0 for a win, and 1 for a line that is illegal or incomplete.\n" +
			"The JSON has the position that the moves lead to, which --layout reads.",
		Example: "  fairdeal solve --ms-deal 617 | fairdeal replay --ms-deal 617 --moves - --show",
	}
	game.add(cmd, "moves", "the moves")
	cobra.CheckErr(cmd.MarkFlagRequired("moves"))
	showing := cmd.Flags().Bool("show", false, "print each position")
	asJSON := jsonFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("show", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, moves, err := game.read(cmd.Context(), w, args)
		if err != nil {
			return err
		}
		report := c.start().ReplayScored(moves)
		if *showing {
			showLine(w, c.start(), moves[:report.MovesPlayed])
		}
		if !*asJSON {
			printReport(w, report)
		} else if err := w.printJSON(report); err != nil {
			return err
		}
		switch report.Result {
		case solitaire.Illegal:
			return solver.IllegalMoveError{IllegalMove: *report.Illegal}
		case solitaire.Incomplete:
			return errors.New("the moves are legal, but do not finish the game")
		}
		return nil
	}
	return cmd
}

func showLine(w *World, p *solitaire.Position, legal []solitaire.Move) {
	fmt.Fprint(w.Out, notation.Text(p))
	for i, move := range legal {
		p.Replay(legal[i : i+1])
		fmt.Fprintf(w.Out, "\n%d. %s\n", i+1, move)
		fmt.Fprint(w.Out, notation.Text(p))
	}
	fmt.Fprintln(w.Out)
}

func printReport(w *World, a solitaire.ScoredReport) {
	fmt.Fprintf(w.Out, "%s after %d moves (stock passes: %d, foundation return: %t", a.Result, a.MovesPlayed, a.StockPasses, a.UsesFoundationReturn)
	for _, figure := range []struct {
		name  string
		value *int
	}{{"cards home", a.CardsHome}, {"standard score", a.Scores.Standard}, {"Vegas score", a.Scores.Vegas}} {
		if figure.value != nil {
			fmt.Fprintf(w.Out, ", %s: %d", figure.name, *figure.value)
		}
	}
	fmt.Fprintln(w.Out, ")")
}
