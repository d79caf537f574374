package cli

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
)

func removeCommand(w *World) *cobra.Command {
	var flags libraryFlags
	var corpus int
	cmd := &cobra.Command{
		Use: "remove [LIBRARY] --seeds DIR", Short: "Take back a corpus version that is not yet in force", Args: cobra.MaximumNArgs(1),
		Long: "Delete a variant's newest corpus version from DIR, if its cutover is still to come. Name it by its .bin file, or\n" +
			"with --game and --variant. A stack on AWS keeps it until it is deployed again.",
		Example: "  fairdeal library remove " + exampleGame() + " --seeds mine",
	}
	flags.add(cmd)
	cobra.CheckErr(cmd.MarkFlagRequired("seeds"))
	flagVar(cmd, &corpus, "corpus", "N", "", between(1, library.MaxCount), "the version's number (default: the newest)")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 && !flags.variant.given() {
			return usagef("no version is named: give its .bin file, or --game")
		}
		libs, err := flags.open()
		if err != nil {
			return err
		}
		libs = slices.DeleteFunc(libs, func(lib *library.Library) bool {
			return len(args) > 0 && lib.File != filepath.Base(args[0]) || corpus != 0 && lib.Corpus != corpus
		})
		if len(libs) == 0 {
			return usagef("%s holds no such version: `fairdeal library list --seeds %[1]s` shows those that it does", flags.seeds.dir)
		}
		lib := libs[len(libs)-1]
		if err := precompute.Remove(lib, date.Of(w.Now())); err != nil {
			return err
		} else if *asJSON {
			return w.printJSON(withoutSecret(lib.Record))
		}
		fmt.Fprintf(w.Out, "removed corpus %d of %s, which was to begin on %s\n", lib.Corpus, lib.Variant, lib.Cutover)
		return nil
	}
	return cmd
}
