package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/aws/aws-lambda-go/events"
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudfront"
	cdn "github.com/aws/aws-sdk-go-v2/service/cloudfront/types"
	"github.com/aws/aws-sdk-go-v2/service/lambda"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/sns"

	"fairdeal/internal/api"
	"fairdeal/internal/lambdafn/breaker"
)

// A cloud is the calls to AWS that SAM does not make, on the stack that has these outputs.
type cloud struct {
	config aws.Config
	stack  outputs
}

func (c cloud) breakerState(ctx context.Context) (breaker.State, error) {
	return breaker.Store{Client: s3.NewFromConfig(c.config), Bucket: c.stack["Bucket"]}.Load(ctx)
}

func (c cloud) upload(ctx context.Context, all files) error {
	client, prefix := s3.NewFromConfig(c.config), all.prefix()
	for name, f := range all {
		object := s3.PutObjectInput{
			Bucket: new(c.stack["Bucket"]), Key: new(prefix + name), Body: bytes.NewReader(f.body),
			ContentType: &f.contentType, CacheControl: &f.cacheControl,
		}
		if f.disposition != "" {
			object.ContentDisposition = &f.disposition
		}
		if _, err := client.PutObject(ctx, &object); err != nil {
			return fmt.Errorf("cannot upload %s: %w", name, err)
		}
	}
	return nil
}

// deleteOtherFiles removes those of earlier builds.
func (c cloud) deleteOtherFiles(ctx context.Context, keep files) error {
	client, bucket, prefix := s3.NewFromConfig(c.config), c.stack["Bucket"], keep.prefix()+"/"
	for pages := s3.NewListObjectsV2Paginator(client, &s3.ListObjectsV2Input{Bucket: &bucket, Prefix: new(filesDir)}); pages.HasMorePages(); {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return err
		}
		for _, object := range page.Contents {
			if strings.HasPrefix(*object.Key, prefix) {
				continue
			} else if _, err := client.DeleteObject(ctx, &s3.DeleteObjectInput{Bucket: &bucket, Key: object.Key}); err != nil {
				return err
			}
		}
	}
	return nil
}

// emptyCache keeps the CDN from serving one build's pages with another's scripts.
func (c cloud) emptyCache(ctx context.Context) error {
	_, err := cloudfront.NewFromConfig(c.config).CreateInvalidation(ctx, &cloudfront.CreateInvalidationInput{
		DistributionId: new(c.stack["Distribution"]),
		InvalidationBatch: &cdn.InvalidationBatch{
			CallerReference: new(rand.Text()), Paths: &cdn.Paths{Quantity: new(int32(1)), Items: []string{"/*"}},
		},
	})
	return err
}

// subscribers counts those who get the alarms, and those who have yet to confirm their address.
func (c cloud) subscribers(ctx context.Context) (confirmed, pending int, err error) {
	input := sns.ListSubscriptionsByTopicInput{TopicArn: new(c.stack["AlarmTopic"])}
	for pages := sns.NewListSubscriptionsByTopicPaginator(sns.NewFromConfig(c.config), &input); pages.HasMorePages(); {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return 0, 0, err
		}
		for _, subscription := range page.Subscriptions {
			if arn := aws.ToString(subscription.SubscriptionArn); strings.HasPrefix(arn, "arn:") {
				confirmed++
			} else if arn == "PendingConfirmation" {
				pending++
			}
		}
	}
	return confirmed, pending, nil
}

// live returns the way to ask the running service. A function answers even while the CDN and the gateway are stopped.
func (c cloud) live(ctx context.Context) getter {
	name := c.stack["CatalogFunction"]
	if name == "" { // the stack is older than the breaker
		return overHTTP(c.stack["CdnUrl"])
	}
	client := lambda.NewFromConfig(c.config)
	return func(path string, into any) error {
		function, err := client.GetFunctionConfiguration(ctx, &lambda.GetFunctionConfigurationInput{FunctionName: &name})
		if err != nil {
			return err
		} else if function.Environment == nil {
			return fmt.Errorf("%s has no settings", name)
		}
		request := events.APIGatewayV2HTTPRequest{
			RawPath: path, Headers: map[string]string{api.OriginSecretHeader: function.Environment.Variables["ORIGIN_SECRET"]},
		}
		request.RequestContext.HTTP.Method = http.MethodGet
		payload, _ := json.Marshal(request) // it holds only strings
		result, err := client.Invoke(ctx, &lambda.InvokeInput{FunctionName: &name, Payload: payload})
		if err != nil {
			return err
		}
		var answer events.APIGatewayV2HTTPResponse
		if err := json.Unmarshal(result.Payload, &answer); err != nil || answer.StatusCode != http.StatusOK {
			return errors.Join(err, fmt.Errorf("%s answered %s with %.200s", name, path, result.Payload))
		}
		return json.Unmarshal([]byte(answer.Body), into)
	}
}
