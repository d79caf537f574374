package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fairdeal/internal/batch"
	"fairdeal/internal/english"
	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
)

type verified struct {
	File   string `json:"file"`
	OK     bool   `json:"ok"`
	Proofs int    `json:"proofs"`
	library.ProofStats
	Levels   map[library.Level]int `json:"levels,omitempty"`   // deals, if the ratings are of this version
	Resolved *int                  `json:"resolved,omitempty"` // entries that were won afresh
	Audit    *precompute.Audit     `json:"audit,omitempty"`
	Error    string                `json:"error,omitempty"`

	lib *library.Library
	err error
}

func verifyCommand(w *World) *cobra.Command {
	var flags libraryFlags
	var jobs int
	cmd := &cobra.Command{
		Use: "verify", Short: "Replay every proof, and check the files against the manifest", Args: cobra.NoArgs,
		Long: "Check that each library's files are the manifest's, that its seeds are its label's candidates in order, and that\n" +
			"every proof and strict proof wins. Each deal's level must suit its rating.\n" +
			"Only --audit looks for a winnable candidate that was left out.",
		Example: "  fairdeal library verify --resolve --audit",
	}
	flags.add(cmd)
	jobsFlag(cmd, &jobs)
	resolve := cmd.Flags().Bool("resolve", false, "also solve and rate five entries of each library afresh")
	audit := cmd.Flags().Bool("audit", false, "also solve every candidate that was passed over, and name any that is won")
	asJSON := jsonFlag(cmd)
	verify := func(ctx context.Context, lib *library.Library) verified {
		v := verified{File: lib.File, lib: lib}
		if v.ProofStats, v.err = await(ctx, lib.Verify); v.err == nil {
			v.Proofs = lib.Count
			v.Levels, v.err = precompute.CheckLevels(lib)
		}
		if v.err == nil && *resolve {
			v.Resolved = new(0)
			*v.Resolved, v.err = precompute.Resolve(ctx, lib)
		}
		return v
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		libs, err := flags.open()
		if err != nil {
			return err
		}
		var faults []error
		ctx, newWorker := cmd.Context(), func() func(context.Context, *library.Library) verified { return verify }
		for v := range batch.Map(ctx, slices.Values(libs), jobs, newWorker) {
			if v.err == nil && *audit {
				v.Audit, v.err = runAudit(ctx, w, v.lib, jobs)
			}
			if ctx.Err() != nil {
				break
			} else if v.OK = v.err == nil; !v.OK {
				v.Error, faults = v.err.Error(), append(faults, v.err)
			}
			if *asJSON {
				faults = append(faults, w.printJSON(v))
			} else if v.OK {
				v.print(w.Out)
			}
		}
		if ctx.Err() != nil {
			faults = append(faults, errInterrupted)
		}
		return errors.Join(faults...)
	}
	return cmd
}

// runAudit returns an error too if the audit refutes the library.
func runAudit(ctx context.Context, w *World, lib *library.Library, jobs int) (*precompute.Audit, error) {
	meter := progress{w: w, goal: lib.Candidates - lib.Count, unit: "candidates"}
	defer meter.close()
	audit, err := precompute.RunAudit(ctx, lib, jobs, func(a precompute.Audit) { meter.update(a.PassedOver, len(a.Won), "won") })
	if err != nil {
		return nil, err
	} else if audit.Conclusion == precompute.Refuted {
		err = fmt.Errorf("%s leaves out %s won within its state budget, and its manifest accounts for %d; make it again with precompute: %s",
			lib.File, english.Counted(len(audit.Won), "candidate"), audit.Explained, codesOf(audit))
	}
	return &audit, err
}

func codesOf(audit precompute.Audit) string { return strings.Trim(fmt.Sprint(audit.Won), "[]") }

func (v verified) print(out io.Writer) {
	fmt.Fprintf(out, "ok  %-24s %d proofs, median %d moves, %d with a foundation return\n", v.File, v.Proofs, v.MedianMoves, v.FoundationReturns)
	if v.lib.Rated() {
		fmt.Fprintf(out, "    %s; %s\n", v.levelsInWords(), english.Counted(v.StrictProofs, "strict proof"))
	}
	if tried := min(precompute.ResolvedEntries, v.Proofs); v.Resolved != nil && *v.Resolved < tried {
		fmt.Fprintf(out, "    another version of the solver made it, and this one wins %d of its first %d within its state budget\n", *v.Resolved, tried)
	}
	if v.Audit == nil {
		return
	}
	a := *v.Audit
	fmt.Fprintf(out, "    audit %s: of %d passed over, %d unwinnable, %d inconclusive, %d won\n",
		a.Conclusion, a.PassedOver, a.Unwinnable, a.Inconclusive, len(a.Won))
	if a.Conclusion == precompute.Unconfirmed {
		fmt.Fprintf(out, "    By its manifest the run left %d undecided, with solver %d and %d stopped by the clock. This is solver %d, so\n"+
			"    these wins may be among them, or may have been left out: %s\n",
			a.PassedOver-v.lib.Unwinnable, v.lib.SolverVersion, v.lib.ClockStopped, a.SolverVersion, codesOf(a))
	}
}

func (v verified) levelsInWords() string {
	if v.Levels == nil {
		return fmt.Sprintf("ratings of version %d, which this release cannot check", v.lib.Ratings.Version)
	}
	var counts []string
	for _, level := range library.Levels {
		counts = append(counts, fmt.Sprint(v.Levels[level], " ", level))
	}
	return strings.Join(counts, ", ")
}
