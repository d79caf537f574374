package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"fairdeal/internal/english"
	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/internal/precompute"
)

func precomputeCommand(w *World) *cobra.Command {
	var variant variantFlags
	var job precompute.Job
	var wanted library.Plan
	var house notation.Settings
	cmd := &cobra.Command{
		Use: "precompute", Short: "Make a library of proven deals", Args: cobra.NoArgs,
		Long: "Solve a label's candidates in order, and write those that are won, with their proofs and ratings.\n" +
			"A library is never overwritten. After any interruption, run the same command again to resume.",
		Example: "  fairdeal precompute " + exampleGame() + " --count 1000 --label my-game/1 --out new\n" +
			"  fairdeal precompute " + exampleGame() + " --days 365 --ramp easy,easy,medium,medium,hard,expert,master --out new",
	}
	variant.add(cmd)
	flagVar(cmd, &job.Count, "count", "N", "10000", between(1, library.MaxCount), "seeds to keep; for a shard, in that shard")
	flagVar(cmd, &wanted.Days, "days", "N", "", between(1, library.MaxDays),
		"in place of --count: make a plain daily and one of each level for so many days, to be sealed")
	flagVar(cmd, &wanted.Ramp, "ramp", "LEVELS", "", library.ParseRamp, "with --days: the plain daily's seven levels, from Monday to Sunday")
	houseFlags(cmd, &house)
	timeoutFlag(cmd, &job.Timeout)
	stateBudgetFlag(cmd, &job.StateBudget)
	jobsFlag(cmd, &job.Jobs)
	cmd.Flags().StringVar(&job.Label, "label", "", "the `text` from which the candidates come (default: 128 random bits)")
	cmd.Flags().BoolVar(&job.Rated, "ratings", true, "rate each deal and find its strict proof, which takes most of the time")
	outFlag(cmd, &job.Dir)
	flagVar(cmd, &job.Shard, "shard", "I/N", "", precompute.ParseShard,
		"try every Nth candidate from I, and leave a shard for 'library merge'")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		rules, err := variant.rules(house)
		if err != nil {
			return err
		}
		job.Variant = rules.Variant()
		if job.Plan, err = precompute.NewPlan(job.Variant, wanted.Days, wanted.Ramp, rules.House()); err != nil {
			return err
		} else if job.Plan != nil && !cmd.Flags().Changed("count") {
			job.Count = 0
		}
		meter := runProgress{progress: progress{w: w, goal: job.Count, unit: "seeds"}, work: "deals tried"}
		job.Progress = meter.follow
		summary, err := precompute.Run(cmd.Context(), job)
		if meter.close(); err != nil {
			return meter.stopped(err)
		} else if job.Rated && !summary.Rated {
			fmt.Fprintln(w.Err, "This run began without ratings, so it has none.", howToRate)
		}
		return printSummary(w, summary, *asJSON)
	}
	return cmd
}

const howToRate = "`fairdeal library rate --seeds DIR` gives them to a finished library."

func outFlag(cmd *cobra.Command, into *string) {
	pathFlag(cmd, into, "out", "directory", ".", "where to write")
}

func printSummary(w *World, s precompute.Summary, asJSON bool) error {
	label := precompute.DescribeLabel(s.Label)
	if precompute.IsRandomLabel(s.Label) {
		s.Label = ""
	}
	fmt.Fprintf(w.Err, "%d deals tried, %d seeds written (%.2f%%): %d unwinnable, %d inconclusive; %s\n",
		s.Candidates, s.Kept, 100*float64(s.Kept)/float64(s.Candidates), s.Unwinnable, s.Candidates-s.Kept-s.Unwinnable, label)
	if s.ClockStopped > 0 {
		fmt.Fprintf(w.Err, "The clock cut short the work on %s, so this run cannot be reproduced. "+
			"A lower --state-budget or fewer --jobs avoids that.\n", english.Counted(s.ClockStopped, "deal"))
	}
	if len(s.SolverChanges) > 0 {
		fmt.Fprintf(w.Err, "The solver's version changed at candidate %d, so no one release makes this library again. "+
			"The manifest records each change.\n", s.SolverChanges[0].From)
	}
	if s.LeftOut > 0 {
		fmt.Fprintf(w.Err, "Left out: %s after the end of %s. To keep more, run that shard on with a larger --count.\n",
			english.Counted(s.LeftOut, "won deal"), s.ShortShard)
	}
	if s.UnratedShard != "" {
		fmt.Fprintf(w.Err, "The library has no ratings, since %s has none of this version. %s\n", s.UnratedShard, howToRate)
	}
	if asJSON {
		return w.printJSON(s)
	}
	fmt.Fprintln(w.Out, s.File)
	return nil
}
