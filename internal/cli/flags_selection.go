package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"fairdeal/internal/library"
	"fairdeal/internal/notation"
)

// selectionFlags name a variant, and choose among its proven deals.
type selectionFlags struct {
	variantFlags
	level library.Level
	house notation.Settings
}

func (f *selectionFlags) add(cmd *cobra.Command) {
	f.variantFlags.add(cmd)
	flagVar(cmd, &f.level, "difficulty", "LEVEL", "", library.ParseLevel, "one of "+strings.Join(library.LevelNames(), ", "))
	complete(cmd, "difficulty", library.LevelNames())
	houseFlags(cmd, &f.house)
}

// allVariants reports whether the flags suit every variant. A house rule belongs to one game.
func (f *selectionFlags) allVariants() bool {
	return !f.given() && f.house == notation.Settings{}
}

func (f *selectionFlags) choice() (library.Choice, error) {
	rules, err := f.rules(f.house)
	if err == nil {
		err = usage(library.CheckVariant(rules.Variant()))
	}
	return library.Choice{Rules: rules, Difficulty: f.level}, err
}
