package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"github.com/spf13/cobra"

	"fairdeal/internal/english"
	"fairdeal/internal/notation"
	"fairdeal/internal/precompute"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

func surveyCommand(w *World) *cobra.Command {
	var variant variantFlags
	var house notation.Settings
	var plan precompute.SurveyPlan
	var undecidedFile string
	var blind bool
	cmd := &cobra.Command{
		Use: "survey", Short: "Measure the share of deals that can be won", Args: cobra.NoArgs,
		Long: "Solve a label's first deals, and print the share that is winnable with its 95% interval. The interval's lower\n" +
			"end takes every undecided deal as lost, and its upper end as won. An interrupt prints the result so far.\n" +
			"With --blind the coach plays them instead, seeing no hidden card and never undoing, and the share is of its wins.",
		Example: "  fairdeal survey " + exampleGame() + " --max-passes 3 --count 10000",
	}
	variant.add(cmd)
	houseFlags(cmd, &house)
	flagVar(cmd, &plan.Count, "count", "N", "1000", between(1, precompute.MaxSurveyCount), "deals to solve")
	cmd.Flags().StringVar(&plan.Label, "label", "", "the `text` from which the deals come (default: fairdeal/survey/GAME-VARIANT)")
	budgetFlags(cmd, &plan.Options)
	jobsFlag(cmd, &plan.Jobs)
	pathFlag(cmd, &undecidedFile, "undecided", "file", "", "write the codes of the undecided deals here, as solve reads them")
	cmd.Flags().BoolVar(&blind, "blind", false, "measure how often the coach wins")
	flagVar(cmd, &plan.Options.Effort, "effort", "N", "", between(1, solver.MaxEffort), "think N times as long, or solve on N times the default state budget")
	for _, solversFlag := range []string{"timeout", "state-budget", "move-budget", "undecided"} {
		cmd.MarkFlagsMutuallyExclusive("blind", solversFlag)
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if plan.Rules, err = variant.rules(house); err != nil {
			return err
		} else if blind {
			return surveyBlind(cmd.Context(), w, plan, *asJSON)
		}
		var codes *os.File
		if undecidedFile != "" { // a bad path should show before the work, not after
			if codes, err = os.Create(undecidedFile); err != nil {
				return err
			}
		}
		began, meter := time.Now(), progress{w: w, goal: plan.Count, unit: "deals"}
		plan.Progress = func(r *precompute.SurveyResult) { meter.update(r.Count, r.Inconclusive, "undecided") }
		result, err := precompute.Survey(cmd.Context(), plan)
		meter.close()
		if codes != nil {
			err = errors.Join(err, writeCodes(codes, result))
		}
		if result.Count == 0 {
			return err
		}
		if *asJSON {
			err = cmp.Or(err, w.printJSON(result))
		} else {
			printSurvey(w.Out, plan.Rules, result)
		}
		fmt.Fprintf(w.Err, "%s of label %q in %v\n", english.Counted(result.Count, "deal"), result.Label, time.Since(began).Round(time.Millisecond))
		reportLimits(w.Err, result.Limits)
		return err
	}
	return cmd
}

func surveyBlind(ctx context.Context, w *World, plan precompute.SurveyPlan, asJSON bool) error {
	began, meter := time.Now(), progress{w: w, goal: plan.Count, unit: "deals"}
	r, err := precompute.SurveyBlind(ctx, plan, func(r precompute.BlindResult) { meter.update(r.Count, r.Won, "won") })
	if meter.close(); r.Count == 0 {
		return err
	} else if asJSON {
		err = cmp.Or(err, w.printJSON(r))
	} else {
		fmt.Fprintf(w.Out, "%s: the coach won %s\n%d won, %d lost, at effort %d\n", plan.Rules, tellShare(r.Share, "", r.Interval), r.Won, r.Count-r.Won, r.Effort)
	}
	fmt.Fprintf(w.Err, "%s of label %q in %v\n", english.Counted(r.Count, "deal"), r.Label, time.Since(began).Round(time.Millisecond))
	return err
}

func writeCodes(file *os.File, r precompute.SurveyResult) error {
	var text []byte
	for _, code := range r.Undecided {
		text = fmt.Appendln(text, code)
	}
	_, err := file.Write(text)
	return cmp.Or(err, file.Close())
}

// tellShare rounds the interval outwards, so that it claims no more than was found.
func tellShare(share float64, of string, i precompute.Interval) string {
	return fmt.Sprintf("%.2f%%%s (95%% interval %.2f%% to %.2f%%)", 100*share, of, math.Floor(1e4*i.Low)/100, math.Ceil(1e4*i.High)/100)
}

func printSurvey(out io.Writer, rules solitaire.Rules, r precompute.SurveyResult) {
	fmt.Fprintf(out, "%s: %s\n%d winnable, %d unwinnable, %d inconclusive\n",
		rules, tellShare(r.Share, " winnable", r.Interval), r.Winnable, r.Unwinnable, r.Inconclusive)
}
