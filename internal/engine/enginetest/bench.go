package enginetest

import (
	"cmp"
	"flag"
	"slices"
	"testing"
	"time"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

var (
	labelFlag   = flag.String("label", benchLabel, "benchmark the deals of this label")
	dealsFlag   = flag.Int("deals", 0, "benchmark this many deals, in place of each variant's own number")
	slowestFlag = flag.Int("slowest", 0, "list this many of the slowest deals")
	shortenFlag = flag.Bool("shorten", false, "also shorten each line, and report that time and length")
)

const benchLabel = "bench"

// Deals is the number of deals to benchmark: that of the flag, or else the usual one.
func Deals(usual int) int { return cmp.Or(*dealsFlag, usual) }

// A Bench is the benchmark of one set of rules.
type Bench struct {
	Rules   solitaire.Rules
	Engine  search.Engine
	Deals   int
	MidGame bool          // solve that many of MidGames, in place of openings
	States  int           // the state budget
	Limit   time.Duration // processor time for one deal
}

type trial struct {
	index, states int
	verdict       search.Verdict
	time          time.Duration
}

// Run adds a row, named for the rules. It solves each deal once, whatever b.N is, and reports verdicts,
// processor times and line lengths. It fails on a line that does not win, or a verdict against the published ones.
func (bench Bench) Run(b *testing.B) {
	name := bench.Rules.String()
	if bench.MidGame {
		name += ",mid-game"
	}
	b.Run(name, bench.run)
}

func (bench Bench) positions() []*solitaire.Position {
	positions := make([]*solitaire.Position, Deals(bench.Deals))
	if bench.MidGame {
		return MidGames(bench.Rules, bench.Engine, *labelFlag, len(positions))
	}
	for i := range positions {
		positions[i] = Opening(bench.Rules, *labelFlag, i)
	}
	return positions
}

func (bench Bench) run(b *testing.B) {
	var trials []trial
	var lengths, shortLengths []int
	var shortening time.Duration
	var known published
	if *labelFlag == benchLabel && !bench.MidGame {
		known = publishedVerdicts(b, bench.Rules)
	}
	for i, start := range bench.positions() {
		began := processorTime()
		meter := search.NewMeter(search.Budget{
			States: bench.States, Expired: func() bool { return processorTime()-began > bench.Limit },
		})
		verdict, line := bench.Engine.Solve(start, meter)
		trials = append(trials, trial{i, meter.States(), verdict, processorTime() - began})
		if known.check(b, i, verdict); verdict != search.Winnable {
			continue
		}
		RequireWin(b, start, line)
		lengths = append(lengths, len(line))
		if *shortenFlag {
			began = processorTime()
			line, _ = bench.Engine.Shorten(start, line, *effortFlag, search.NewMeter(search.Budget{}))
			shortening += processorTime() - began
			RequireWin(b, start, line)
			shortLengths = append(shortLengths, len(line))
		}
	}
	report(b, trials)
	b.ReportMetric(mean(lengths), "mean-moves")
	if len(shortLengths) > 0 {
		b.ReportMetric(mean(shortLengths), "shortened-moves")
		b.ReportMetric(millis(shortening)/float64(len(shortLengths)), "shorten-ms")
	}
}

func report(b *testing.B, trials []trial) {
	slices.SortFunc(trials, func(x, y trial) int { return cmp.Compare(y.time, x.time) })
	var total time.Duration
	states, counts := 0, map[search.Verdict]float64{}
	for i, t := range trials {
		total += t.time
		states += t.states
		counts[t.verdict]++
		if i < *slowestFlag {
			b.Logf("deal %d: %s, %d states, %v", t.index, t.verdict, t.states, t.time)
		}
	}
	b.ReportMetric(0, "ns/op") // 0 leaves the column out
	b.ReportMetric(counts[search.Winnable], "won")
	b.ReportMetric(counts[search.Unwinnable], "unwinnable")
	b.ReportMetric(counts[search.Inconclusive], "undecided")
	b.ReportMetric(millis(total)/float64(len(trials)), "mean-ms")
	b.ReportMetric(millis(trials[len(trials)/2].time), "median-ms")
	b.ReportMetric(millis(trials[len(trials)/100].time), "p99-ms")
	b.ReportMetric(millis(trials[0].time), "worst-ms")
	b.ReportMetric(float64(states)/float64(len(trials)), "mean-states")
}

func millis(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func mean(values []int) float64 {
	sum := 0
	for _, value := range values {
		sum += value
	}
	return float64(sum) / float64(max(len(values), 1))
}
