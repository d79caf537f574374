package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fairdeal/internal/notation"
	"fairdeal/internal/resource"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// dealFlags are the ways to choose deals, besides codes as arguments or on standard input.
type dealFlags struct {
	variantFlags
	decimal    *seed.Seed
	microsoft  *[2]solitaire.MicrosoftDeal
	layoutFile string
	house      notation.Settings // for the commands that add houseFlags
}

func (f *dealFlags) add(cmd *cobra.Command) {
	f.variantFlags.add(cmd)
	seedDecimalFlag(cmd, &f.decimal)
	flagVar(cmd, &f.microsoft, "ms-deal", "N[-TO]", "", optional(parseMicrosoftRange), notation.MicrosoftTitle+" deals, by number")
	pathFlag(cmd, &f.layoutFile, "layout", "file", "", "a deal or a position as JSON, or a board as text; - is standard input")
	cmd.MarkFlagsMutuallyExclusive("seed-decimal", "ms-deal", "layout")
}

func seedDecimalFlag(cmd *cobra.Command, into **seed.Seed) {
	flagVar(cmd, into, "seed-decimal", "N", "", optional(seed.ParseDecimal), "a seed as a number, in place of its code")
}

func parseMicrosoftRange(text string) (bounds [2]solitaire.MicrosoftDeal, err error) {
	from, to, isRange := strings.Cut(text, "-")
	if _, err := notation.MicrosoftDeal(text); err == nil || !isRange {
		from, to = text, text
	}
	if bounds[0], err = notation.MicrosoftDeal(from); err != nil {
		return bounds, err
	}
	if bounds[1], err = notation.MicrosoftDeal(to); err == nil && bounds[1] < bounds[0] {
		err = errors.New("the range runs backwards: give the lower number first")
	}
	return bounds, err
}

// readsInput reports whether the deals come from standard input.
func (f *dealFlags) readsInput(args []string) bool {
	return f.layoutFile == "-" || len(args) == 0 && !f.chosenByFlag()
}

func (f *dealFlags) chosenByFlag() bool {
	return f.decimal != nil || f.microsoft != nil || f.layoutFile != ""
}

// choose returns the deals. All but a list on standard input are checked before it returns.
func (f *dealFlags) choose(ctx context.Context, w *World, args []string) (iter.Seq[chosenDeal], error) {
	v, err := f.find()
	switch {
	case err != nil:
		return nil, err
	case len(args) > 0 && f.chosenByFlag():
		return nil, usagef("deals are chosen both by codes and by a flag: use one way")
	case f.layoutFile != "":
		p, err := readFile(ctx, w, f.layoutFile, func(text string) (*solitaire.Position, error) {
			return notation.Position(text, v, f.lookUp, f.house)
		})
		if err != nil {
			return nil, err
		}
		return slices.Values([]chosenDeal{{Ref: resource.Ref{Variant: p.Rules().Variant()}, rules: p.Rules(), fromFile: p}}), nil
	case f.microsoft != nil && v != nil && !v.DealsAs(solitaire.MicrosoftVariant().Rules()):
		return nil, usagef("Microsoft's numbers are for %s and the games that are dealt as it is, not %s: leave the game out",
			solitaire.MicrosoftVariant().Title(), v.Title())
	case f.microsoft != nil:
		v = cmp.Or(v, solitaire.MicrosoftVariant())
	case v == nil:
		return nil, errNoGame
	}
	rules, err := f.house.Rules(v)
	if err != nil {
		return nil, usage(err)
	}
	return f.dealt(w, args, chosenDeal{Ref: resource.Ref{Variant: v}, rules: rules})
}

// dealt yields a copy of c for each number or code.
func (f *dealFlags) dealt(w *World, args []string, c chosenDeal) (iter.Seq[chosenDeal], error) {
	switch {
	case f.microsoft != nil:
		return microsoftDeals(c, *f.microsoft), nil
	case f.readsInput(args) && isTerminal(w.In):
		return nil, errNoDeal
	case f.readsInput(args):
		return listedDeals(c, w.In), nil
	}
	codes, err := parseCodes(args, f.decimal, c.Variant.DealsAs(solitaire.MicrosoftVariant().Rules()))
	chosen := slices.Repeat([]chosenDeal{c}, len(codes))
	for i, code := range codes {
		chosen[i].Seed = code
	}
	return slices.Values(chosen), err
}

var errNoDeal = usagef("no deal is named: give its code, --seed-decimal, --ms-deal or --layout, or pipe in codes")

func parseCodes(args []string, decimal *seed.Seed, isNumbered bool) (codes []seed.Seed, err error) {
	for _, arg := range args {
		code, err := notation.Code(arg)
		if number, notNumber := notation.MicrosoftDeal(arg); err != nil && notNumber == nil && isNumbered {
			err = fmt.Errorf("%w; for Microsoft's deal of that number use --ms-deal %d, and for a seed as a number --seed-decimal", err, number)
		} else if _, notNumber := seed.ParseDecimal(arg); err != nil && notNumber == nil {
			err = fmt.Errorf("%w; for a number, use --seed-decimal", err)
		}
		if err != nil {
			return nil, usagef("%.30q: %w", arg, err)
		}
		codes = append(codes, code)
	}
	if decimal != nil {
		codes = append(codes, *decimal)
	}
	return codes, nil
}

// oneSeed returns the seed that is named by a code or by --seed-decimal, or nil if none is.
func oneSeed(args []string, decimal *seed.Seed) (*seed.Seed, error) {
	codes, err := parseCodes(args, decimal, false)
	if len(codes) > 1 {
		return nil, usagef("more than one seed is named: give one")
	} else if len(codes) == 0 {
		return nil, err
	}
	return &codes[0], nil
}

func microsoftDeals(c chosenDeal, bounds [2]solitaire.MicrosoftDeal) iter.Seq[chosenDeal] {
	return func(yield func(chosenDeal) bool) {
		for c.Microsoft = bounds[0]; c.Microsoft <= bounds[1] && yield(c); {
			c.Microsoft++
		}
	}
}

func listedDeals(c chosenDeal, in io.Reader) iter.Seq[chosenDeal] {
	return func(yield func(chosenDeal) bool) {
		none := true
		for c.Seed, c.err = range notation.Codes(in) {
			if _, isInput := errors.AsType[*notation.LineError](c.err); isInput {
				c.err = usagef("standard input: %w", c.err)
			}
			if none = false; !yield(c) {
				return
			}
		}
		if none {
			yield(chosenDeal{err: errNoDeal})
		}
	}
}

// only returns the one deal of a command that takes no more.
func only(chosen iter.Seq[chosenDeal], why string) (first chosenDeal, err error) {
	for c := range chosen {
		if c.err != nil {
			return c, c.err
		} else if first.Variant != nil {
			return c, usagef("%s: name one deal", why)
		}
		first = c
	}
	return first, nil
}
