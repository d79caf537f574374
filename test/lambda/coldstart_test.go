//go:build integration && linux

package lambda

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkColdStart times process start to first answer. The functions take turns, so that a busy moment of
// the machine falls on all alike, and each is set against the bare one.
func BenchmarkColdStart(b *testing.B) {
	const rounds = 101
	requests := [][2]string{
		{"bare", "/"},
		{"daily", "/v1/daily/klondike/turn-1"},
		{"deal", "/v1/deals/spider/4-suit/0049875TJ66MY"},
		{"fairness", "/v1/fairness/klondike/turn-1/1653FBCV0TKTY"},
		{"puzzles", "/v1/puzzles/queens/daily"},
		{"sitemap", "/sitemap.xml"},
	}
	times, resident := map[string][]float64{}, map[string]float64{}
	for range rounds {
		for _, request := range requests {
			name, f := request[0], emulate(b, request[0])
			began := time.Now()
			answer, err := f.serve(httptest.NewRequest(http.MethodGet, request[1], nil))
			times[name] = append(times[name], time.Since(began).Seconds()*1000)
			require.NoError(b, err)
			require.Equal(b, http.StatusOK, answer.StatusCode)
			resident[name] = max(resident[name], f.peakMiB(b))
			f.end()
		}
	}
	median := func(name string) float64 { return slices.Sorted(slices.Values(times[name]))[rounds/2] }
	for _, request := range requests {
		name := request[0]
		b.Logf("%-9s %5.1f ms  %.2f times bare  %4.1f MiB", name, median(name), median(name)/median("bare"), resident[name])
	}
}

func (f *function) peakMiB(t testing.TB) float64 {
	require.Len(t, f.children(), 1)
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", f.children()[0]))
	require.NoError(t, err)
	kiB, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	require.NoError(t, err)
	return kiB / 1024
}
