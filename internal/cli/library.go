package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
)

func libraryCommand(w *World) *cobra.Command {
	cmd := &cobra.Command{
		Use: "library", Short: "List, check, merge, rate and schedule libraries", Example: "  fairdeal library verify",
		Args: cobra.NoArgs, RunE: func(*cobra.Command, []string) error {
			return usagef("library needs a command: list, verify, merge, rate, add, remove or export")
		},
	}
	cmd.AddCommand(listCommand(w), verifyCommand(w), mergeCommand(w), rateLibraryCommand(w), addCommand(w), removeCommand(w), exportCommand(w))
	return cmd
}

// libraryFlags choose libraries: all, or one variant's.
type libraryFlags struct {
	variant variantFlags
	seeds   seedsFlag
}

func (f *libraryFlags) add(cmd *cobra.Command) {
	f.variant.add(cmd)
	f.seeds.add(cmd)
}

func (f *libraryFlags) open() ([]*library.Library, error) {
	v, err := f.variant.find()
	if err == nil && v != nil {
		err = usage(library.CheckVariant(v))
	}
	if err != nil {
		return nil, err
	}
	catalog, err := f.seeds.open()
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(catalog.All(), func(lib *library.Library) bool { return v != nil && lib.Variant != v }), nil
}

// withoutSecret returns a record for printing. Output ends up in logs, so only the manifest holds the label of a sealed
// version, or a random one that may yet be sealed.
func withoutSecret(record library.Record) library.Record {
	if record.Sealed() || record.Corpus == 1 && precompute.IsRandomLabel(record.Label) {
		record.Label = ""
	}
	return record
}
