package breaker

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/smithy-go/encoding/cbor"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A standIn speaks the five services' protocols to the real SDK, for a stack in eu-west-2. It refuses a call that the
// breaker's role in template.yaml does not allow.
type standIn struct {
	t     *testing.T
	mutex sync.Mutex
	b     *Breaker
	now   time.Time

	points   map[string]map[time.Time]float64 // by metric, as metricOf names it
	cdn      string                           // the distribution's configuration
	etag     int
	disabled bool // the gateway's address
	state    []byte
	subjects []string
	failing  string // a pattern for the IAM actions that fail
}

const (
	cdnRequests = "us-east-1 AWS/CloudFront Requests DistributionId=E1 Region=Global"
	cdnOut      = "us-east-1 AWS/CloudFront BytesDownloaded DistributionId=E1 Region=Global"
	cdnIn       = "us-east-1 AWS/CloudFront BytesUploaded DistributionId=E1 Region=Global"
	apiCount    = "eu-west-2 AWS/ApiGateway Count ApiId=a1"
	apiBytes    = "eu-west-2 AWS/ApiGateway DataProcessed ApiId=a1"
	apiLatency  = "eu-west-2 AWS/ApiGateway IntegrationLatency ApiId=a1"
)

const distribution = `<DistributionConfig><CallerReference>r</CallerReference><Comment>fairdeal</Comment>
<Origins><Quantity>1</Quantity><Items><Origin><Id>api</Id><DomainName>a1.example.com</DomainName><CustomHeaders><Quantity>1</Quantity>
<Items><OriginCustomHeader><HeaderName>X-Origin-Secret</HeaderName><HeaderValue>sesame</HeaderValue></OriginCustomHeader></Items></CustomHeaders></Origin></Items></Origins>
<DefaultCacheBehavior><TargetOriginId>api</TargetOriginId><ViewerProtocolPolicy>redirect-to-https</ViewerProtocolPolicy></DefaultCacheBehavior>
<Enabled>true</Enabled></DistributionConfig>`

func templateText(t *testing.T) string {
	text, err := os.ReadFile("../../../template.yaml")
	require.NoError(t, err)
	return string(text)
}

// resource returns the text of one of the template's resources.
func resource(t *testing.T, name string) string {
	_, rest, found := strings.Cut(templateText(t), "\n  "+name+":\n")
	require.True(t, found, name)
	text, _, _ := strings.Cut(rest, "\n\n")
	return text
}

func newStandIn(t *testing.T) *standIn {
	s := &standIn{t: t, now: time.Date(2026, 9, 20, 12, 30, 0, 0, time.UTC), points: map[string]map[time.Time]float64{}, cdn: distribution}
	mux, role := http.NewServeMux(), resource(t, "BreakerRole")
	for pattern, call := range map[string]struct {
		action string
		answer func(http.ResponseWriter, *http.Request, []byte)
	}{
		"POST /service/GraniteServiceVersion20100801/operation/GetMetricStatistics": {"cloudwatch:GetMetricStatistics", s.statistics},

		"GET /2020-05-31/distribution/E1/config": {"cloudfront:GetDistributionConfig", s.getDistribution},
		"PUT /2020-05-31/distribution/E1/config": {"cloudfront:UpdateDistribution", s.updateDistribution},
		"GET /v2/apis/a1":                        {"apigateway:GET", s.api},
		"PATCH /v2/apis/a1":                      {"apigateway:PATCH", s.api},
		"GET /site/breaker.json":                 {"s3:GetObject", s.getState},
		"PUT /site/breaker.json":                 {"s3:PutObject", func(_ http.ResponseWriter, _ *http.Request, body []byte) { s.state = body }},
		"POST /{$}":                              {"sns:Publish", s.publish},
	} {
		require.Contains(t, role, `"`+call.action+`"`)
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			s.mutex.Lock()
			defer s.mutex.Unlock()
			if body, err := io.ReadAll(r.Body); err != nil || s.failing != "" && regexp.MustCompile(s.failing).MatchString(call.action) {
				w.WriteHeader(http.StatusServiceUnavailable)
			} else {
				call.answer(w, r, body)
			}
		})
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.b = New(aws.Config{
		Region: "eu-west-2", BaseEndpoint: &server.URL, RetryMaxAttempts: 1, Credentials: credentials.NewStaticCredentialsProvider("test", "test", ""),
	}, Settings{CapUSD: 50, Stack: "games", Distribution: "E1", Gateway: "a1", Topic: "arn:topic", Bucket: "site"})
	return s
}

