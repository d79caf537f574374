package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"fairdeal/internal/batch"
	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
	"fairdeal/internal/rating"
	"fairdeal/solitaire"
)

func rateCommand(w *World) *cobra.Command {
	var deals dealFlags
	var jobs int
	cmd := &cobra.Command{
		Use: "rate [CODE...]", Short: "Say how hard each deal is",
		Long: "Print each deal's rating, from 0 to 65535, and its difficulty, in input order. Simulated players rate it under\n" +
			"the standard rules, without seeing hidden cards. A rating does not say whether the deal can be won: solve does.",
		Example: "  fairdeal rate " + exampleGame() + " 0049875TJ66MY\n  fairdeal rate --ms-deal 1-100 --json",
	}
	deals.add(cmd)
	jobsFlag(cmd, &jobs)
	cmd.Flags().Lookup("jobs").Usage = "rate `N` deals at once"
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		chosen, err := deals.choose(ctx, w, args)
		if err != nil {
			return err
		}
		scales := map[*solitaire.Variant]library.Scale{}
		for r := range batch.Map(ctx, chosen, jobs, func() func(context.Context, chosenDeal) ratedDeal { return rateDeal }) {
			if r.deal.err != nil {
				return r.deal.err
			} else if _, known := scales[r.deal.Variant]; !known {
				if scales[r.deal.Variant], err = precompute.ScaleOf(ctx, r.deal.Variant, jobs); err != nil {
					return err
				}
			}
			if r.Difficulty = scales[r.deal.Variant].LevelOf(r.Rating); *asJSON {
				err = w.printJSON(r)
			} else {
				_, err = fmt.Fprintln(w.Out, r.deal.name(), r.Rating, r.Difficulty)
			}
			if err != nil {
				return err
			}
		}
		return ctx.Err()
	}
	return cmd
}

// A ratedDeal is one deal's result, and its JSON.
type ratedDeal struct {
	deal chosenDeal
	dealID
	Rating     int           `json:"rating"`
	Difficulty library.Level `json:"difficulty"`
}

func rateDeal(_ context.Context, c chosenDeal) ratedDeal {
	if c.err != nil {
		return ratedDeal{deal: c}
	}
	points, err := rating.Rate(c.start())
	c.err = usage(err)
	return ratedDeal{deal: c, dealID: c.id(), Rating: points}
}
