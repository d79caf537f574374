// Package breaker puts a ceiling on the bill. Each minute it prices the month's use so far. At half the cap it warns
// the owner, and at the cap it stops the CDN and the gateway, until the month ends or the cap is raised.
package breaker

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/apigatewayv2"
	"github.com/aws/aws-sdk-go-v2/service/cloudfront"
	"github.com/aws/aws-sdk-go-v2/service/cloudwatch"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/sns"
)

// Settings are what template.yaml gives the function.
type Settings struct {
	CapUSD float64
	// DeployedStopped says that the last deploy left the service stopped, which is then the breaker's to undo.
	DeployedStopped bool

	Stack, Distribution, Gateway, Topic, Bucket string
}

// ReadSettings reads them from the environment.
func ReadSettings(getenv func(string) string) (s Settings, err error) {
	var faults []error
	need := func(name string) string {
		if getenv(name) == "" {
			faults = append(faults, fmt.Errorf("%s is not set", name))
		}
		return getenv(name)
	}
	s = Settings{
		DeployedStopped: need("DEPLOYED_STOPPED") == "true", Stack: need("STACK"),
		Distribution: need("DISTRIBUTION"), Gateway: need("GATEWAY"), Topic: need("TOPIC"), Bucket: need("BUCKET"),
	}
	s.CapUSD, err = strconv.ParseFloat(need("MONTHLY_CAP_USD"), 64)
	return s, errors.Join(append(faults, err)...)
}

// A Breaker watches one stack.
type Breaker struct {
	Settings
	metrics *cloudwatch.Client
	cdn     *cloudfront.Client
	gateway *apigatewayv2.Client
	topic   *sns.Client
	store   Store
}

// New returns a breaker for the stack in the configuration's region.
func New(config aws.Config, s Settings) *Breaker {
	return &Breaker{
		s, cloudwatch.NewFromConfig(config), cloudfront.NewFromConfig(config), apigatewayv2.NewFromConfig(config),
		sns.NewFromConfig(config), Store{s3.NewFromConfig(config), s.Bucket},
	}
}

// callTimeout keeps one service that hangs from using up the time that the others need.
const callTimeout = 8 * time.Second

// Run makes one check. What it knows is enough to stop the service, whatever else fails, but it starts it again only
// when it has read everything. Any failure is returned, which raises an alarm, and the next run tries again.
func (b *Breaker) Run(ctx context.Context, now time.Time) error {
	stored, loadErr := b.store.Load(ctx)
	state := stored.in(now)
	usage, readErr := b.usage(ctx, now)
	// A month's use cannot fall, so metrics that have gone missing lower nothing.
	state.SpentUSD = max(state.SpentUSD, usage.price())

	var err error
	switch {
	case state.SpentUSD >= b.CapUSD:
		err = b.stop(ctx, &state)
	case loadErr == nil && readErr == nil && (state.Stopped || b.DeployedStopped):
		err = b.restart(ctx, &state)
	}
	if loadErr == nil { // or the owner would be warned every minute, and what was stored would be lost
		err = errors.Join(err, b.warn(ctx, &state))
		if state != stored {
			err = errors.Join(err, b.store.save(ctx, state))
		}
	}
	return errors.Join(loadErr, readErr, err)
}

// stop runs every minute while the cap is passed, so it also undoes whatever has started the service meanwhile.
func (b *Breaker) stop(ctx context.Context, state *State) error {
	changed, err := b.setRunning(ctx, false)
	state.Stopped = true
	if state.OwesNotice = state.OwesNotice || changed; !state.OwesNotice {
		return err
	}
	sendErr := b.send(ctx, "is stopped at its monthly cap", *state, "The CDN and the gateway are being stopped until the month ends, in UTC. "+howToRaise)
	state.OwesNotice = sendErr != nil
	return errors.Join(err, sendErr)
}

func (b *Breaker) restart(ctx context.Context, state *State) error {
	changed, err := b.setRunning(ctx, true)
	if err != nil {
		return err
	}
	if state.Stopped, state.OwesNotice = false, false; !changed {
		return nil
	}
	return b.send(ctx, "is running again", *state, "The CDN takes some minutes to start.")
}

// warn tells the owner once for each month and cap.
func (b *Breaker) warn(ctx context.Context, state *State) error {
	if state.Stopped || state.SpentUSD < b.CapUSD/2 || state.WarnedOfCap == b.CapUSD {
		return nil
	}
	err := b.send(ctx, "has used half its monthly cap", *state, "At the cap the service stops. "+howToRaise)
	if err == nil {
		state.WarnedOfCap = b.CapUSD
	}
	return err
}

const howToRaise = `To raise the cap: make deploy PARAMETERS="MonthlyCapUsd=N"`

func (b *Breaker) send(ctx context.Context, news string, state State, advice string) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	_, err := b.topic.Publish(ctx, &sns.PublishInput{
		TopicArn: &b.Topic,
		Subject:  new(fmt.Sprintf("%.60s %s", b.Stack, news)), // SNS takes fewer than 100 characters
		Message: new(fmt.Sprintf("The use of the stack %s in %s comes to $%.2f at the highest list prices, and its cap is $%.2f. %s",
			b.Stack, state.Month, state.SpentUSD, b.CapUSD, advice)),
	})
	return err
}
