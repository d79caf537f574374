//go:build integration && linux

package lambda

import (
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/apigatewayv2"
	"github.com/aws/aws-sdk-go-v2/service/cloudfront"
	cdn "github.com/aws/aws-sdk-go-v2/service/cloudfront/types"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/sns"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/lambdafn/breaker"
)

// Moto cannot answer the SDK's CloudWatch protocol, so a cap of 0 is what trips the breaker here.
func TestTheRealBreakerStopsMotosCDNAndGateway(t *testing.T) {
	settings, _ := startMoto(t)
	ctx, store := t.Context(), breaker.Store{Client: s3.NewFromConfig(settings), Bucket: "site"}
	cdns, gateways := cloudfront.NewFromConfig(settings), apigatewayv2.NewFromConfig(settings)
	_, err := store.Client.CreateBucket(ctx, &s3.CreateBucketInput{Bucket: &store.Bucket})
	require.NoError(t, err)
	topic, err := sns.NewFromConfig(settings).CreateTopic(ctx, &sns.CreateTopicInput{Name: new("alarms")})
	require.NoError(t, err)
	gateway, err := gateways.CreateApi(ctx, &apigatewayv2.CreateApiInput{Name: new("api"), ProtocolType: "HTTP"})
	require.NoError(t, err)
	created, err := cdns.CreateDistribution(ctx, &cloudfront.CreateDistributionInput{DistributionConfig: &cdn.DistributionConfig{
		CallerReference: new("test"), Comment: new("fairdeal"), Enabled: new(true),
		Origins: &cdn.Origins{Quantity: new(int32(1)), Items: []cdn.Origin{
			{Id: new("bucket"), DomainName: new("site.s3.us-east-1.amazonaws.com"), S3OriginConfig: &cdn.S3OriginConfig{OriginAccessIdentity: new("")}},
		}},
		DefaultCacheBehavior: &cdn.DefaultCacheBehavior{TargetOriginId: new("bucket"), ViewerProtocolPolicy: "redirect-to-https"},
	}})
	require.NoError(t, err)

	err = emulate(t, "breaker", "AWS_ENDPOINT_URL="+*settings.BaseEndpoint, "MONTHLY_CAP_USD=0", "DEPLOYED_STOPPED=false", "STACK=games",
		"DISTRIBUTION="+*created.Distribution.Id, "GATEWAY="+*gateway.ApiId, "TOPIC="+*topic.TopicArn, "BUCKET=site",
	).invoke(sampleEvent(t, "schedule"), new(any))
	assert.ErrorContains(t, err, "GetMetricStatistics")

	distribution, err := cdns.GetDistributionConfig(ctx, &cloudfront.GetDistributionConfigInput{Id: created.Distribution.Id})
	require.NoError(t, err)
	assert.False(t, *distribution.DistributionConfig.Enabled)
	api, err := gateways.GetApi(ctx, &apigatewayv2.GetApiInput{ApiId: gateway.ApiId})
	require.NoError(t, err)
	assert.True(t, *api.DisableExecuteApiEndpoint)
	state, err := store.Load(ctx)
	require.NoError(t, err)
	assert.True(t, state.Stopped)
	assert.False(t, state.OwesNotice)
}
