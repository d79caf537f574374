// Command deploy is `make deploy`, once the stack is built. It refuses a function that Lambda would not take and a
// change to what the live service has published, uploads the files that the CDN serves, runs `sam deploy`, and tells
// the functions the CDN's address. Its arguments are the stack's parameters, as Name=value.
package main

import (
	"context"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"fairdeal/infra/samconfig"
	"fairdeal/internal/date"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "deploy:", err)
		os.Exit(1)
	}
}

func run() error {
	stack := flag.String("stack", "fairdeal", "the stack's name")
	seeds := flag.String("seeds", os.Getenv("SEEDS"), "a `directory` of your own corpus versions, laid over the built-in ones")
	overlay := flag.String("overlay", "", "only write this `file`, with which go build carries that directory and the lengths of the proofs")
	check := flag.String("check", "", "only hold this build against the service at this `URL`")
	unguarded := flag.Bool("unguarded", false, "skip the guard, to fix a stack that does not answer")
	flag.Parse()
	libraries, err := openLibraries(*seeds)
	switch {
	case err != nil:
		return err
	case *overlay != "":
		return libraries.writeOverlay(".", *overlay)
	case *check != "":
		return guard(overHTTP(strings.TrimRight(*check, "/")), libraries)
	}
	for _, lib := range libraries.catalog.Replacements() {
		fmt.Fprintf(os.Stderr, "Warning: %s replaces the built-in corpus %d of %s. To follow it instead, use `fairdeal library add`.\n",
			filepath.Join(*seeds, lib.File), lib.Corpus, lib.Variant)
	}
	libraries.catalog.WarnOfSeals(slog.Default(), date.Of(time.Now()))
	return deploy(context.Background(), *stack, *unguarded, libraries)
}

func deploy(ctx context.Context, stack string, unguarded bool, build libraries) error {
	checkout := os.DirFS(".")
	account, err := samconfig.Read(checkout)
	if err != nil {
		return err
	}
	config, err := account.Config(ctx)
	if err != nil {
		return err
	}
	patterns, err := readPatterns(checkout)
	if err != nil {
		return err
	}
	files, err := collectFiles(build.catalog, patterns)
	if err != nil {
		return err
	}
	return deployment{checkout, sam{(*exec.Cmd).Run, stack, account}, config, os.Stdout, flag.Args(), unguarded}.run(ctx, build, files)
}
