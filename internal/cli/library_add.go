package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"fairdeal/internal/date"
	"fairdeal/internal/english"
	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
	"fairdeal/solitaire"
)

// farCutover is the days ahead past which a cutover is more likely a slip than a plan.
const farCutover = 366

func addCommand(w *World) *cobra.Command {
	var flags libraryFlags
	var cutover *date.Date
	var schedule string
	var sealed bool
	cmd := &cobra.Command{
		Use: "add LIBRARY --seeds DIR", Short: "Schedule a library as its variant's next corpus version", Args: cobra.ExactArgs(1),
		Long: "Verify a library that precompute wrote, and copy it into DIR as the next corpus version. LIBRARY is its\n" +
			".bin file or its directory. No date before the cutover changes.",
		Example: "  fairdeal library add new --seeds mine\n  fairdeal library add secret --seeds mine --sealed",
	}
	flags.add(cmd)
	cobra.CheckErr(cmd.MarkFlagRequired("seeds"))
	dateFlag(cmd, &cutover, "cutover", "the first date that uses it (default: when the last version ends, or else 30 days ahead; for a new game, today)")
	choiceFlag(cmd, &schedule, "schedule", "sequential repeats no deal until all are used", string(library.Sequential), string(library.Hashed))
	cmd.Flags().BoolVar(&sealed, "sealed", false, "keep each deal secret until its day, and publish a root that fixes them all")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		v, err := flags.variant.find()
		if err != nil {
			return err
		}
		lib, err := findLibrary(args[0], v)
		if err != nil {
			return err
		}
		existing := flags.seeds
		if _, err := os.Stat(filepath.Join(existing.dir, library.ManifestFile)); errors.Is(err, fs.ErrNotExist) {
			existing.dir = "" // this will be its first version
		}
		catalog, err := existing.open()
		if err != nil {
			return err
		}
		today := date.Of(w.Now())
		addition := precompute.Addition{
			Library: lib, Catalog: catalog, Dir: flags.seeds.dir, Cutover: *cmp.Or(cutover, new(date.Date)),
			Schedule: library.Schedule(schedule), Sealed: sealed, Open: !sealed && cmd.Flags().Changed("sealed"),
		}
		if cutover != nil && *cutover < date.FirstDaily {
			return usage(library.CheckDate(*cutover, today))
		}
		record, err := await(cmd.Context(), func() (library.Record, error) { return addition.Add(today) })
		if err != nil {
			return err
		} else if cutover != nil && record.Corpus > 1 {
			warnOfCutover(w, catalog.Versions(lib.Variant)[record.Corpus-2].Record, record, flags.seeds.dir)
		}
		if *asJSON {
			return w.printJSON(withoutSecret(record))
		}
		fmt.Fprintf(w.Out, "%s is corpus %d of %s, from %s\n",
			filepath.Join(flags.seeds.dir, record.File), record.Corpus, lib.Variant, record.Cutover)
		if sealed {
			fmt.Fprintf(w.Out, "It is sealed until the end of %s, with root %s\nKeep %s and %s private: they hold its secret.\n",
				record.End()-1, record.Seal.Root, flags.seeds.dir, lib.Source.Name)
		}
		return nil
	}
	return cmd
}

// warnOfCutover says what follows from a date that the operator chose.
func warnOfCutover(w *World, previous, added library.Record, dir string) {
	today := date.Of(w.Now())
	var warning string
	switch end := max(previous.End(), today+1); {
	case previous.Sealed() && added.Cutover < end:
		warning = fmt.Sprintf("that cuts %s off sealed corpus %d, whose unused deals are then published",
			english.Counted(int(end-added.Cutover), "day"), previous.Corpus)
	case previous.Sealed() && added.Cutover > end:
		warning = fmt.Sprintf("corpus %d will repeat published deals for %s, from %s", previous.Corpus, english.Counted(int(added.Cutover-end), "day"), end)
	case !previous.Sealed() && added.Cutover > today+farCutover:
		warning = fmt.Sprintf("%s is more than a year ahead, and no later version can cut over before it", added.Cutover)
	default:
		return
	}
	fmt.Fprintf(w.Err, "Warning: %s. To take it back:\n  fairdeal library remove %s --seeds %s\n", warning, added.File, dir)
}

// findLibrary opens the library at a path, which is its seed file or its directory.
func findLibrary(path string, v *solitaire.Variant) (*library.Library, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	dir, file := path, ""
	if !info.IsDir() {
		dir, file = filepath.Dir(path), filepath.Base(path)
	}
	catalog, err := library.Open(library.Dir(dir))
	if err != nil {
		return nil, fmt.Errorf("%w; a library needs the manifest and the proofs that precompute wrote beside it", err)
	}
	libs := slices.DeleteFunc(catalog.All(), func(lib *library.Library) bool {
		return file != "" && lib.File != file || v != nil && lib.Variant != v
	})
	if len(libs) != 1 {
		return nil, usagef("%s names %d libraries: give one .bin file that %s lists", path, len(libs), filepath.Join(dir, library.ManifestFile))
	}
	return libs[0], nil
}
