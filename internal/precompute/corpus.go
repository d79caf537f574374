package precompute

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
)

const (
	// DefaultNotice is the number of days from today to a cutover, if the last version has no end in sight.
	DefaultNotice = 30
	// inSight is how far ahead the end of an open version may be for the next to wait for it.
	inSight = 2 * 366
)

// An Addition makes a library into the next corpus version of its variant.
type Addition struct {
	Library *library.Library // as precompute wrote it
	Catalog *library.Catalog // the versions so far
	Dir     string           // the operator's directory of versions
	// Cutover and Schedule may be left zero. It then begins when the last version ends, and uses each deal once.
	Cutover  date.Date
	Schedule library.Schedule
	Sealed   bool
	// Open says that it is meant to be public, though it was sealed before or follows a sealed version.
	Open bool
}

// Add verifies the library and copies it into the directory. It changes no date up to today, nor any
// before the cutover. To repeat the last addition, as after a kill, does nothing.
func (a Addition) Add(today date.Date) (library.Record, error) {
	var previous library.Record // none, for the first library of an operator's own game
	if versions := a.Catalog.Versions(a.Library.Variant); len(versions) > 0 {
		previous = versions[len(versions)-1].Record
	} else if err := a.Catalog.CheckName(a.Library.Variant); err != nil {
		return previous, RefusalError{err}
	}
	record := a.Library.Record
	record.Corpus, record.Schedule, record.Seal = previous.Corpus+1, cmp.Or(a.Schedule, library.Sequential), library.Seal{}
	if a.Sealed {
		record.Schedule, record.Seal.TreeFile = record.SealedSchedule(), library.TreeFileName(a.Library.Variant, record.Corpus)
	}
	if (previous.Corpus > 1 || previous.GameFile != "") && previous.SHA256 == record.SHA256 && previous.Schedule == record.Schedule &&
		previous.Sealed() == a.Sealed && cmp.Or(a.Cutover, previous.Cutover) == previous.Cutover {
		return previous, nil
	}
	record.Cutover = cmp.Or(a.Cutover, defaultCutover(previous, today))
	if err := cmp.Or(a.check(record, previous, today), a.checkLabel(), a.checkSecrecy(previous)); err != nil {
		return record, err
	} else if err := a.markSource(); err != nil {
		return record, err
	}
	return copyLibrary(a.Dir, a.Library, record)
}

// defaultCutover leaves no day on which the last version repeats a deal, and cuts none of its days short.
func defaultCutover(previous library.Record, today date.Date) date.Date {
	if previous.Corpus == 0 {
		return today
	} else if previous.Sealed() || previous.Schedule == library.Sequential && previous.End() <= today+inSight {
		return max(previous.End(), today+1)
	}
	return today + DefaultNotice
}

func (a Addition) check(record, previous library.Record, today date.Date) error {
	switch {
	case a.Sealed && a.Schedule == library.Hashed:
		return refuse("a sealed version gives each deal one date, so it cannot use %s: leave out --schedule", library.Hashed)
	case record.Cutover <= today && previous.Corpus > 0:
		return refuse("a cutover on %s would change a day already played: choose %s or later", record.Cutover, today+1)
	case record.Cutover <= previous.Cutover:
		return refuse("corpus %d cuts over on %s, so the next cannot on %s: choose a later --cutover, "+
			"or first take that version back with `fairdeal library remove`", previous.Corpus, previous.Cutover, record.Cutover)
	case sameDir(a.Dir, a.Library.Source.Name):
		return refuse("%s holds the new library as corpus 1, which would replace the shipped one: "+
			"keep corpus versions in another directory", filepath.Clean(a.Dir))
	}
	return nil
}

// Remove takes a corpus version out of the operator's directory that holds it, if no date has used it and no
// version follows it. The manifest is written first, so it never lists a file that is gone.
func Remove(lib *library.Library, today date.Date) error {
	if lib.Cutover <= today {
		return refuse("corpus %d of %s has been in force since %s, so to remove it would change days already played: "+
			"add a later version in its place", lib.Corpus, lib.Variant, lib.Cutover)
	}
	dir := lib.Source.Name
	next, _ := library.FileNames(lib.Variant, lib.Corpus+1)
	err := editManifest(dir, func(records []library.Record) ([]library.Record, error) {
		if lists(records, next) {
			return nil, refuse("corpus %d of %s follows corpus %d: remove that first", lib.Corpus+1, lib.Variant, lib.Corpus)
		}
		return slices.DeleteFunc(records, func(r library.Record) bool { return r.File == lib.File }), nil
	})
	for _, file := range lib.Files() {
		if err == nil {
			err = os.RemoveAll(filepath.Join(dir, file)) // one that is missing is no fault
		}
	}
	return err
}

func sameDir(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
