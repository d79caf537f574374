package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/aws/aws-lambda-go/events"
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/stretchr/testify/assert"

	"fairdeal/internal/api"
	"fairdeal/internal/api/deals"
	"fairdeal/internal/lambdafn"
)

// A fakeAWS answers the SDK's calls for the stack of a standIn, whose function serves some libraries.
type fakeAWS struct {
	config        aws.Config
	objects       map[string]file
	subscription  string // its ARN, if there is one
	invalidations int
}

func newFakeAWS(t *testing.T, live libraries) *fakeAWS {
	f, mux := &fakeAWS{objects: map[string]file{}}, http.NewServeMux()
	mux.HandleFunc("PUT /bucket/{key...}", func(_ http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		assert.NoError(t, err)
		f.objects[r.PathValue("key")] = file{body, r.Header.Get("Content-Type"), r.Header.Get("Content-Disposition"), r.Header.Get("Cache-Control")}
	})
	mux.HandleFunc("GET /bucket/{key...}", func(w http.ResponseWriter, r *http.Request) {
		if object, found := f.objects[r.PathValue("key")]; found {
			fmt.Fprintf(w, "%s", object.body)
		} else {
			http.Error(w, "<Error><Code>NoSuchKey</Code></Error>", http.StatusNotFound)
		}
	})
	mux.HandleFunc("DELETE /bucket/{key...}", func(_ http.ResponseWriter, r *http.Request) { delete(f.objects, r.PathValue("key")) })
	mux.HandleFunc("GET /bucket", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, "<ListBucketResult>")
		for key := range f.objects {
			if strings.HasPrefix(key, r.FormValue("prefix")) {
				fmt.Fprintf(w, "<Contents><Key>%s</Key></Contents>", key)
			}
		}
		fmt.Fprint(w, "</ListBucketResult>")
	})
	mux.HandleFunc("POST /2020-05-31/distribution/distribution/invalidation", func(http.ResponseWriter, *http.Request) { f.invalidations++ })
	mux.HandleFunc("POST /{$}", func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "alarmtopic", r.FormValue("TopicArn"))
		members := ""
		if f.subscription != "" {
			members = "<member><SubscriptionArn>" + f.subscription + "</SubscriptionArn></member>"
		}
		fmt.Fprintf(w, "<%[1]sResponse><%[1]sResult><Subscriptions>%s</Subscriptions></%[1]sResult></%[1]sResponse>", r.FormValue("Action"), members)
	})

	const function = "/2015-03-31/functions/catalogfunction"
	env := &api.Env{Catalog: live.catalog, Log: slog.New(slog.DiscardHandler), Now: cutover.Start, OriginSecret: "sesame"}
	mux.HandleFunc("GET "+function+"/configuration", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"Environment": {"Variables": {"ORIGIN_SECRET": "sesame"}}}`)
	})
	mux.HandleFunc("POST "+function+"/invocations", func(w http.ResponseWriter, r *http.Request) {
		var event events.APIGatewayV2HTTPRequest
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&event))
		answer, err := lambdafn.Adapt(api.NewHandler(env, deals.Routes()))(r.Context(), event)
		assert.NoError(t, err)
		assert.NoError(t, json.NewEncoder(w).Encode(answer))
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	f.config = aws.Config{Region: "us-east-1", BaseEndpoint: &server.URL, Credentials: credentials.NewStaticCredentialsProvider("test", "test", "")}
	return f
}
