package service

import (
	"fmt"
	"net/http"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/puzzle/minesweeper"
	"fairdeal/seed"
)

// BenchmarkBoards times requests for boards of rules version 2, each of another seed, and holds them to the limits.
func BenchmarkBoards(b *testing.B) {
	const usualMedianMillis, anyTailMillis = 5, 100
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	s := newQuietService(b)
	for _, board := range []struct {
		path, options string
		usual         bool
	}{
		{"/v1/puzzles/queens/%s", "difficulty=easy", true}, {"/v1/puzzles/queens/%s", "difficulty=medium", true},
		{"/v1/puzzles/queens/%s", "difficulty=hard", true},
		{"/v1/puzzles/queens/%s", "size=5&difficulty=hard", false}, {"/v1/puzzles/queens/%s", "size=12&difficulty=hard", false},
		{"/v1/puzzles/queens/%s/check", "size=12&difficulty=hard", false},
		{"/v1/puzzles/minesweeper/%s", "mines=10", true}, {"/v1/puzzles/minesweeper/%s", "width=30&height=16&mines=99", false},
		{"/v1/puzzles/minesweeper/%s", "width=100&height=5&mines=125&row=0&col=0", false},
		{"/v1/puzzles/minesweeper/%s", "width=100&height=100&mines=2500", false},
		{"/v1/puzzles/minesweeper/%s/replay", "width=100&height=100&mines=2500", false},
		{"/queens/%s", "size=12&difficulty=hard", false}, {"/minesweeper/%s", "width=100&height=100&mines=2500", false},
	} {
		b.Run(strings.NewReplacer("/v1/puzzles/", "", "/%s", "").Replace(board.path)+"?"+board.options, func(b *testing.B) {
			method, body := http.MethodGet, ""
			if !strings.HasSuffix(board.path, "%s") {
				method, body = http.MethodPost, bodies(board.path)[1] // the longest list, in a body of the greatest size
			}
			var times []float64
			for b.Loop() {
				path := fmt.Sprintf(board.path, seed.Candidate("bench", len(times)))
				r, began := newRequest(method, path+"?rules_version=2&"+board.options, body), processorMillis()
				require.Equal(b, http.StatusOK, r.send(s))
				times = append(times, processorMillis()-began)
			}
			slices.Sort(times)
			median, tail := times[len(times)/2], times[len(times)*99/100]
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median, "median-ms")
			b.ReportMetric(tail, "p99-ms")
			b.ReportMetric(times[len(times)-1], "max-ms")
			assert.True(b, !board.usual || median <= usualMedianMillis, "the median is %.1f ms", median)
			assert.LessOrEqual(b, tail, float64(anyTailMillis))
		})
	}
}

// BenchmarkAgainstSgtMines takes turns with Simon Tatham's Mines at laying fields that need no guess. The time that
// it takes to lay one field is taken off its total, so that its start does not count against it.
func BenchmarkAgainstSgtMines(b *testing.B) {
	const batch = 200
	peer, err := exec.LookPath("sgt-mines")
	if err != nil {
		if peer, err = exec.LookPath("/usr/games/sgt-mines"); err != nil {
			b.Skip("this needs sgt-mines: install sgt-puzzles")
		}
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, plan := range []minesweeper.Plan{minesweeper.Centred(9, 9, 10), minesweeper.Centred(16, 16, 40), minesweeper.Centred(30, 16, 99)} {
		name := fmt.Sprintf("%dx%dn%d", plan.Width, plan.Height, plan.Mines)
		peerMillis := func(b *testing.B, count int) float64 {
			cmd := exec.CommandContext(b.Context(), peer, "--generate", strconv.Itoa(count), name)
			output, err := cmd.Output()
			require.NoError(b, err)
			require.Equal(b, count, strings.Count(string(output), "\n"))
			return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds() * 1000
		}
		b.Run(name, func(b *testing.B) {
			var ours, theirs float64
			laid := 0
			for b.Loop() {
				theirs += peerMillis(b, batch+1) - peerMillis(b, 1)
				began := processorMillis()
				for range batch {
					_, err := minesweeper.LayNoGuess(seed.Candidate("bench", laid), plan)
					require.NoError(b, err)
					laid++
				}
				ours += processorMillis() - began
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours/float64(laid), "ms")
			b.ReportMetric(theirs/float64(laid), "peer-ms")
			assert.LessOrEqual(b, ours, theirs)
		})
	}
}
