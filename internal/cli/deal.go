package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/internal/picture"
	"fairdeal/internal/resource"
	"fairdeal/solitaire"
)

func dealCommand(w *World) *cobra.Command {
	var deals dealFlags
	var seeds seedsFlag
	var format string
	cmd := &cobra.Command{
		Use: "deal [CODE...]", Short: "Print a deal's opening position",
		Example: "  fairdeal deal " + exampleGame() + " 0049875TJ66MY\n  fairdeal deal --ms-deal 617 --format svg > 617.svg",
	}
	deals.add(cmd)
	houseFlags(cmd, &deals.house)
	seeds.add(cmd)
	choiceFlag(cmd, &format, "format", "json is the API's deal, and fc-solve is Freecell Solver's board", "text", "json", "svg", "fc-solve")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *asJSON && cmd.Flags().Changed("format") && format != "json" {
			return usagef("--json and --format %s disagree: give one", format)
		} else if *asJSON {
			format = "json"
		}
		chosen, err := deals.choose(cmd.Context(), w, args)
		switch {
		case err != nil:
			return err
		case format == "svg":
			c, err := only(chosen, "an SVG holds one picture")
			if err != nil {
				return err
			}
			chosen = slices.Values([]chosenDeal{c})
		}
		catalog, err := seeds.open()
		if err != nil {
			return err
		}
		gap := ""
		for c := range chosen {
			if err := cmp.Or(c.err, cmd.Context().Err()); err != nil {
				return err
			}
			if format != "json" {
				fmt.Fprint(w.Out, gap)
			}
			if err := printDeal(w, catalog, c, format); err != nil {
				return err
			}
			gap = "\n"
		}
		return nil
	}
	return cmd
}

func printDeal(w *World, catalog *library.Catalog, c chosenDeal, format string) (err error) {
	p := c.start()
	if !p.IsOpening() && (format == "json" || format == "svg") {
		return usagef("the layout is a game in progress, and --format %s is for openings: use --format text", format)
	}
	deal := resource.Deal{
		Game: c.Variant.Game(), Variant: c.Variant.Name(), RulesVersion: solitaire.RulesVersion,
		HouseRules: c.rules.House(), Winnable: resource.Unknown, Layout: p.Layout(),
	}
	if c.fromFile == nil && (c.Microsoft == 0 || c.Variant == solitaire.MicrosoftVariant()) {
		if deal, err = resource.NewDeal(catalog, c.Ref, library.Choice{Rules: c.rules}, date.Of(w.Now())); err != nil {
			return err
		}
	}
	switch format {
	case "json":
		return w.printJSON(deal)
	case "svg":
		_, err = w.Out.Write(picture.SVG(c.Variant, deal.Layout))
	case "fc-solve":
		board, refusal := notation.Board(p)
		if refusal != nil {
			return usage(refusal)
		}
		_, err = fmt.Fprint(w.Out, board)
	default:
		_, err = fmt.Fprintf(w.Out, "%s: %s (winnable: %s)\n%s", c.Variant.Title(), c.name(), deal.Winnable, notation.Text(p))
	}
	return err
}
