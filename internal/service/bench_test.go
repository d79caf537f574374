package service

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// sink is a response that costs nothing, so that a benchmark times the handler alone.
type sink struct {
	header http.Header
	status int
}

func (s *sink) Header() http.Header            { return s.header }
func (s *sink) Write(data []byte) (int, error) { return len(data), nil }
func (s *sink) WriteHeader(status int)         { s.status = status }

func BenchmarkHandlers(b *testing.B) {
	service := newBench(b, io.Discard)
	spider := service.daily("/v1/daily/spider/4-suit/2026-06-15")
	const deal = "/v1/deals/klondike/turn-1/0049875TJ66MY"
	draws := func(count int) string { return `{"moves": "` + strings.Repeat("draw ", count) + `"}` }
	for _, test := range []struct{ name, path, body string }{
		{"daily", todays, ""},
		{"dated-daily", todays + "/2026-06-15", ""},
		{"deal", deal, ""},
		{"spider-deal", "/v1/deals/spider/4-suit/0049875TJ66MY", ""},
		{"spider-replay", spider.Links.Replay, service.get(spider.Links.Solution).Body.String()},
		{"replay-5000", deal + "/replay", draws(5000)},
		{"replay-50000", deal + "/replay", draws(50_000)},
		{"roll-100000", "/v1/dice/apple-river-sunset?from=100000&count=1", ""},
		{"roll-1000000", "/v1/dice/apple-river-sunset?from=1000000&count=1", ""},
	} {
		b.Run(test.name, func(b *testing.B) {
			request, response := httptest.NewRequest(http.MethodGet, test.path, nil), &sink{header: http.Header{}}
			if test.body != "" {
				request.Method = http.MethodPost
			}
			for b.Loop() {
				request.Body = io.NopCloser(strings.NewReader(test.body))
				service.handler.ServeHTTP(response, request)
			}
			require.Equal(b, http.StatusOK, response.status)
		})
	}
}

// BenchmarkLoad puts the daily route, logging to a file, and a bare handler with the same bytes under wrk.
// They take turns, 30 s each in all.
func BenchmarkLoad(b *testing.B) {
	if _, err := exec.LookPath("wrk"); err != nil {
		b.Skip("this needs wrk")
	}
	log, err := os.Create(b.TempDir() + "/log")
	require.NoError(b, err)
	service := newBench(b, log)
	body := service.get(todays).Body.Bytes()
	handlers := map[string]http.Handler{"daily": service.handler, "bare": http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(body)
	})}
	const rounds = 3
	rates := map[string]float64{}
	for round := range rounds {
		for name, handler := range handlers {
			rates[name] += load(b, handler) / rounds
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), fmt.Sprintf("heap-MiB-%d", round+1))
	}
	b.ReportMetric(rates["daily"], "requests/s")
	b.ReportMetric(rates["daily"]/rates["bare"], "of-bare")
}

func load(b *testing.B, handler http.Handler) (rate float64) {
	server := httptest.NewServer(handler)
	defer server.Close()
	output, err := exec.Command("wrk", "-t1", "-c32", "-d10s", server.URL+todays).Output()
	require.NoError(b, err)
	require.NotRegexp(b, "Non-2xx|errors", string(output))
	rate, err = strconv.ParseFloat(string(regexp.MustCompile(`Requests/sec:\s+(\S+)`).FindSubmatch(output)[1]), 64)
	require.NoError(b, err)
	return rate
}
