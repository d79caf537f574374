//go:build integration && linux

package lambda

import (
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-lambda-go/events"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
)

func sampleEvent(t testing.TB, name string) []byte {
	event, err := os.ReadFile("../../infra/events/" + name + ".json")
	require.NoError(t, err)
	return event
}

func TestTheContractHoldsThroughTheRealBinaries(t *testing.T) {
	routes, functions := templateRoutes(t), map[string]*function{}
	for _, route := range routes {
		if functions[route.function] == nil {
			functions[route.function] = emulate(t, route.function, "ORIGIN_SECRET=sesame")
		}
	}
	// The CDN revalidates and asks for gzip with headers of its own. Even Content-Type is dropped here, to show that no route needs it.
	arriving := append(forwardedHeaders(t), "If-None-Match", "Accept-Encoding")
	gateway := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		maps.DeleteFunc(r.Header, func(name string, _ []string) bool { return !slices.Contains(arriving, name) })
		r.Header.Set(api.OriginSecretHeader, "sesame")
		answer, err := functions[choose(routes, r.Method, r.URL.Path).function].serve(r)
		if !assert.NoError(t, err) {
			answer.StatusCode = http.StatusBadGateway
		}
		for name, value := range answer.Headers {
			w.Header().Set(name, value)
		}
		w.WriteHeader(answer.StatusCode)
		_, _ = io.WriteString(w, answer.Body) // a 304 takes none
	}))
	defer gateway.Close()
	output, err := exec.Command("go", "test", "-count", "1", "../contract", "-url", gateway.URL, "-no-cdn").CombinedOutput()
	require.NoError(t, err, "%s", output)
}

func TestTheSampleEventGetsTheDaily(t *testing.T) {
	var answer events.APIGatewayV2HTTPResponse
	require.NoError(t, emulate(t, "daily").invoke(sampleEvent(t, "daily"), &answer))
	assert.Equal(t, http.StatusOK, answer.StatusCode)
	assert.Contains(t, answer.Body, `"winnable":"proven"`)
}

func TestCallersCannotGoRoundTheCDN(t *testing.T) {
	var answer events.APIGatewayV2HTTPResponse
	require.NoError(t, emulate(t, "daily", "ORIGIN_SECRET=sesame").invoke(sampleEvent(t, "daily"), &answer))
	assert.Equal(t, http.StatusNotFound, answer.StatusCode)
	assert.Contains(t, answer.Body, "public URL")
}

func TestTheScheduleWritesTheSitemapToS3(t *testing.T) {
	settings, stopS3 := startMoto(t)
	client := s3.NewFromConfig(settings)
	_, err := client.CreateBucket(t.Context(), &s3.CreateBucketInput{Bucket: new("site")})
	require.NoError(t, err)

	sitemap := emulate(t, "sitemap", "AWS_ENDPOINT_URL="+*settings.BaseEndpoint, "SITEMAP_BUCKET=site")
	require.NoError(t, sitemap.invoke(sampleEvent(t, "schedule"), new(any)))
	object, err := client.GetObject(t.Context(), &s3.GetObjectInput{Bucket: new("site"), Key: new("sitemap.xml")})
	require.NoError(t, err)
	body, err := io.ReadAll(object.Body)
	require.NoError(t, err)
	assert.Equal(t, "application/xml; charset=utf-8", *object.ContentType)
	assert.Equal(t, "public, max-age=3600", *object.CacheControl)
	assert.Equal(t, 6, strings.Count(string(body), "<loc>https://deals.example.com/"))

	stopS3()
	assert.ErrorContains(t, sitemap.invoke(sampleEvent(t, "schedule"), new(any)), "could not write s3://site/sitemap.xml")
}
