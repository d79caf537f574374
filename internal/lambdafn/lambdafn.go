// Package lambdafn runs routes as a Lambda function.
package lambdafn

import (
	"context"
	"log/slog"
	"os"
	"time"

	"github.com/aws/aws-lambda-go/events"
	"github.com/aws/aws-lambda-go/lambda"

	"fairdeal/internal/api"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
)

// Serve answers events with routes, over the libraries that the function carries. It never returns.
func Serve(routes []api.Route, source library.Source) {
	lambda.Start(handle(Env(source), routes))
}

// handle answers a request, and for a scheduled event logs each seal that needs renewing, which raises an alarm.
func handle(env *api.Env, routes []api.Route) EventHandler {
	serve := Adapt(api.NewHandler(env, routes))
	return func(ctx context.Context, event events.APIGatewayV2HTTPRequest) (events.APIGatewayV2HTTPResponse, error) {
		if event.RequestContext.HTTP.Method != "" {
			return serve(ctx, event)
		}
		env.Catalog.WarnOfSeals(env.Log, date.Of(env.Now()))
		return events.APIGatewayV2HTTPResponse{}, nil
	}
}

// Env reads the settings that template.yaml passes, and ends the process if they are wrong.
func Env(source library.Source) *api.Env {
	env := &api.Env{
		Now: time.Now, Log: slog.New(slog.NewJSONHandler(os.Stderr, nil)),
		RevealSolutions: os.Getenv("WITHHOLD_SOLUTIONS") == "false",
	}
	if os.Getenv("AWS_SAM_LOCAL") != "true" { // where there is no CDN
		env.OriginSecret = os.Getenv("ORIGIN_SECRET")
	}
	var err error
	if env.Catalog, err = library.OpenLazily(source); err == nil && os.Getenv("PUBLIC_URL") != "" {
		env.PublicURL, err = api.ParsePublicURL(os.Getenv("PUBLIC_URL"))
	}
	if err != nil {
		env.Log.Error("cannot start", "error", err)
		os.Exit(1)
	}
	return env
}
