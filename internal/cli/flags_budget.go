package cli

import (
	"errors"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"fairdeal/solver"
)

const (
	maxJobs   = 1024
	maxBudget = 2_000_000_000
	// heapPerJob leaves room in 1 GiB for what the collector does not count.
	heapPerJob = 900 << 20
)

func parseDuration(text string) (time.Duration, error) {
	duration, err := time.ParseDuration(text)
	if err != nil {
		duration, err = time.ParseDuration(text + "ms")
	}
	if err != nil || duration <= 0 {
		return 0, errors.New("give a time above zero, as in 10s, 500ms or a number of milliseconds")
	}
	return duration, nil
}

func timeoutFlag(cmd *cobra.Command, into *time.Duration) {
	flagVar(cmd, into, "timeout", "duration", "10s", parseDuration, "the time limit for each deal, shortening included")
}

func stateBudgetFlag(cmd *cobra.Command, into *int) {
	flagVar(cmd, into, "state-budget", "N", "", between(1, maxBudget), "the most positions for each search (default: the variant's own)")
}

func budgetFlags(cmd *cobra.Command, into *solver.Options) {
	timeoutFlag(cmd, &into.Timeout)
	stateBudgetFlag(cmd, &into.States)
	flagVar(cmd, &into.Moves, "move-budget", "N", "", between(1, maxBudget), "the most moves to try in each search")
}

func effortFlag(cmd *cobra.Command, into *int) {
	flagVar(cmd, into, "effort", "N", "", between(1, solver.MaxEffort),
		"work N times as hard for a short line, on N times the default state budget")
}

func jobsFlag(cmd *cobra.Command, into *int) {
	flagVar(cmd, into, "jobs", "N", strconv.Itoa(runtime.GOMAXPROCS(0)), between(1, maxJobs), "deals to solve at once; each may take 1 GiB")
	cmd.PreRun = func(*cobra.Command, []string) { limitHeap(*into) }
}

// limitHeap keeps garbage from taking a job past the memory that its tables keep within.
func limitHeap(jobs int) {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(jobs) * heapPerJob)
	}
}
