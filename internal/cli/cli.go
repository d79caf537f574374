// Package cli is the fairdeal command. docs/cli.md is its manual.
package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"fairdeal/internal/precompute"
	"fairdeal/internal/version"
)

// A World is all that a command knows beyond its arguments and the file system.
type World struct {
	In       io.Reader
	Out, Err io.Writer
	Now      func() time.Time
}

// The exit statuses.
const (
	exitSuccess = 0
	exitFailure = 1 // of a check, or of I/O
	exitUsage   = 2
)

// Run runs a command line, and returns its exit status.
func Run(ctx context.Context, args []string, world World) int {
	out := newOutput(world.Out)
	world.In, world.Out, world.Err = input{ctx, world.In, out}, out, messages{world.Err, out}
	root, ran := newRoot(&world), false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := cmp.Or(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		ran = err == nil
		return err
	}
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	lost := out.flush()
	if err = cmp.Or(err, lost); err == nil {
		return exitSuccess
	} else if errors.Is(err, context.Canceled) {
		err = errInterrupted
	}
	fmt.Fprintln(world.Err, "fairdeal:", printable(err.Error()))
	_, isUsage := errors.AsType[usageError](err)
	_, isRefusal := errors.AsType[precompute.RefusalError](err)
	switch {
	case !ran && lost == nil:
		fmt.Fprintf(world.Err, "Run '%s --help' for its flags and an example.\n", cmd.CommandPath())
		return exitUsage
	case isUsage || isRefusal:
		return exitUsage
	}
	return exitFailure
}

func newRoot(w *World) *cobra.Command {
	root := &cobra.Command{
		Use:     "fairdeal",
		Short:   "Solitaire and puzzle deals that are proven winnable and checkably fair",
		Example: "  fairdeal daily " + exampleGame() + "\n  fairdeal solve --ms-deal 617\n  fairdeal serve",
		Version: version.String(), SilenceErrors: true, SilenceUsage: true,
	}
	root.SetIn(w.In)
	root.SetOut(w.Out)
	root.SetErr(w.Err)
	root.AddCommand(serveCommand(w), dailyCommand(w), dealCommand(w), solveCommand(w), adviseCommand(w), replayCommand(w), reviewCommand(w),
		rateCommand(w), winnableCommand(w), surveyCommand(w), precomputeCommand(w), libraryCommand(w), diceCommand(w), puzzleCommand(w))
	return root
}

var errInterrupted = errors.New("interrupted")

// A usageError is the user's fault, and not the world's.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// usage blames an error on the user's input. It returns nil for nil.
func usage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

// printable keeps text from a file or an argument from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// printJSON writes a value on one line.
func (w *World) printJSON(value any) error {
	encoder := json.NewEncoder(w.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
