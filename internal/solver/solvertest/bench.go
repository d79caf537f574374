// Package solvertest holds what the solvers' tests and benchmarks share: the bench deals, the
// published verdicts, and a search that prunes nothing.
package solvertest

import (
	"cmp"
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/seed"
	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
)

var (
	labelFlag   = flag.String("label", benchLabel, "benchmark the deals of this label")
	dealsFlag   = flag.Int("deals", 0, "benchmark this many deals, in place of each variant's own number")
	slowestFlag = flag.Int("slowest", 0, "list this many of the slowest deals")
	shortenFlag = flag.Bool("shorten", false, "also shorten each line, and report that time and length")
)

const benchLabel = "bench"

// Opening returns the opening position of deal i of a label.
func Opening(v *solitaire.Variant, label string, i int) *solitaire.Position {
	return v.Start(v.Deal(seed.Candidate(label, i)))
}

// RequireWin fails the test unless the plain engine replays the line to a win.
func RequireWin(t require.TestingT, start *solitaire.Position, line []solitaire.Move) {
	report := start.Clone().Replay(line)
	require.Equal(t, solitaire.Won, report.Result, "%+v in %v from %+v", report.Illegal, line, start)
}

// A Bench is one variant's benchmark.
type Bench struct {
	Variant *solitaire.Variant
	Solver  solver.Solver
	Deals   int
	States  int           // the state budget
	Limit   time.Duration // processor time for one deal
}

type trial struct {
	index, states int
	verdict       solver.Verdict
	time          time.Duration
}

// Run solves each deal once, whatever b.N is, and reports verdicts, processor times and line
// lengths. It fails on a line that does not win, or a verdict against the published ones.
func (bench Bench) Run(b *testing.B) {
	var trials []trial
	var lengths, shortLengths []int
	var shortening time.Duration
	for i := range cmp.Or(*dealsFlag, bench.Deals) {
		start := Opening(bench.Variant, *labelFlag, i)
		began := processorTime()
		meter := solver.NewMeter(solver.Budget{
			States:  bench.States,
			Expired: func() bool { return processorTime()-began > bench.Limit },
		})
		verdict, line := bench.Solver.Solve(start, meter)
		trials = append(trials, trial{i, meter.States(), verdict, processorTime() - began})
		if verdict != solver.Winnable {
			continue
		}
		RequireWin(b, start, line)
		lengths = append(lengths, len(line))
		if *shortenFlag {
			began = processorTime()
			line = bench.Solver.Shorten(start, line)
			shortening += processorTime() - began
			RequireWin(b, start, line)
			shortLengths = append(shortLengths, len(line))
		}
	}
	if *labelFlag == benchLabel {
		published := publishedVerdicts(b, bench.Variant)
		for _, t := range trials {
			published.check(b, t.index, t.verdict)
		}
	}
	report(b, trials)
	b.ReportMetric(float64(median(lengths)), "median-moves")
	if len(shortLengths) > 0 {
		b.ReportMetric(float64(median(shortLengths)), "shortened-moves")
		b.ReportMetric(millis(shortening)/float64(len(shortLengths)), "shorten-ms")
	}
}

func report(b *testing.B, trials []trial) {
	slices.SortFunc(trials, func(x, y trial) int { return cmp.Compare(y.time, x.time) })
	var total time.Duration
	states, counts := 0, map[solver.Verdict]float64{}
	for i, t := range trials {
		total += t.time
		states += t.states
		counts[t.verdict]++
		if i < *slowestFlag {
			b.Logf("deal %d %s: %s, %d states, %v", t.index, seed.Candidate(*labelFlag, t.index), t.verdict, t.states, t.time)
		}
	}
	b.ReportMetric(0, "ns/op") // 0 leaves the column out
	b.ReportMetric(counts[solver.Winnable], "won")
	b.ReportMetric(counts[solver.Unwinnable], "unwinnable")
	b.ReportMetric(counts[solver.Inconclusive], "undecided")
	b.ReportMetric(millis(total)/float64(len(trials)), "mean-ms")
	b.ReportMetric(millis(trials[len(trials)/2].time), "median-ms")
	b.ReportMetric(millis(trials[0].time), "worst-ms")
	b.ReportMetric(float64(states)/float64(len(trials)), "mean-states")
}

func millis(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func median(values []int) int {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
