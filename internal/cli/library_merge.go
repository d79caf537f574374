package cli

import (
	"github.com/spf13/cobra"

	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
)

func mergeCommand(w *World) *cobra.Command {
	var variant variantFlags
	var dir string
	var count int
	cmd := &cobra.Command{
		Use: "merge SHARD...", Short: "Join shards into the library that one machine would have written", Args: cobra.MinimumNArgs(1),
		Long:    "Join the shards of one run, up to the first candidate that none has tried. A SHARD is a file, or a directory of them.",
		Example: "  fairdeal library merge shards --count 10000 --out new",
	}
	variant.add(cmd)
	outFlag(cmd, &dir)
	flagVar(cmd, &count, "count", "N", "", between(1, library.MaxCount), "seeds to keep (default: all that the shards allow, or that their --days need)")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		v, err := variant.find()
		if err != nil {
			return err
		}
		summary, err := await(cmd.Context(), func() (precompute.Summary, error) { return precompute.Merge(paths, v, dir, count) })
		if err != nil {
			return err
		}
		return printSummary(w, summary, *asJSON)
	}
	return cmd
}
