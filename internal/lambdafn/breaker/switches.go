package breaker

import (
	"context"
	"errors"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/apigatewayv2"
	"github.com/aws/aws-sdk-go-v2/service/cloudfront"
)

// setRunning starts or stops both the gateway and the CDN, and reports whether either had to change. Stopping the CDN
// alone would leave the gateway's own address open.
func (b *Breaker) setRunning(ctx context.Context, running bool) (changed bool, err error) {
	gatewayChanged, gatewayErr := b.setGateway(ctx, running)
	cdnChanged, cdnErr := b.setCDN(ctx, running)
	return gatewayChanged || cdnChanged, errors.Join(gatewayErr, cdnErr)
}

func (b *Breaker) setGateway(ctx context.Context, running bool) (changed bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	api, err := b.gateway.GetApi(ctx, &apigatewayv2.GetApiInput{ApiId: &b.Gateway})
	if err != nil || aws.ToBool(api.DisableExecuteApiEndpoint) == !running {
		return false, err
	}
	_, err = b.gateway.UpdateApi(ctx, &apigatewayv2.UpdateApiInput{ApiId: &b.Gateway, DisableExecuteApiEndpoint: new(!running)})
	return err == nil, err
}

// setCDN sends the whole configuration back, as CloudFront requires. Its ETag keeps a deploy's change from being lost.
func (b *Breaker) setCDN(ctx context.Context, running bool) (changed bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	live, err := b.cdn.GetDistributionConfig(ctx, &cloudfront.GetDistributionConfigInput{Id: &b.Distribution})
	if err != nil || aws.ToBool(live.DistributionConfig.Enabled) == running {
		return false, err
	}
	live.DistributionConfig.Enabled = &running
	_, err = b.cdn.UpdateDistribution(ctx, &cloudfront.UpdateDistributionInput{
		Id: &b.Distribution, IfMatch: live.ETag, DistributionConfig: live.DistributionConfig,
	})
	return err == nil, err
}
