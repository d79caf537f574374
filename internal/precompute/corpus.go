package precompute

import (
	"os"
	"path/filepath"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
)

// DefaultNotice is the number of days from today to a cutover that the operator does not name.
const DefaultNotice = 30

// An Addition makes a library into the next corpus version of its variant.
type Addition struct {
	Library  *library.Library // as precompute wrote it
	Previous *library.Library // the variant's newest version so far
	Dir      string           // the operator's directory of versions
	Cutover  date.Date
	Schedule library.Schedule
}

// Add verifies the library and copies it into the directory. It changes no date up to today, nor any
// before the cutover.
func (a Addition) Add(today date.Date) (library.Record, error) {
	record := a.Library.Record
	record.Corpus, record.Cutover, record.Schedule = a.Previous.Corpus+1, a.Cutover, a.Schedule
	if err := a.check(today); err != nil {
		return record, err
	}
	if _, err := a.Library.Verify(); err != nil {
		return record, err
	}
	seeds, err := a.Library.Bytes()
	if err != nil {
		return record, err
	}
	proofs, err := a.Library.ProofBytes()
	if err != nil {
		return record, err
	}
	return store(a.Dir, a.Library.Variant, record, seeds, writing(proofs))
}

func (a Addition) check(today date.Date) error {
	switch {
	case a.Schedule.Check() != nil:
		return RefusalError{a.Schedule.Check()}
	case a.Cutover <= today:
		return refuse("a cutover on %s would change a day already played: choose %s or later", a.Cutover, today+1)
	case a.Cutover <= a.Previous.Cutover:
		return refuse("corpus %d cuts over on %s, so the next cannot on %s: choose a later --cutover",
			a.Previous.Corpus, a.Previous.Cutover, a.Cutover)
	case sameDir(a.Dir, a.Library.Source.Name):
		return refuse("%s holds the new library as corpus 1, which would replace the shipped one: "+
			"keep corpus versions in another directory", filepath.Clean(a.Dir))
	}
	return nil
}

func sameDir(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
