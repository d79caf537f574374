package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/solitaire"
	"fairdeal/seeds/proofs"
)

// A parsedFlag is a flag whose text a function reads, so that a bad one gets that function's error.
type parsedFlag[T any] struct {
	into       *T
	parse      func(string) (T, error)
	kind, text string
}

func (f *parsedFlag[T]) String() string { return f.text }
func (f *parsedFlag[T]) Type() string   { return f.kind }

func (f *parsedFlag[T]) Set(text string) (err error) {
	f.text = text
	*f.into, err = f.parse(text)
	return err
}

// flagVar adds a parsed flag. Unless initial is empty, the flag starts with that value.
func flagVar[T any](cmd *cobra.Command, into *T, name, kind, initial string, parse func(string) (T, error), help string) {
	flag := &parsedFlag[T]{into: into, parse: parse, kind: kind}
	if initial != "" {
		cobra.CheckErr(flag.Set(initial))
	}
	cmd.Flags().Var(flag, name, help)
}

// optional makes a parser's result nil until the flag is given.
func optional[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	}
}

func between(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		number, err := strconv.Atoi(strings.ReplaceAll(text, "_", ""))
		if err != nil || number < least || number > most {
			return 0, fmt.Errorf("give a whole number from %d to %d", least, most)
		}
		return number, nil
	}
}

// choiceFlag adds a flag that takes one of some words, the first by default.
func choiceFlag(cmd *cobra.Command, into *string, name, help string, choices ...string) {
	flagVar(cmd, into, name, strings.Join(choices, "|"), choices[0], func(text string) (string, error) {
		if text = strings.ToLower(text); !slices.Contains(choices, text) {
			return "", errors.New("use one of " + strings.Join(choices, ", "))
		}
		return text, nil
	}, help)
	complete(cmd, name, choices)
}

func complete(cmd *cobra.Command, flag string, choices []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

func parseDuration(text string) (time.Duration, error) {
	duration, err := time.ParseDuration(text)
	if err != nil {
		duration, err = time.ParseDuration(text + "ms")
	}
	if err != nil || duration <= 0 {
		return 0, errors.New("give a time above zero, as in 10s, 500ms or a number of milliseconds")
	}
	return duration, nil
}

func timeoutFlag(cmd *cobra.Command, into *time.Duration) {
	flagVar(cmd, into, "timeout", "duration", "10s", parseDuration, "the time limit for each deal")
}

const (
	maxJobs   = 1024
	maxBudget = 2_000_000_000
)

func jobsFlag(cmd *cobra.Command, into *int) {
	flagVar(cmd, into, "jobs", "N", strconv.Itoa(runtime.GOMAXPROCS(0)), between(1, maxJobs), "deals to solve at once; each may take 1 GiB")
}

func stateBudgetFlag(cmd *cobra.Command, into *int) {
	flagVar(cmd, into, "state-budget", "N", "", between(1, maxBudget), "the most positions for each deal (default: the variant's own)")
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print JSON, a line a result")
}

func dateFlag(cmd *cobra.Command, into **date.Date, name, help string) {
	flagVar(cmd, into, name, "YYYY-MM-DD", "", optional(date.Parse), help)
}

// variantFlags are --game and --variant.
type variantFlags struct{ game, variant string }

func (f *variantFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.game, "game", "", "one of "+strings.Join(solitaire.Games(), ", "))
	cmd.Flags().StringVar(&f.variant, "variant", "", "turn-1, turn-3 or double for klondike; 1-suit, 2-suit or 4-suit for spider")
	complete(cmd, "game", solitaire.Games())
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("variant", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return f.names(), cobra.ShellCompDirectiveNoFileComp
	}))
}

// names lists the variants of the game.
func (f *variantFlags) names() (names []string) {
	for _, v := range solitaire.Variants {
		if strings.EqualFold(v.Game, f.game) {
			names = append(names, v.Name)
		}
	}
	return names
}

// find returns the variant, or nil if neither flag is given.
func (f *variantFlags) find() (*solitaire.Variant, error) {
	switch {
	case *f == variantFlags{}:
		return nil, nil
	case f.game == "":
		return nil, errNoGame
	case f.variant == "" && len(f.names()) > 1:
		return nil, usagef("%s has several variants: add --variant with one of %s", f.game, strings.Join(f.names(), ", "))
	}
	v, err := solitaire.Find(f.game, cmp.Or(f.variant, solitaire.DefaultVariant))
	return v, usage(err)
}

var errNoGame = usagef("no game is named: add --game with one of %s", strings.Join(solitaire.Games(), ", "))

func (f *variantFlags) require() (*solitaire.Variant, error) {
	v, err := f.find()
	if v == nil && err == nil {
		return nil, errNoGame
	}
	return v, err
}

// seedsFlag is --seeds.
type seedsFlag struct{ dir string }

func (f *seedsFlag) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.dir, "seeds", "", "a `directory` of your own corpus versions, laid over the built-in ones")
	cobra.CheckErr(cmd.MarkFlagDirname("seeds"))
}

func (f *seedsFlag) open() (*library.Catalog, error) {
	if f.dir == "" {
		return library.Open(proofs.Source())
	}
	catalog, err := library.Open(proofs.Source(), library.Dir(f.dir))
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w: name a directory that `fairdeal library add` or `fairdeal precompute` wrote", err)
	}
	return catalog, err
}
