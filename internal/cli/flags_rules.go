package cli

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"fairdeal/solitaire"
)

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
	for _, v := range solitaire.Variants() {
		if strings.EqualFold(v.Game(), f.game) {
			names = append(names, v.Name())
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

// rules returns the variant's rules under some house rules.
func (f *variantFlags) rules(house solitaire.HouseRules) (solitaire.Rules, error) {
	v, err := f.require()
	if err != nil {
		return solitaire.Rules{}, err
	}
	rules, err := v.With(house)
	return rules, usage(err)
}

// houseFlags leave their ranges to the rules, which know the game.
func houseFlags(cmd *cobra.Command, into *solitaire.HouseRules) {
	flagVar(cmd, &into.MaxPasses, "max-passes", "N", "", optional(wholeNumber),
		"house rule: passes through the stock, 1 to 99 in Klondike and 1 to 3 in Pyramid")
	flagVar(cmd, &into.FreeCells, "free-cells", "N", "", optional(wholeNumber), "house rule: FreeCell's cells, 0 to 4")
	// It takes its value as any other flag does, since to name it without one would change nothing.
	flagVar(cmd, &into.FoundationReturns, "foundation-returns", "true|false", "", optional(parseBool),
		"house rule: whether a card may come back from a foundation, in Klondike and Yukon")
	complete(cmd, "foundation-returns", []string{"true", "false"})
}

func parseBool(text string) (bool, error) {
	value, err := strconv.ParseBool(text)
	if err != nil {
		return false, errors.New("write --foundation-returns=false or --foundation-returns=true")
	}
	return value, nil
}
