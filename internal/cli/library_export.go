package cli

import (
	"cmp"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/resource"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

func exportCommand(w *World) *cobra.Command {
	var flags selectionFlags
	var seeds seedsFlag
	var format string
	var e export
	cmd := &cobra.Command{
		Use: "export --game GAME", Short: "Print the deals of a difficulty or a house rule, for an app to ship", Args: cobra.NoArgs,
		Long: "Print a selection in the order of its dailies, from the version that is in force today. The daily of a date is\n" +
			"the deal at (days since the cutover) mod (the selection's count).",
		Example: "  fairdeal library export " + exampleGame() + " --difficulty hard --count 365 --proofs > deals.json",
	}
	flags.add(cmd)
	seeds.add(cmd)
	choiceFlag(cmd, &format, "format", "bin is a seed file", "json", "csv", "bin")
	flagVar(cmd, &e.count, "count", "N", "", between(1, library.MaxCount), "deals to print, from the first (default: all)")
	cmd.Flags().BoolVar(&e.proofs, "proofs", false, "give each deal's winning line, in JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		choice, err := flags.choice()
		if err != nil {
			return err
		} else if e.proofs && format != "json" {
			return usagef("only JSON holds lines: leave out --proofs, or --format %s", format)
		}
		catalog, err := seeds.open()
		if err != nil {
			return err
		}
		today := max(date.Of(w.Now()), date.FirstDaily)
		if e.selection, err = catalog.Select(choice, today); err != nil {
			return err
		}
		if pick, err := library.Daily(catalog, choice, today, today); err == nil && pick.Library.Sealed() {
			fmt.Fprintf(w.Err, "These are from corpus %d, and are not the service's dailies, which come from sealed corpus %d.\n",
				e.selection.Library.Corpus, pick.Library.Corpus)
		}
		if e.count = cmp.Or(e.count, e.selection.Count); e.count > e.selection.Count {
			return usagef("the selection has %d deals: ask for no more, or leave out --count", e.selection.Count)
		}
		writers := map[string]func(context.Context, io.Writer) error{"json": e.writeJSON, "csv": e.writeCSV, "bin": e.writeSeeds}
		return writers[format](cmd.Context(), w.Out)
	}
	return cmd
}

// An export is the first deals of a selection.
type export struct {
	selection *library.Selection
	count     int
	proofs    bool
}

type exportedDeal struct {
	Seed       seed.Seed        `json:"seed"`
	Difficulty library.Level    `json:"difficulty"`
	Rating     int              `json:"rating"`
	Moves      []solitaire.Move `json:"moves,omitempty"`
}

// each holds one deal at a time, since a large library's lines would fill the memory.
func (e export) each(ctx context.Context, write func(exportedDeal) error) error {
	for place := range e.count {
		deal, err := e.deal(place)
		if err = cmp.Or(ctx.Err(), err); err == nil {
			err = write(deal)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (e export) deal(place int) (exportedDeal, error) {
	entry, err := e.selection.Entry(place)
	if err != nil {
		return exportedDeal{}, err
	}
	grade, err := entry.Grade()
	deal := exportedDeal{Seed: entry.Seed, Difficulty: grade.Level, Rating: grade.Rating}
	if err != nil || !e.proofs {
		return deal, err
	}
	proof, holds, err := entry.ProofUnder(e.selection.Choice.Rules.House())
	if err == nil && !holds {
		err = fmt.Errorf("no line of deal %s wins as its ratings say: `fairdeal library verify` names the file at fault", entry.Seed)
	}
	deal.Moves = proof.Moves
	return deal, err
}

// writeJSON writes one object, with a deal on each line.
func (e export) writeJSON(ctx context.Context, out io.Writer) error {
	lib := e.selection.Library
	head, err := json.Marshal(struct {
		Game         string              `json:"game"`
		Variant      string              `json:"variant"`
		RulesVersion int                 `json:"rules_version"`
		Corpus       int                 `json:"corpus"`
		Cutover      date.Date           `json:"cutover"`
		Selection    *resource.Selection `json:"selection"`
	}{lib.Game, lib.Variant.Name(), lib.RulesVersion, lib.Corpus, lib.Cutover, resource.NewSelection(e.selection)})
	if err != nil {
		return err
	}
	before := string(head[:len(head)-1]) + `,"deals":[`
	err = e.each(ctx, func(deal exportedDeal) error {
		text, err := json.Marshal(deal)
		if err == nil {
			_, err = fmt.Fprintf(out, "%s\n%s", before, text)
		}
		before = ","
		return err
	})
	if err == nil {
		_, err = fmt.Fprintln(out, "\n]}")
	}
	return err
}

func (e export) writeCSV(ctx context.Context, out io.Writer) error {
	table := csv.NewWriter(out)
	_ = table.Write([]string{"seed", "difficulty", "rating"}) // the writer keeps its error
	err := e.each(ctx, func(deal exportedDeal) error {
		return table.Write([]string{deal.Seed.String(), deal.Difficulty.String(), strconv.Itoa(deal.Rating)})
	})
	table.Flush()
	return cmp.Or(err, table.Error())
}

func (e export) writeSeeds(ctx context.Context, out io.Writer) error {
	return e.each(ctx, func(deal exportedDeal) error {
		_, err := out.Write(library.AppendSeed(nil, deal.Seed))
		return err
	})
}
