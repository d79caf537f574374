package breaker

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudwatch"
	"github.com/aws/aws-sdk-go-v2/service/cloudwatch/types"
)

// usage is the sums of the CDN's and the gateway's metrics.
type usage struct {
	cdnRequests, cdnBytesOut, cdnBytesIn         float64
	gatewayRequests, gatewayBytes, functionMilli float64
}

// List prices in US dollars, each from the region where it is highest, since callers choose the edge that serves
// them. No free allowance is counted: it belongs to the account, which may have spent it elsewhere.
const (
	gb      = 1 << 30
	million = 1e6

	perCDNRequest     = 2.20 / million
	perByteOut        = 0.12 / gb
	perByteIn         = 0.16 / gb
	perGatewayRequest = 1.60 / million
	perInvocation     = 0.30 / million
	perBucketRead     = 0.60 / million
	perLogByte        = 1.00 / gb
	perGBSecond       = 0.000023

	functionGB     = 0.25 // template.yaml's MemorySize
	logBytes       = 1024 // a request's lines in the gateway's log and the function's
	gatewayMeterAt = 512 << 10
)

func (u usage) price() float64 {
	return u.cdnRequests*perCDNRequest + u.cdnBytesOut*perByteOut + u.cdnBytesIn*perByteIn +
		// A request may have been tried at the bucket first.
		u.gatewayRequests*(perGatewayRequest+perInvocation+perBucketRead+logBytes*perLogByte) +
		// The gateway bills a large body as several requests. The CDN's count of bytes leaves out the answer to a
		// POST, and all that goes to a caller of the gateway's own address.
		u.gatewayBytes*(perGatewayRequest/gatewayMeterAt+perByteOut) +
		u.functionMilli/1000*functionGB*perGBSecond
}

// usage reads the month so far. A metric that has no data, or cannot be read, counts as none.
func (b *Breaker) usage(ctx context.Context, now time.Time) (u usage, err error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	cdn := source{"AWS/CloudFront", "us-east-1", []types.Dimension{
		{Name: new("DistributionId"), Value: &b.Distribution}, {Name: new("Region"), Value: new("Global")},
	}}
	gateway := source{"AWS/ApiGateway", b.metrics.Options().Region, []types.Dimension{{Name: new("ApiId"), Value: &b.Gateway}}}
	metrics := []struct {
		source
		name string
		sum  *float64
	}{
		{cdn, "Requests", &u.cdnRequests}, {cdn, "BytesDownloaded", &u.cdnBytesOut}, {cdn, "BytesUploaded", &u.cdnBytesIn},
		{gateway, "Count", &u.gatewayRequests}, {gateway, "DataProcessed", &u.gatewayBytes}, {gateway, "IntegrationLatency", &u.functionMilli},
	}
	faults := make([]error, len(metrics))
	var reads sync.WaitGroup
	for i, m := range metrics {
		reads.Go(func() { *m.sum, faults[i] = b.sum(ctx, m.source, m.name, now) })
	}
	reads.Wait()
	return u, errors.Join(faults...)
}

// A source is where a service keeps its metrics of one resource.
type source struct {
	namespace, region string
	dimensions        []types.Dimension
}

// sum uses GetMetricStatistics, which has a free allowance that GetMetricData lacks. A month has at most 744 hours,
// and one answer holds 1,440 points.
func (b *Breaker) sum(ctx context.Context, from source, name string, now time.Time) (sum float64, err error) {
	year, month, _ := now.UTC().Date()
	start := time.Date(year, month, 1, 0, 0, 0, 0, time.UTC)
	answer, err := b.metrics.GetMetricStatistics(ctx, &cloudwatch.GetMetricStatisticsInput{
		Namespace: &from.namespace, MetricName: &name, Dimensions: from.dimensions, Statistics: []types.Statistic{types.StatisticSum},
		StartTime: &start, EndTime: new(now.Truncate(time.Hour).Add(time.Hour)), Period: new(int32(time.Hour / time.Second)),
	}, func(o *cloudwatch.Options) { o.Region = from.region })
	if err != nil {
		return 0, fmt.Errorf("%s %s: %w", from.namespace, name, err)
	}
	for _, point := range answer.Datapoints {
		sum += aws.ToFloat64(point.Sum)
	}
	return sum, nil
}
