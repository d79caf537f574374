package service

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"log/slog"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/api/apitest"
	"fairdeal/internal/resource"
	"fairdeal/seeds/proofs"
)

func newQuietService(b *testing.B) *apitest.Service {
	s := apitest.New(b, All(), proofs.Source())
	s.Env.Log = slog.New(slog.NewJSONHandler(io.Discard, nil))
	return s
}

// processorMillis is the time that this process has spent running. It leaves out other programs' turns.
func processorMillis() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it cannot fail for the process itself
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
}

// cost returns the time of one request, in milliseconds.
func cost(s *apitest.Service, r request) float64 {
	began := processorMillis()
	r.send(s)
	return processorMillis() - began
}

// medianCosts runs a benchmark's loop. The requests take turns, so that a slow moment of the machine falls on all alike.
func medianCosts(b *testing.B, s *apitest.Service, requests ...request) (medians []float64) {
	samples := make([][]float64, len(requests))
	for b.Loop() {
		for i, r := range requests {
			samples[i] = append(samples[i], cost(s, r))
		}
	}
	for _, times := range samples {
		slices.Sort(times)
		medians = append(medians, times[len(times)/2])
	}
	b.ReportMetric(0, "ns/op")
	return medians
}

// costliest returns the requests that cost most among those that are answered, and those that are refused.
func costliest(b *testing.B, s *apitest.Service, requests iter.Seq[request]) (legal, refused request) {
	var most [2]float64
	for r := range requests {
		status := r.send(s)
		took := min(cost(s, r), cost(s, r), cost(s, r))
		require.Less(b, status, http.StatusInternalServerError, r)
		if status < http.StatusBadRequest && took > most[0] {
			legal, most[0] = r, took
		} else if status >= http.StatusBadRequest && took > most[1] {
			refused, most[1] = r, took
		}
	}
	return legal, refused
}

// BenchmarkCostliest finds each route's costliest legal request and its costliest refusal, and holds them to the limits.
// What is built once, such as a card's picture, is built before the clock starts.
func BenchmarkCostliest(b *testing.B) {
	const (
		heavyMillis = 5
		noise       = 1.1 // a fault in a list's last item is refused at very nearly the cost of an answer
	)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // or idle processors would spin on the clock
	s := newQuietService(b)
	for _, route := range All() {
		b.Run(route.Method+route.Path, func(b *testing.B) {
			legal, refused := costliest(b, s, candidates(s, route))
			pair := []request{legal, refused}
			if refused == (request{}) {
				pair = pair[:1]
			}
			took := medianCosts(b, s, pair...)
			b.ReportMetric(took[0], "legal-ms")
			assert.True(b, route.Heavy || took[0] <= heavyMillis, "the route must be heavy: %v takes %.1f ms", legal, took[0])
			if len(took) > 1 {
				b.ReportMetric(took[1], "refused-ms")
				limit := took[0] * noise
				if legal.send(s)/100 == 3 { // a redirect costs less than any page that explains a refusal
					limit = heavyMillis
				}
				assert.LessOrEqual(b, took[1], limit, refused)
			}
		})
	}
}

// BenchmarkUsual times the requests that games make most, on a four-suit Spider deal.
func BenchmarkUsual(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	s := newQuietService(b)
	links := apitest.Decode[resource.Daily](s.Get("/v1/daily/spider/4-suit/2026-06-15")).Links
	deal := strings.TrimSuffix(links.Replay, "/replay")
	get := func(target string) request { return newRequest(http.MethodGet, target, "") }
	requests := map[string]request{
		"daily": get("/v1/daily/spider/4-suit"), "dated-daily": get(links.Self), "deal": get(deal),
		"random": get("/v1/random/spider/4-suit?solvable_only=true"), "svg": get(deal + "/image.svg"), "png": get(deal + "/image.png"),
		"replay": newRequest(http.MethodPost, links.Replay, s.Get(links.Solution).Body.String()),
	}
	for _, name := range slices.Sorted(maps.Keys(requests)) {
		b.Run(name, func(b *testing.B) {
			require.Equal(b, http.StatusOK, requests[name].send(s))
			b.ReportMetric(medianCosts(b, s, requests[name])[0], "ms")
		})
	}
	b.Run("selection-to-dated", func(b *testing.B) {
		// A rare level of a tight rule has the longest search for its entry.
		const dated = "/v1/daily/klondike/turn-3/2026-10-01"
		took := medianCosts(b, s, get(dated+"?difficulty=hard&max_passes=1"), get(dated+"?x")) // a query is never answered from memory
		b.ReportMetric(took[0]/took[1], "times")
		assert.LessOrEqual(b, took[0]/took[1], 2.0)
	})
}

// BenchmarkFlood has 32 connections post bodies of 1 MiB to the real command for 5 s, and reports its peak memory.
func BenchmarkFlood(b *testing.B) {
	const connections, limitMB = 32, 150
	command := filepath.Join(b.TempDir(), "fairdeal")
	output, err := exec.Command("go", "build", "-o", command, "fairdeal/cmd/fairdeal").CombinedOutput()
	require.NoError(b, err, "%s", output)
	for _, path := range []string{
		"/v1/deals/klondike/turn-1/" + slowQueens + "/replay", "/v1/dice/a/check", "/v1/puzzles/queens/" + slowQueens + "/check",
		"/v1/puzzles/minesweeper/" + slowQueens + "/replay?" + bigField,
	} {
		b.Run(strings.Join(strings.Split(path, "/")[2:4], "-"), func(b *testing.B) {
			server := exec.CommandContext(b.Context(), command, "serve", "--addr", "127.0.0.1:0")
			log, err := server.StderrPipe()
			require.NoError(b, err)
			require.NoError(b, server.Start())
			b.Cleanup(func() { _ = server.Wait() }) // it is killed when the benchmark ends
			banner, err := bufio.NewReader(log).ReadString('\n')
			require.NoError(b, err)
			go io.Copy(io.Discard, log) //nolint:errcheck // the log is of no interest

			answered := flood(b, strings.Fields(banner)[3]+path, bodies(path), connections)
			peak := peakMB(b, server.Process.Pid)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(answered), "answers")
			b.ReportMetric(peak, "peak-MB")
			assert.Less(b, peak, float64(limitMB))
		})
	}
}

// flood posts the bodies in turn, and returns how many were answered.
func flood(b *testing.B, url string, bodies []string, connections int) int64 {
	transport := &http.Transport{MaxIdleConnsPerHost: connections}
	defer transport.CloseIdleConnections()
	bodies = slices.DeleteFunc(bodies, func(body string) bool { return len(body) > api.MaxBodySize || len(body) < api.MaxBodySize-100 })
	var answered atomic.Int64
	var senders sync.WaitGroup
	end := time.Now().Add(5 * time.Second)
	for first := range connections {
		senders.Go(func() {
			for i := first; time.Now().Before(end); i++ {
				response, err := (&http.Client{Transport: transport}).Post(url, api.JSONType, strings.NewReader(bodies[i%len(bodies)]))
				if !assert.NoError(b, err) {
					return
				}
				_, err = io.Copy(io.Discard, response.Body)
				assert.NoError(b, errors.Join(err, response.Body.Close()))
				answered.Add(1)
			}
		})
	}
	senders.Wait()
	return answered.Load()
}

func peakMB(b *testing.B, pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	require.NoError(b, err)
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kiB float64
	_, err = fmt.Sscan(line, &kiB)
	require.NoError(b, err)
	return kiB * 1024 / 1e6
}
