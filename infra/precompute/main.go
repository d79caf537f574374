// Command precompute makes a library on the stack of template.yaml, as `fairdeal precompute` does on one machine. It
// starts a run, shows its progress and downloads the result. Run again, it picks up the same run. docs/own-dailies.md
// is its manual.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"fairdeal/infra/precompute/bucket"
	"fairdeal/internal/library"
	"fairdeal/internal/notation"
	"fairdeal/internal/precompute"
	"fairdeal/solitaire"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "precompute:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	var wanted bucket.Order
	flag.StringVar(&wanted.Game, "game", "", "the game")
	flag.Func("rules", "your own game's `file`, in place of --game", func(path string) error { return readRules(path, &wanted) })
	flag.StringVar(&wanted.Variant, "variant", solitaire.DefaultVariant, "its variant")
	flag.IntVar(&wanted.Count, "count", 0, "seeds to keep (default 10000, without --days)")
	wanted.Plan = new(library.Plan)
	flag.IntVar(&wanted.Plan.Days, "days", 0, "in place of --count: make a plain daily and one of each level for so many days")
	flag.Func("ramp", "with --days: the plain daily's seven `levels`, from Monday to Sunday", func(text string) (err error) {
		wanted.Plan.Ramp, err = library.ParseRamp(text)
		return err
	})
	for _, rule := range solitaire.AllHouseRules() {
		flag.Func(strings.ReplaceAll(rule.Name, "_", "-"), "with --days, a house rule: "+rule.Doc, func(text string) error {
			return wanted.Plan.HouseRules.Set(rule.Name, text)
		})
	}
	flag.StringVar(&wanted.Label, "label", "", "the `text` from which the candidates come (default: 128 random bits)")
	flag.BoolVar(&wanted.Rated, "ratings", true, "rate each deal and find its strict proof")
	flag.IntVar(&wanted.Shards, "shards", bucket.MaxShards, "functions to run at once")
	dir := flag.String("out", "", "the `directory` to write to")
	stackName := flag.String("stack", "fairdeal-precompute", "the stack's name")
	if flag.Parse(); flag.NArg() > 0 || wanted.Game == "" || *dir == "" {
		return errors.New("give flags alone, with --game or --rules, and --out, among them: --help lists them")
	}
	isCounted := false
	flag.Visit(func(f *flag.Flag) { isCounted = isCounted || f.Name == "count" })
	if !isCounted && wanted.Plan.Days == 0 {
		wanted.Count = 10000
	}
	order, path, err := prepareOrder(wanted, *dir)
	if err != nil {
		return err
	}
	stack, err := findStack(ctx, *stackName)
	if err != nil {
		return err
	}
	if err := saveOrder(order, path); err != nil {
		return err
	}
	record, err := obtain(ctx, stack, order, *dir)
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "%d deals tried, %d seeds written.\n", record.Candidates, record.Count)
	if record.ClockStopped > 0 {
		fmt.Fprintf(os.Stderr, "The clock cut short the work on %d, so another machine may not make the same library.\n", record.ClockStopped)
	}
	fmt.Println(filepath.Join(*dir, record.File))
	return os.Remove(path)
}

func readRules(path string, into *bucket.Order) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // it was only read
	text, err := notation.ReadText(file)
	if err != nil {
		return err
	}
	variants, err := notation.Game(text, path)
	if err == nil {
		into.Game, into.GameFile = variants[0].Game(), library.GameFileOf(library.Intern(variants)[0])
	}
	return err
}

// obtain puts the order's library in a directory, and first has it made unless the bucket holds it.
func obtain(ctx context.Context, stack stack, order bucket.Order, dir string) (library.Record, error) {
	run := stack.run(order.ID)
	record, err := download(ctx, run, dir)
	if !errors.Is(err, bucket.ErrAbsent) {
		return record, err
	}
	if err := run.PutOrder(ctx, order); err != nil {
		return record, err
	}
	execution, err := stack.execute(ctx, order.ID)
	if err == nil {
		err = stack.follow(ctx, execution, order)
	}
	if err != nil {
		return record, err
	}
	return download(ctx, run, dir)
}

func download(ctx context.Context, run bucket.Run, dir string) (library.Record, error) {
	scratch := filepath.Join(dir, ".download-"+run.ID)
	defer os.RemoveAll(scratch) //nolint:errcheck // the next download writes over what is left
	fetch := func(file string) error {
		return run.Download(ctx, bucket.LibraryKey(file), filepath.Join(scratch, file))
	}
	if err := fetch(library.ManifestFile); err != nil {
		return library.Record{}, err
	}
	catalog, err := library.Open(library.Dir(scratch))
	if err != nil {
		return library.Record{}, err
	} else if len(catalog.All()) != 1 {
		return library.Record{}, fmt.Errorf("the manifest of run %s should list one library: delete it from the bucket, and run this again", run.ID)
	}
	lib := catalog.All()[0]
	for _, file := range lib.Files() {
		if err := fetch(file); err != nil {
			return library.Record{}, err
		}
	}
	return lib.Record, precompute.Install(dir, lib)
}
