package breaker

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// TestTheDocsFiguresFollowFromThePrices works out each from the assumptions that docs/deploy.md states.
func TestTheDocsFiguresFollowFromThePrices(t *testing.T) {
	docs, err := os.ReadFile("../../../docs/deploy.md")
	require.NoError(t, err)
	template := templateText(t)
	parameter := func(name string) float64 {
		value, err := strconv.ParseFloat(regexp.MustCompile(name + `:\s+Type: Number\s+Default: (\d+)`).FindStringSubmatch(template)[1], 64)
		require.NoError(t, err)
		return value
	}
	require.Contains(t, template, fmt.Sprint("MemorySize: ", functionGB*1024))

	// The gateway's own routes are those of its events, less the default one.
	heavyRoutes := float64(strings.Count(template, "ThrottlingRateLimit: !Ref HeavyRate"))
	lightRoutes := float64(strings.Count(template, "Type: HttpApi")) - heavyRoutes - 1
	heavy, light := heavyRoutes*parameter("HeavyRate")+1, lightRoutes*parameter("ReadRate")
	const mib, delay, standing = 1 << 20, 15 * 60, 6
	throttles := usage{
		cdnRequests: heavy + light, cdnBytesIn: heavy * mib, cdnBytesOut: light * 100e3,
		gatewayRequests: heavy + light, gatewayBytes: heavy*mib + light*100e3, functionMilli: heavy*400 + light*15,
	}.price()
	flood := func(gbps, requests float64) float64 {
		return usage{cdnRequests: requests, cdnBytesOut: gbps * 1e9 / 8, gatewayRequests: requests}.price()
	}
	for _, perSecond := range []float64{throttles, throttles + flood(1, 2000), throttles + flood(150, 250_000)} {
		assertRow(t, docs, perSecond*60, perSecond*delay, parameter("MonthlyCapUsd")+standing+perSecond*delay)
	}

	month := func(daily float64) float64 {
		requests, misses := 30*daily, 3*daily
		return usage{requests, requests * 3e3, 0, misses, misses * 3e3, misses * 10}.price()
	}
	assertRow(t, docs, month(1e4), month(1e5), month(1e6))
}

func assertRow(t *testing.T, docs []byte, dollars ...float64) {
	row := strings.NewReplacer("[", "| ", " ", " | ", "]", " |").Replace(fmt.Sprintf("%.0f", dollars))
	assert.Contains(t, strings.ReplaceAll(string(docs), ",", ""), row)
}