// metricOf names a request's metric by the region that it was signed for, its namespace, its name and its dimensions.
func metricOf(r *http.Request, input cbor.Map) string {
	name := fmt.Append(nil, strings.Split(r.Header.Get("Authorization"), "/")[2], " ", input["Namespace"], " ", input["MetricName"])
	for _, dimension := range input["Dimensions"].(cbor.List) {
		name = fmt.Appendf(name, " %s=%s", dimension.(cbor.Map)["Name"], dimension.(cbor.Map)["Value"])
	}
	return string(name)
}

func (s *standIn) statistics(w http.ResponseWriter, r *http.Request, body []byte) {
	decoded, err := cbor.Decode(body)
	assert.NoError(s.t, err)
	input := decoded.(cbor.Map)
	start, _ := cbor.AsTime(input["StartTime"])
	end, _ := cbor.AsTime(input["EndTime"])
	period := time.Duration(input["Period"].(cbor.Uint)) * time.Second
	assert.True(s.t, start.Before(end) && end.Sub(start)/period <= 1440 && period%(5*time.Minute) == 0, "CloudWatch would refuse it")
	assert.Equal(s.t, cbor.List{cbor.String("Sum")}, input["Statistics"])
	points := cbor.List{}
	for at, sum := range s.points[metricOf(r, input)] {
		if !at.Before(start) && at.Before(end) {
			points = append(points, cbor.Map{"Sum": cbor.Float64(sum)})
		}
	}
	w.Header().Set("Smithy-Protocol", "rpc-v2-cbor")
	_, _ = w.Write(cbor.Encode(cbor.Map{"Datapoints": points})) // the SDK reports an answer that it lost
}

func (s *standIn) getDistribution(w http.ResponseWriter, _ *http.Request, _ []byte) {
	w.Header().Set("ETag", fmt.Sprint(s.etag))
	fmt.Fprint(w, s.cdn)
}

func (s *standIn) updateDistribution(_ http.ResponseWriter, r *http.Request, body []byte) {
	assert.Equal(s.t, fmt.Sprint(s.etag), r.Header.Get("If-Match"))
	assert.Contains(s.t, string(body), "sesame", "the rest of the configuration must come back")
	s.cdn, s.etag = string(body), s.etag+1
}

func (s *standIn) api(w http.ResponseWriter, r *http.Request, body []byte) {
	if r.Method == http.MethodPatch {
		var change map[string]bool
		assert.NoError(s.t, json.Unmarshal(body, &change))
		s.disabled = change["disableExecuteApiEndpoint"]
	}
	fmt.Fprintf(w, `{"disableExecuteApiEndpoint": %t}`, s.disabled)
}

func (s *standIn) getState(w http.ResponseWriter, _ *http.Request, _ []byte) {
	if s.state == nil {
		http.Error(w, "<Error><Code>NoSuchKey</Code></Error>", http.StatusNotFound)
	}
	fmt.Fprintf(w, "%s", s.state)
}

func (s *standIn) publish(w http.ResponseWriter, _ *http.Request, body []byte) {
	form, err := url.ParseQuery(string(body))
	assert.NoError(s.t, err)
	assert.Equal(s.t, "Publish arn:topic", form.Get("Action")+" "+form.Get("TopicArn"))
	s.subjects = append(s.subjects, form.Get("Subject"))
	fmt.Fprint(w, "<PublishResponse><PublishResult></PublishResult></PublishResponse>")
}
