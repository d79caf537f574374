package cli

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"fairdeal/internal/batch"
	"fairdeal/internal/english"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

func solveCommand(w *World) *cobra.Command {
	var game gameFlags
	var options solver.Options
	var jobs int
	cmd := &cobra.Command{
		Use: "solve [CODE...]", Short: "Say whether each deal can be won, and how",
		Long: "Print a verdict for each deal, in input order: winnable with a line, unwinnable after a complete search,\n" +
			"or inconclusive when a budget ran out.",
		Example: "  fairdeal solve " + exampleGame() + " --max-passes 3 --shorten 0049875TJ66MY\n" +
			"  fairdeal solve --ms-deal 617 --after played.txt\n  fairdeal solve --ms-deal 1-32000 --json",
	}
	game.add(cmd, "after", "moves to play first")
	budgetFlags(cmd, &options)
	jobsFlag(cmd, &jobs)
	cmd.Flags().BoolVar(&options.Shorten, "shorten", false, "spend more time for a shorter line; --effort implies it")
	effortFlag(cmd, &options.Effort)
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		chosen, start, err := game.toSolve(ctx, w, args)
		if err != nil {
			return err
		}
		options.Shorten = options.Shorten || options.Effort > 0
		tally := tally{began: time.Now(), verdicts: map[solver.Verdict]int{}, limits: map[solver.Limit]int{}}
		var text []byte
		for s := range solveEach(ctx, chosen, start, options, jobs) {
			switch {
			case s.err != nil:
				err = s.err
			case *asJSON:
				err = w.printJSON(newVerdictLine(s.id(), s.rules, s.Result))
			default:
				text = s.appendText(text[:0])
				_, err = w.Out.Write(text)
			}
			if err != nil {
				return err
			}
			tally.add(s.Result)
		}
		tally.report(w)
		return ctx.Err()
	}
	return cmd
}

// toSolve returns the deals, and the position in each from which to solve.
func (f *gameFlags) toSolve(ctx context.Context, w *World, args []string) (iter.Seq[chosenDeal], func(chosenDeal) *solitaire.Position, error) {
	if f.movesFile == "" {
		chosen, err := f.choose(ctx, w, args)
		return chosen, chosenDeal.start, err
	}
	c, _, end, err := f.readLegal(ctx, w, args)
	return slices.Values([]chosenDeal{c}), func(chosenDeal) *solitaire.Position { return end }, err
}

type solved struct {
	chosenDeal
	solver.Result
}

func solveEach(
	ctx context.Context, chosen iter.Seq[chosenDeal], start func(chosenDeal) *solitaire.Position, options solver.Options, jobs int,
) iter.Seq[solved] {
	return batch.Map(ctx, chosen, jobs, func() func(context.Context, chosenDeal) solved {
		worker := solver.New()
		return func(ctx context.Context, c chosenDeal) solved {
			if c.err != nil {
				return solved{chosenDeal: c}
			}
			result, err := worker.Solve(ctx, start(c), options)
			if err != nil {
				c.err = fmt.Errorf("%s: %w", c.name(), err)
			}
			return solved{c, result}
		}
	})
}

func (s solved) appendText(text []byte) []byte {
	text = append(append(append(text, s.name()...), ' '), s.Verdict...)
	return append(solitaire.AppendMoves(text, s.Line), '\n')
}

type tally struct {
	began              time.Time
	verdicts           map[solver.Verdict]int
	limits             map[solver.Limit]int
	shortest, cutShort int // lines
}

func (t *tally) add(r solver.Result) {
	switch t.verdicts[r.Verdict]++; {
	case r.Verdict == solver.Inconclusive:
		t.limits[r.Limit]++
	case r.Shortest:
		t.shortest++
	case r.TimedOut:
		t.cutShort++
	}
}

func (t *tally) report(w *World) {
	fmt.Fprintf(w.Err, "%d winnable, %d unwinnable, %d inconclusive in %v\n", t.verdicts[solver.Winnable],
		t.verdicts[solver.Unwinnable], t.verdicts[solver.Inconclusive], time.Since(t.began).Round(time.Millisecond))
	reportLimits(w.Err, t.limits)
	if t.shortest > 0 {
		fmt.Fprintf(w.Err, "Proven shortest: %s.\n", english.Counted(t.shortest, "line"))
	}
	if t.cutShort > 0 {
		fmt.Fprintf(w.Err, "The clock stopped the shortening of %s, so another machine may answer otherwise.\n", english.Counted(t.cutShort, "line"))
	}
}
