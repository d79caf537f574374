package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"fairdeal/internal/notation"
	"fairdeal/seed"
	"fairdeal/solver"
)

func winnableCommand(w *World) *cobra.Command {
	var variant variantFlags
	var house notation.Settings
	var decimal *seed.Seed
	cmd := &cobra.Command{
		Use: "winnable [CODE]", Short: "Find a nearby deal that is not known to be lost",
		Long: "From the given seed, or else a random one, try each next seed, and print the first that is winnable or\n" +
			"inconclusive within 100,000 moves and 200,000 states. After 50 tries, print the last, with its verdict.",
		Example: "  fairdeal winnable " + exampleGame() + " --proven 0049875TJ66MY",
	}
	variant.add(cmd)
	houseFlags(cmd, &house)
	seedDecimalFlag(cmd, &decimal)
	proven := cmd.Flags().Bool("proven", false, "accept only a win")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		rules, err := variant.rules(house)
		first, seedErr := oneSeed(args, decimal)
		if err := cmp.Or(err, seedErr); err != nil {
			return err
		}
		walk := solver.Walk{Rules: rules, From: *cmp.Or(first, new(seed.Random())), Tries: solver.WalkTries, Proven: *proven}
		stop, err := solver.New().Walk(cmd.Context(), walk, solver.WalkBudget())
		if err != nil {
			return err
		} else if !stop.Accepted {
			fmt.Fprintf(w.Err, "None of %d deals was accepted; this is the last.\n", stop.Tries)
		}
		if *asJSON {
			return w.printJSON(struct {
				verdictLine
				Tries int `json:"tries"`
			}{newVerdictLine(dealID{Seed: &stop.Seed}, rules, stop.Result), stop.Tries})
		}
		fmt.Fprintln(w.Out, stop.Seed, stop.Verdict)
		return nil
	}
	return cmd
}
