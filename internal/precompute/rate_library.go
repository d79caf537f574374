package precompute

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/rating"
	"fairdeal/seed"
	"fairdeal/solver"
)

// A RatingJob makes the ratings and the strict proofs of a finished library.
type RatingJob struct {
	Library *library.Library
	// CopyTo, if not empty, gets a copy of the library with fresh ratings, and the library itself stays as it is.
	CopyTo   string
	Jobs     int
	Today    func() date.Date
	Progress func(Summary) // as a Job's
}

// Check says why the job may not run. A selection's daily comes from the newest version in force that has ratings, so
// to rate one that is in force would change days already played. Only corpus 1 has no version before it to displace.
func (j RatingJob) Check() error {
	switch lib := j.Library; {
	case lib.Rated() && j.CopyTo == "":
		return refuse("%s has ratings already, and they never change: to make them again, give --out a directory for a copy", lib.File)
	case !lib.Rated() && lib.Corpus > 1 && lib.Cutover <= j.Today():
		return refuse("%s has been in force since %s, so ratings would change days already played: add a later version that has them",
			lib.File, lib.Cutover)
	}
	return nil
}

// Dir is where the job writes.
func (j RatingJob) Dir() string { return cmp.Or(j.CopyTo, j.Library.Source.Name) }

// Run returns the library's new record. It keeps a journal, so a run that was stopped goes on from where it was.
func (j RatingJob) Run(ctx context.Context) (library.Record, error) {
	lib, dir := j.Library, j.Dir()
	err := j.Check()
	if err == nil && j.CopyTo != "" {
		err = checkVacant(dir, lib.File, true)
	}
	if err == nil {
		_, err = lib.Verify()
	}
	if err != nil {
		return library.Record{}, err
	}
	// The hash keeps a version that takes this one's number from resuming its journal.
	path := filepath.Join(dir, fmt.Sprintf("%s.%.12s%s", lib.File, lib.ProofsSHA256, journalSuffix))
	unlock, err := claim(path)
	if err != nil {
		return library.Record{}, err
	}
	defer unlock()
	if err := j.fill(ctx, path); err != nil {
		return library.Record{}, err
	}
	record, err := j.publish(path, dir)
	if err != nil {
		return record, err
	}
	return record, os.Remove(path)
}

// fill completes a journal whose candidates are the library's entries.
func (j RatingJob) fill(ctx context.Context, path string) error {
	lib := j.Library
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		h := newHeader(lib.Recipe, whole, rating.Version, nil)
		if h.Scale, err = ownScale(ctx, lib.Variant, j.Jobs); err == nil {
			err = createJournal(path, h)
		}
		if err != nil {
			return err
		}
	}
	past, err := readProgress(path)
	if err != nil {
		return err
	} else if past.header.RatingVersion != rating.Version {
		return refuse("%s has ratings of version %d, and this release makes %d: remove it to start again", path, past.header.RatingVersion, rating.Version)
	}
	try := func(ctx context.Context, s *solver.Solver, index int) (attempt, error) {
		entry := j.entry(index)
		proof, err := entry.Proof()
		a := attempt{candidate: index, solver: solver.Version(lib.Variant.Rules()), outcome: won, line: proof.Moves}
		if err == nil {
			err = a.rate(ctx, s, lib.Variant, entry.Seed, lib.StateBudget)
		}
		return a, err
	}
	_, err = task{try, func(s Summary) bool { return s.Kept >= lib.Count }, lib.Count, j.Jobs, j.Progress}.extend(ctx, past)
	return err
}

func (j RatingJob) entry(index int) library.Entry {
	entry, _ := j.Library.Entry(index) // Verify has read the seeds
	return entry
}

func (j RatingJob) publish(journal, dir string) (library.Record, error) {
	lib, record := j.Library, j.Library.Record
	r, err := openRun([]string{journal})
	if err != nil {
		return record, err
	}
	c, err := contentsOf(lib)
	if err == nil {
		err = r.addRatings(&c, lib.Variant, lib.Count, func(index int) seed.Seed { return j.entry(index).Seed })
	}
	if err = cmp.Or(err, j.Check()); err != nil { // a long run may have passed the cutover
		return record, err
	} else if j.CopyTo != "" {
		return store(dir, lib.Variant, record, c)
	}
	err = editManifest(dir, func(records []library.Record) (_ []library.Record, err error) {
		i := slices.IndexFunc(records, func(r library.Record) bool {
			return r.File == lib.File && r.ProofsSHA256 == lib.ProofsSHA256 && r.Cutover == lib.Cutover && !r.Rated()
		})
		if i < 0 {
			return nil, refuse("%s was removed or changed meanwhile: run the command again", filepath.Join(dir, lib.File))
		}
		record.Ratings, err = c.writeRatings(dir, lib.Variant, lib.Corpus)
		records[i] = record
		return records, err
	})
	return record, err
}
