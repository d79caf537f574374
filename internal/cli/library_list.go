package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"fairdeal/internal/library"
)

func listCommand(w *World) *cobra.Command {
	var flags libraryFlags
	cmd := &cobra.Command{
		Use: "list", Short: "Print each library's counts and fingerprint", Args: cobra.NoArgs, Example: "  fairdeal library list --json",
	}
	flags.add(cmd)
	ratings := cmd.Flags().Bool("ratings", false, "print the fingerprints of the ratings and the strict proofs instead")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		libs, err := flags.open()
		if err != nil {
			return err
		}
		heading, row := "seeds\ttried\tcutover\tschedule\tsha256", seedsRow
		if *ratings {
			heading, row = "version\tratings sha256\tstrict sha256", ratingsRow
		}
		table := tabwriter.NewWriter(w.Out, 0, 0, 2, ' ', 0)
		if !*asJSON {
			fmt.Fprintln(table, "variant\tcorpus\t"+heading)
		}
		for _, lib := range libs {
			if !*asJSON {
				fmt.Fprintf(table, "%s\t%d\t%s\n", lib.Variant, lib.Corpus, row(lib))
			} else if err := w.printJSON(withoutSecret(lib.Record)); err != nil {
				return err
			}
		}
		return table.Flush()
	}
	return cmd
}

func seedsRow(lib *library.Library) string {
	return fmt.Sprintf("%d\t%d\t%s\t%s\t%s", lib.Count, lib.Candidates, lib.Cutover, lib.Schedule, lib.SHA256)
}

func ratingsRow(lib *library.Library) string {
	if !lib.Rated() {
		return "none\t-\t-"
	}
	return fmt.Sprintf("%d\t%s\t%s", lib.Ratings.Version, lib.Ratings.SHA256, lib.Ratings.StrictSHA256)
}
