package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fairdeal/internal/english"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

func reviewCommand(w *World) *cobra.Command {
	var game gameFlags
	var options solver.Options
	cmd := &cobra.Command{
		Use: "review --moves FILE [CODE]", Short: "Find the move that lost a game",
		Long: "Find the last position of a game that could be won, the move that was played there, and a win in its place.\n" +
			"The solver sees the hidden cards. The time limit covers the whole review.",
		Example: "  fairdeal review " + exampleGame() + " --max-passes 3 --moves played.txt 0049875TJ66MY",
	}
	game.add(cmd, "moves", "the moves that were played")
	cobra.CheckErr(cmd.MarkFlagRequired("moves"))
	budgetFlags(cmd, &options)
	effortFlag(cmd, &options.Effort)
	cmd.Flags().BoolVar(&options.Fair, "fair", false, "also judge each move by what the player could see: a mistake, or bad luck")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, moves, _, err := game.readLegal(cmd.Context(), w, args)
		if err != nil {
			return err
		}
		limitHeap(1)
		review, err := solver.New().Review(cmd.Context(), c.start(), moves, options)
		if err := cmp.Or(err, cmd.Context().Err()); err != nil {
			return err
		} else if review.TimedOut {
			fmt.Fprintln(w.Err, "The clock stopped the review, so another machine may answer otherwise: raise --timeout.")
		}
		if *asJSON {
			return w.printJSON(struct {
				dealID
				HouseRules solitaire.HouseRules `json:"house_rules"`
				solver.Review
			}{c.id(), c.rules.House(), review})
		}
		fmt.Fprint(w.Out, tellJudgements(c.start(), review))
		fmt.Fprintln(w.Out, tellReview(c.start(), moves, review))
		return nil
	}
	return cmd
}

// tellJudgements has a paragraph for each mistake and for bad luck, if the review is fair.
func tellJudgements(p *solitaire.Position, r solver.Review) string {
	var text strings.Builder
	for _, j := range r.Judgements {
		move := fmt.Sprintf("Move %d, %s,", j.Index+1, p.Describe(j.Move))
		switch {
		case j.Kind == nil:
		case *j.Kind == solver.BadLuck:
			fmt.Fprintf(&text, "%s was bad luck. It lost the game, but nothing in view spoke clearly against it.\n", move)
		default:
			fmt.Fprintf(&text, "%s was a mistake: the chance of winning fell from %s to %s. Better: %s\n%s\n", move,
				percent(j.BestChance, r.Rough), percent(j.WinChance, r.Rough), j.Reason.Text, spellMoves(j.Better))
		}
		p.Replay([]solitaire.Move{j.Move})
	}
	if r.Judgements == nil {
		return ""
	}
	return cmp.Or(text.String(), "No move was a mistake.\n") + "\nWith every card in sight:\n"
}

// tellReview puts a review in a player's words, counting moves from 1. Any win follows on a line of its own.
func tellReview(p *solitaire.Position, played []solitaire.Move, r solver.Review) string {
	switch {
	case r.LostFromStart:
		return "No move lost the game: it could not be won from the start."
	case r.LastWinnable == nil && r.Verdict == solver.Unwinnable:
		return "The game is lost. No win was found even from the start, but nor was it proven that there was none."
	case r.LastWinnable == nil:
		return "No win was found even from the start, and no loss was proven."
	case len(r.Moves) == 0:
		return "The game is won."
	}
	p.Replay(played[:*r.LastWinnable])
	win := fmt.Sprintf("%s, which wins in %s:\n%s", p.Describe(r.Moves[0]), english.Counted(len(r.Moves), "move"), spellMoves(r.Moves))
	if r.LosingMove == nil {
		return "The game can still be won. Next: " + win
	}
	outcome := "lost the game"
	if !r.LosingMove.Certain && r.Verdict == solver.Unwinnable {
		outcome = "or a later one lost the game: no win was found after it"
	} else if !r.LosingMove.Certain {
		outcome = "may have lost the game: no win was found after it, and no loss was proven"
	}
	return fmt.Sprintf("Move %d, %s, %s. Instead: %s", r.LosingMove.Index+1, p.Describe(r.LosingMove.Move), outcome, win)
}
