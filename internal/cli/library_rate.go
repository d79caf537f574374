package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"fairdeal/internal/date"
	"fairdeal/internal/precompute"
)

func rateLibraryCommand(w *World) *cobra.Command {
	var flags libraryFlags
	job := precompute.RatingJob{Today: func() date.Date { return date.Of(w.Now()) }}
	cmd := &cobra.Command{
		Use: "rate", Short: "Give ratings and strict proofs to libraries that have none", Args: cobra.NoArgs,
		Long: "Rate each library in --seeds that has no ratings, unless it is a later corpus version that is already in force.\n" +
			"With --out, write copies that are rated afresh, as of the built-in libraries. Run it again to resume.",
		Example: "  fairdeal library rate --seeds new\n  fairdeal library rate " + exampleGame() + " --out again",
	}
	flags.add(cmd)
	pathFlag(cmd, &job.CopyTo, "out", "directory", "", "write rated copies here, and leave the libraries as they are")
	cmd.MarkFlagsOneRequired("seeds", "out")
	jobsFlag(cmd, &job.Jobs)
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		jobs, err := ratingJobs(w, flags, job)
		if err != nil {
			return err
		}
		for _, job := range jobs {
			meter := runProgress{progress: progress{w: w, goal: job.Library.Count, unit: "seeds"}, work: "deals rated"}
			job.Progress = meter.follow
			record, err := job.Run(cmd.Context())
			if meter.close(); err != nil {
				return meter.stopped(err)
			} else if !*asJSON {
				fmt.Fprintf(w.Out, "%s  %s\n", record.Ratings.SHA256, filepath.Join(job.Dir(), record.Ratings.File))
			} else if err := w.printJSON(withoutSecret(record)); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

// ratingJobs returns a job for each chosen library that may be rated, and says why the others may not.
func ratingJobs(w *World, flags libraryFlags, job precompute.RatingJob) (jobs []precompute.RatingJob, err error) {
	libs, err := flags.open()
	if err != nil {
		return nil, err
	}
	var refusals []error
	for _, job.Library = range libs {
		if flags.seeds.dir != "" && job.Library.Source.Name != flags.seeds.dir {
			continue
		} else if err := job.Check(); err != nil {
			refusals = append(refusals, err)
		} else {
			jobs = append(jobs, job)
		}
	}
	if jobs == nil && refusals == nil {
		return nil, usagef("%s holds no such library: `fairdeal library list --seeds %[1]s` shows those that it does", flags.seeds.dir)
	} else if jobs == nil {
		return nil, errors.Join(refusals...)
	}
	for _, refusal := range refusals {
		fmt.Fprintln(w.Err, "Passed over:", refusal)
	}
	return jobs, nil
}
