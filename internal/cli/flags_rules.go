package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/solitaire"
)

// variantFlags are --game, --variant and --rules.
type variantFlags struct {
	game, variant, file string

	cmd *cobra.Command
}

func (f *variantFlags) add(cmd *cobra.Command) {
	f.cmd = cmd
	cmd.Flags().StringVar(&f.game, "game", "", "one of "+strings.Join(solitaire.Games(), ", "))
	cmd.Flags().StringVar(&f.variant, "variant", "", "which one, of a game that has several")
	pathFlag(cmd, &f.file, "rules", "file", "", "your own game, in place of --game: a game file, or Solvitaire's rules")
	cmd.MarkFlagsMutuallyExclusive("game", "rules")
	complete(cmd, "game", solitaire.Games())
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("variant", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return variantNames(solitaire.Variants(), f.game), cobra.ShellCompDirectiveNoFileComp
	}))
}

func variantNames(all solitaire.Catalogue, game string) (names []string) {
	for _, v := range all {
		if strings.EqualFold(v.Game(), game) {
			names = append(names, v.Name())
		}
	}
	return names
}

// given reports whether any of the flags is.
func (f *variantFlags) given() bool { return f.game+f.variant+f.file != "" }

// find returns the variant, or nil if no flag is given.
func (f *variantFlags) find() (*solitaire.Variant, error) {
	switch {
	case !f.given():
		return nil, nil
	case f.file != "":
		return f.findInFile()
	case f.game == "":
		return nil, errNoGame
	}
	v, err := f.lookUp(f.game, f.variant)
	if f.variant == "" && errors.Is(err, solitaire.ErrUnknownVariant) {
		_, names, _ := strings.Cut(err.Error(), "use one of ")
		err = usagef("%s has several variants: add --variant with one of %s", f.game, names)
	}
	return v, err
}

// lookUp finds a built-in variant, or one in --seeds.
func (f *variantFlags) lookUp(game, variant string) (*solitaire.Variant, error) {
	var catalog *library.Catalog
	if seeds := f.cmd.Flags().Lookup("seeds"); seeds != nil && seeds.Changed {
		catalog, _ = (&seedsFlag{seeds.Value.String()}).open() // the command opens it too, and says what is wrong
	}
	v, err := catalog.Variant(game, variant)
	return v, usage(err)
}

func (f *variantFlags) findInFile() (*solitaire.Variant, error) {
	variants, err := readFile(f.cmd.Context(), &World{In: f.cmd.InOrStdin()}, f.file, func(text string) (solitaire.Catalogue, error) {
		return notation.Game(text, f.file)
	})
	if err == nil {
		variants = library.Intern(variants)
	}
	switch {
	case err != nil:
		return nil, err
	case f.variant == "" && len(variants) == 1:
		return variants[0], nil
	case f.variant == "" && !slices.Contains(variantNames(variants, variants[0].Game()), solitaire.DefaultVariant):
		return nil, usagef("%s has several variants: add --variant with one of %s", f.file, strings.Join(variantNames(variants, variants[0].Game()), ", "))
	}
	v, err := variants.Find(variants[0].Game(), f.variant)
	return v, usage(err)
}

var errNoGame = usagef("no game is named: add --game with one of %s, or --rules with a game file", strings.Join(solitaire.Games(), ", "))

func (f *variantFlags) require() (*solitaire.Variant, error) {
	v, err := f.find()
	if v == nil && err == nil {
		return nil, errNoGame
	}
	return v, err
}

// rules returns the variant's rules under some house rules.
func (f *variantFlags) rules(house notation.Settings) (solitaire.Rules, error) {
	v, err := f.require()
	if err != nil {
		return solitaire.Rules{}, err
	}
	rules, err := house.Rules(v)
	return rules, usage(err)
}

// houseFlags adds a flag for each house rule. A rule that is true or false takes its value as any other does, since
// neither is the default in every game.
func houseFlags(cmd *cobra.Command, into *notation.Settings) {
	for _, rule := range solitaire.AllHouseRules() {
		kind := map[string]string{"integer": "N", "boolean": "true|false", "string": "WORD"}[rule.Type]
		flagVar(cmd, new(string), strings.ReplaceAll(rule.Name, "_", "-"), kind, "", func(text string) (string, error) {
			return text, into.Set(rule.Name, text)
		}, "house rule: "+strings.ToLower(rule.Doc[:1])+strings.TrimSuffix(rule.Doc[1:], "."))
	}
	choiceFlag(cmd, &into.Scoring, "scoring", "vegas allows as many passes as a draw turns cards", "standard", notation.Vegas)
	into.Scoring = ""
}

// exampleGame names the first built-in variant, for the examples in --help.
func exampleGame() string {
	v := solitaire.Variants()[0]
	return fmt.Sprintf("--game %s --variant %s", v.Game(), v.Name())
}
