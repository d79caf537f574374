package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/sfn"
	"github.com/aws/aws-sdk-go-v2/service/sfn/types"

	"fairdeal/infra/precompute/bucket"
	"fairdeal/infra/samconfig"
)

const (
	// Pauses double, so a short run is seen to end at once, and a long one costs few requests.
	firstPause     = 250 * time.Millisecond
	maxPauseFactor = 40
	// maxFailures in a row take from one and a half minutes to two and a half.
	maxFailures = 15
)

// A stack is a deployed template.yaml.
type stack struct {
	s3              *s3.Client
	sfn             *sfn.Client
	bucket, machine string
	firstPause      time.Duration
}

// findStack looks in the account to which `make deploy-precompute` deploys.
func findStack(ctx context.Context, name string) (stack, error) {
	account, err := samconfig.Read(os.DirFS("."))
	if err != nil {
		return stack{}, err
	}
	settings, err := account.Config(ctx)
	if err != nil {
		return stack{}, err
	}
	found, err := cloudformation.NewFromConfig(settings).DescribeStacks(ctx, &cloudformation.DescribeStacksInput{StackName: &name})
	if err != nil {
		return stack{}, fmt.Errorf("cannot find the stack %q: check your credentials and region, and run `make deploy-precompute`: %w", name, err)
	}
	outputs := map[string]string{}
	for _, described := range found.Stacks {
		for _, output := range described.Outputs {
			outputs[aws.ToString(output.OutputKey)] = aws.ToString(output.OutputValue)
		}
	}
	s := stack{s3.NewFromConfig(settings), sfn.NewFromConfig(settings), outputs["Bucket"], outputs["StateMachine"], firstPause}
	if s.bucket == "" || s.machine == "" {
		return stack{}, fmt.Errorf("the stack %q has no state machine: give --stack the one that `make deploy-precompute` made", name)
	}
	return s, nil
}

func (s stack) run(id string) bucket.Run { return bucket.Run{Client: s.s3, Bucket: s.bucket, ID: id} }

// execute returns the ARN of the run's execution that is under way, and starts one if there is none. They are named
// ID-1, ID-2 and so on, and a name starts only once, so two commands never start two.
func (s stack) execute(ctx context.Context, id string) (string, error) {
	for number := 1; ; number++ {
		name := fmt.Sprintf("%s-%d", id, number)
		arn := strings.Replace(s.machine, ":stateMachine:", ":execution:", 1) + ":" + name
		execution, err := s.sfn.DescribeExecution(ctx, &sfn.DescribeExecutionInput{ExecutionArn: &arn})
		if _, unused := errors.AsType[*types.ExecutionDoesNotExist](err); unused {
			_, err = s.sfn.StartExecution(ctx, &sfn.StartExecutionInput{StateMachineArn: &s.machine, Name: &name, Input: new(`{"run":"` + id + `"}`)})
			if _, started := errors.AsType[*types.ExecutionAlreadyExists](err); started { // too lately to be described
				fmt.Fprintln(os.Stderr, "Picked up", arn)
				return arn, nil
			} else if err == nil {
				fmt.Fprintln(os.Stderr, "Started", arn)
			}
			return arn, err
		} else if err != nil {
			return "", err
		} else if execution.Status == types.ExecutionStatusRunning {
			fmt.Fprintln(os.Stderr, "Picked up", arn)
			return arn, nil
		}
	}
}

// follow shows an execution's progress until it ends. It outlasts calls that fail: a dropped connection, or Step
// Functions not yet finding an execution that has just started.
func (s stack) follow(ctx context.Context, arn string, order bucket.Order) error {
	var shown bucket.Counts
	for pause, failures := s.firstPause, 0; ; pause = min(2*pause, maxPauseFactor*s.firstPause) {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
		execution, err := s.sfn.DescribeExecution(ctx, &sfn.DescribeExecutionInput{ExecutionArn: &arn})
		total := shown
		if err == nil {
			_, total, err = s.run(order.ID).Progress(ctx, order.Shards)
		}
		if failures++; ctx.Err() != nil {
			err = errors.New("interrupted")
		} else if err != nil && failures < maxFailures {
			continue
		}
		if failures = 0; err != nil {
			return fmt.Errorf("%w; the run goes on. Run the same command again to pick it up, or end it with\n"+
				"  aws stepfunctions stop-execution --execution-arn %s", err, arn)
		}
		if total != shown && order.Plan != nil {
			fmt.Fprintf(os.Stderr, "%d seeds, %d deals tried\n", total.Kept, total.Tried)
		} else if total != shown {
			fmt.Fprintf(os.Stderr, "%d of %d seeds, %d deals tried\n", total.Kept, order.Count, total.Tried)
		}
		shown = total
		if execution.Status == types.ExecutionStatusSucceeded {
			return nil
		} else if execution.Status != types.ExecutionStatusRunning {
			return fmt.Errorf("the run ended as %s: %s\nIts journals are kept, so the same command goes on from them", execution.Status, causeOf(execution))
		}
	}
}

// causeOf gives the worker's own words, if the error was the worker's.
func causeOf(execution *sfn.DescribeExecutionOutput) string {
	var failure struct{ ErrorMessage string }
	if json.Unmarshal([]byte(aws.ToString(execution.Cause)), &failure) == nil && failure.ErrorMessage != "" {
		return failure.ErrorMessage
	}
	return strings.TrimSpace(aws.ToString(execution.Error) + " " + aws.ToString(execution.Cause))
}
