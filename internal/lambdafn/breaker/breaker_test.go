package breaker

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	warned    = "games has used half its monthly cap"
	stopped   = "games is stopped at its monthly cap"
	restarted = "games is running again"
)

func (s *standIn) record(metric string, sum float64) {
	if s.points[metric] == nil {
		s.points[metric] = map[time.Time]float64{}
	}
	s.points[metric][s.now] += sum
}

func (s *standIn) spend(usd float64) { s.record(cdnOut, usd/0.12*(1<<30)) }

// run is the next minute's.
func (s *standIn) run() error {
	s.now, s.subjects = s.now.Add(time.Minute), nil
	return s.b.Run(s.t.Context(), s.now)
}

func (s *standIn) status() string {
	return map[[2]bool]string{{true, true}: "running", {false, false}: "stopped", {true, false}: "CDN alone", {false, true}: "gateway alone"}[[2]bool{
		strings.Contains(s.cdn, "<Enabled>true</Enabled>"), !s.disabled,
	}]
}

func (s *standIn) expect(status string, subjects ...string) {
	s.t.Helper()
	require.NoError(s.t, s.run())
	assert.Equal(s.t, status, s.status())
	assert.Equal(s.t, subjects, s.subjects)
}

func (s *standIn) expectFailure(actions, status string, subjects ...string) {
	s.t.Helper()
	s.failing = actions
	assert.Error(s.t, s.run())
	s.failing = ""
	assert.Equal(s.t, status, s.status())
	assert.Equal(s.t, subjects, s.subjects)
}

func newStopped(t *testing.T) *standIn {
	s := newStandIn(t)
	s.spend(60)
	s.expect("stopped", stopped)
	return s
}

func TestItWarnsOnceAtHalfAndStopsAtTheCap(t *testing.T) {
	s := newStandIn(t)
	s.spend(24.99)
	s.expect("running")
	s.spend(0.02)
	s.expect("running", warned)
	s.spend(24.98)
	s.expect("running")
	assert.Zero(t, s.etag)
	s.spend(0.02)
	s.expect("stopped", stopped)
	s.expect("stopped")
	assert.Equal(t, 1, s.etag, "a stopped CDN is left alone")
}

func TestEachMetricIsPriced(t *testing.T) {
	for metric, usdForABillion := range map[string]float64{
		cdnRequests: 2200, cdnOut: 0.1118, cdnIn: 0.1490, apiCount: 3453.7, apiBytes: 0.1148, apiLatency: 5.75,
	} {
		s := newStandIn(t)
		s.record(metric, 1e9)
		require.NoError(t, s.run())
		state, err := s.b.store.Load(t.Context())
		require.NoError(t, err)
		assert.InEpsilon(t, usdForABillion, state.SpentUSD, 0.001, metric)
	}
}

func TestANewMonthBeginsAfresh(t *testing.T) {
	s := newStopped(t)
	s.now = time.Date(2026, 9, 30, 23, 58, 0, 0, time.UTC).In(time.FixedZone("ahead", 3*60*60))
	s.expect("stopped")
	s.expect("running", restarted) // at 00:00:00
	s.expect("running")
	s.spend(30)
	s.expect("running", warned)
	s.now = time.Date(2026, 10, 31, 23, 58, 0, 0, time.UTC)
	s.spend(30)
	s.expect("stopped", stopped)
}

func TestARaisedCapStartsItAgain(t *testing.T) {
	s := newStopped(t)
	s.b.CapUSD = 55
	s.expect("stopped")
	s.b.CapUSD = 200
	s.expect("running", restarted)
	s.spend(41)
	s.expect("running", warned)
	s.b.CapUSD = 0
	s.expect("stopped", stopped)
}

func TestWhatADeployUndoesIsPutBack(t *testing.T) {
	s := newStopped(t)
	s.cdn = distribution
	s.expect("stopped", stopped)
	s.disabled = false
	s.expect("stopped", stopped)

	// A deploy that began while it was stopped ends in the next month.
	s.now = s.now.AddDate(0, 1, 0)
	s.expect("running", restarted)
	s.disabled, s.b.DeployedStopped = true, true
	s.expect("running", restarted)
	s.expect("running")
}

func TestAStopByHandIsLeftAlone(t *testing.T) {
	s := newStandIn(t)
	s.disabled = true
	s.expect("CDN alone")
}

func TestMissingMetricsStartAndStopNothing(t *testing.T) {
	newStandIn(t).expect("running")
	s := newStopped(t)
	clear(s.points)
	s.expect("stopped")
}

func TestNoFailingCallKeepsTheOthersFromStoppingIt(t *testing.T) {
	for action, status := range map[string]string{
		"s3:GetObject": "stopped", "s3:PutObject": "stopped", "apigateway:GET": "gateway alone", "apigateway:PATCH": "gateway alone",
		"cloudfront:GetDistributionConfig": "CDN alone", "cloudfront:UpdateDistribution": "CDN alone",
	} {
		s := newStandIn(t)
		s.spend(60)
		s.expectFailure(action, status, stopped)
		require.NoError(t, s.run())
		assert.Equal(t, "stopped", s.status(), action)
		s.b.CapUSD = 200
		s.expect("running", restarted)
	}
}

func TestAMessageThatFailsIsSentTheNextMinute(t *testing.T) {
	s := newStandIn(t)
	s.spend(30)
	s.expectFailure("sns", "running")
	s.expect("running", warned)
	s.spend(30)
	s.expectFailure("sns", "stopped")
	s.expect("stopped", stopped)
	s.expect("stopped")
}

func TestItStartsNothingOnADoubt(t *testing.T) {
	s := newStopped(t)
	s.expectFailure("cloudwatch", "stopped")
	s.now = s.now.AddDate(0, 1, 0)
	s.expectFailure("cloudwatch", "stopped")
	s.expectFailure("s3:GetObject", "stopped")
	s.expectFailure("cloudfront:Update", "gateway alone")
	s.expect("running", restarted)
	s.expectFailure("cloudwatch", "running")
}

func TestTheTemplateGivesEverySetting(t *testing.T) {
	function := resource(t, "BreakerFunction")
	_, err := ReadSettings(func(name string) string {
		if regexp.MustCompile(`\n +` + name + `: !`).MatchString(function) {
			return "1"
		}
		return ""
	})
	assert.NoError(t, err)
	_, err = ReadSettings(func(string) string { return "" })
	assert.ErrorContains(t, err, "MONTHLY_CAP_USD is not set")
}
