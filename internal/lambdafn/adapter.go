package lambdafn

import (
	"context"
	"net/http"
	"net/url"

	"github.com/aws/aws-lambda-go/events"
	"github.com/awslabs/aws-lambda-go-api-proxy/httpadapter"
)

// An EventHandler answers the events of an HTTP API, in payload version 2.
type EventHandler func(context.Context, events.APIGatewayV2HTTPRequest) (events.APIGatewayV2HTTPResponse, error)

// Adapt serves events with a handler. This file alone knows the adapter, which is no longer maintained.
//
// The adapter has other faults, which package api avoids for every server: it always writes a status, and
// only once; it leaves out a HEAD's body; and it reads If-None-Match and the preflight's list of headers
// from all their values, since the adapter splits lists at commas.
func Adapt(handler http.Handler) EventHandler {
	adapter := httpadapter.NewV2(handler)
	return func(ctx context.Context, event events.APIGatewayV2HTTPRequest) (events.APIGatewayV2HTTPResponse, error) {
		// The gateway has decoded the path, and the adapter would decode it again.
		event.RawPath = (&url.URL{Path: event.RawPath}).EscapedPath()
		return adapter.ProxyWithContext(ctx, event)
	}
}
