package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"fairdeal/internal/batch"
	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
)

type verified struct {
	File   string `json:"file"`
	OK     bool   `json:"ok"`
	Proofs int    `json:"proofs"`
	library.Audit
	Error string `json:"error,omitempty"`
}

func verifyCommand(w *World) *cobra.Command {
	var flags libraryFlags
	var jobs int
	cmd := &cobra.Command{
		Use: "verify", Short: "Replay every proof, and check the files against the manifest", Args: cobra.NoArgs,
		Example: "  fairdeal library verify --resolve",
	}
	flags.add(cmd)
	jobsFlag(cmd, &jobs)
	resolve := cmd.Flags().Bool("resolve", false, "also solve five entries of each library afresh")
	asJSON := jsonFlag(cmd)
	verify := func(ctx context.Context, lib *library.Library) verified {
		audit, err := lib.Verify()
		if err == nil && *resolve {
			err = precompute.Resolve(ctx, lib)
		}
		if err != nil {
			return verified{File: lib.File, Error: err.Error()}
		}
		return verified{lib.File, true, lib.Count, audit, ""}
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		libs, err := flags.open()
		if err != nil {
			return err
		}
		var faults []error
		newWorker := func() func(context.Context, *library.Library) verified { return verify }
		for v := range batch.Map(cmd.Context(), slices.Values(libs), jobs, newWorker) {
			if !v.OK {
				faults = append(faults, errors.New(v.Error))
			}
			if *asJSON {
				faults = append(faults, w.printJSON(v))
			} else if v.OK {
				fmt.Fprintf(w.Out, "ok  %-24s %d proofs, median %d moves, %d with a foundation return\n",
					v.File, v.Proofs, v.MedianMoves, v.FoundationReturns)
			}
		}
		return errors.Join(append(faults, cmd.Context().Err())...)
	}
	return cmd
}
