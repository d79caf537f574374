// Package sitemapfn is the sitemap function. It stands apart so that those that serve the API do not link the AWS SDK.
package sitemapfn

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/aws/aws-lambda-go/events"
	"github.com/aws/aws-sdk-go-v2/service/s3"

	"fairdeal/internal/api"
	"fairdeal/internal/api/sitemap"
	"fairdeal/internal/date"
	"fairdeal/internal/lambdafn"
	"fairdeal/internal/lambdafn/awsenv"
)

// Handler writes the sitemap to S3 for a scheduled event, and answers an HTTP event with it. The CDN falls
// back on the latter, so a fresh stack has a sitemap before the schedule first fires.
func Handler(env *api.Env) func(context.Context, events.APIGatewayV2HTTPRequest) (any, error) {
	serve := lambdafn.Adapt(api.NewHandler(env, sitemap.Routes()))
	return func(ctx context.Context, event events.APIGatewayV2HTTPRequest) (any, error) {
		if event.RequestContext.HTTP.Method != "" {
			return serve(ctx, event)
		}
		return nil, upload(ctx, env, os.Getenv("SITEMAP_BUCKET"))
	}
}

// upload replaces the file in one request, so a failure leaves the old one.
func upload(ctx context.Context, env *api.Env, bucket string) error {
	if env.PublicURL == "" || bucket == "" {
		return errors.New("the sitemap needs PUBLIC_URL and SITEMAP_BUCKET: deploy with `make deploy`, which sets both")
	}
	body, err := sitemap.Build(env.PublicURL, date.Of(env.Now()))
	if err != nil {
		return err
	}
	_, err = s3.NewFromConfig(awsenv.Config()).PutObject(ctx, &s3.PutObjectInput{
		Bucket: &bucket, Key: new(sitemap.File), Body: bytes.NewReader(body),
		ContentType: new(sitemap.ContentType), CacheControl: new("public, max-age=3600"),
	})
	if err != nil {
		return fmt.Errorf("could not write s3://%s/%s, so the old file stays: %w", bucket, sitemap.File, err)
	}
	return nil
}
