// Command breaker is the Lambda function that holds the month's bill to its cap.
package main

import (
	"context"
	"log/slog"
	"os"
	"time"

	"github.com/aws/aws-lambda-go/lambda"

	"fairdeal/internal/lambdafn/awsenv"
	"fairdeal/internal/lambdafn/breaker"
)

func main() {
	settings, err := breaker.ReadSettings(os.Getenv)
	if err != nil {
		slog.Error("cannot start", "error", err)
		os.Exit(1)
	}
	b := breaker.New(awsenv.Config(), settings)
	lambda.Start(func(ctx context.Context) error { return b.Run(ctx, time.Now()) })
}
