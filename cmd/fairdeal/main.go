// Command fairdeal deals, solves and checks games, makes libraries, and serves the API.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"fairdeal/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(cli.Run(ctx, os.Args[1:], cli.World{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Now: time.Now}))
}
