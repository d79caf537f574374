package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/internal/resource"
)

func dailyCommand(w *World) *cobra.Command {
	var selection selectionFlags
	var seeds seedsFlag
	var chosen *date.Date
	cmd := &cobra.Command{
		Use: "daily", Short: "Print the daily of one variant, or of all", Args: cobra.NoArgs,
		Example: "  fairdeal daily\n  fairdeal daily " + exampleGame() + " --date 2026-06-15 --json\n" +
			"  fairdeal daily " + exampleGame() + " --difficulty easy --max-passes 3",
	}
	selection.add(cmd)
	seeds.add(cmd)
	dateFlag(cmd, &chosen, "date", "a UTC date (default: today)")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) (err error) {
		today := date.Of(w.Now())
		day := *cmp.Or(chosen, &today)
		var choice library.Choice
		if !selection.allVariants() {
			choice, err = selection.choice()
		}
		if err := cmp.Or(err, usage(library.CheckDate(day, today))); err != nil {
			return err
		}
		catalog, err := seeds.open()
		if err != nil {
			return err
		}
		warnOfReplacements(w, catalog)
		if selection.allVariants() {
			all, err := resource.NewDailies(catalog, selection.level, day, today)
			if err != nil {
				return err
			}
			return printDailies(w, all, *asJSON)
		}
		pick, err := library.Daily(catalog, choice, day, today)
		if err != nil {
			return err
		}
		return printDaily(w, pick, *asJSON)
	}
	return cmd
}

func printDaily(w *World, pick library.Pick, asJSON bool) error {
	deal, err := resource.NewDaily(pick)
	if err != nil {
		return err
	} else if asJSON {
		return w.printJSON(deal)
	}
	fmt.Fprintf(w.Out, "%s: %s (daily %d, %s UTC)\n", pick.Library.Variant.Title(), pick.Seed, deal.Number, deal.Date)
	if deal.Selection != nil {
		fmt.Fprintf(w.Out, "One of %d deals with %s\n", deal.Selection.Count, strings.ReplaceAll(pick.Choice.Parameters(), "&", " and "))
	}
	_, err = fmt.Fprint(w.Out, notation.Text(pick.Choice.Rules.Opening(pick.Seed)))
	return err
}

func printDailies(w *World, all resource.Dailies, asJSON bool) error {
	if asJSON {
		return w.printJSON(all)
	}
	fmt.Fprintf(w.Out, "Daily %d, %s UTC\n", library.DailyNumber(all.Date), all.Date)
	for _, d := range all.Dailies {
		fmt.Fprintf(w.Out, "%-9s %-8s %s\n", d.Game, d.Variant, d.Seed)
	}
	return nil
}
