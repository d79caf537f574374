// Package precompute makes libraries: it solves a label's candidates in order, keeps those that are
// won, and writes them out with their proofs and ratings. docs/libraries.md is the operator's guide.
//
// A run records each candidate in a journal, and writes the library only when it has enough. So a
// run may be stopped at any moment and resumed, and the shards of one run may be merged.
package precompute

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"fairdeal/internal/library"
	"fairdeal/internal/rating"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// MaxTimeout is the longest that a library's deal may take to solve.
const MaxTimeout = 10 * time.Second

// A RefusalError turns a request down before anything is written.
type RefusalError struct{ error }

func refuse(format string, args ...any) error { return RefusalError{fmt.Errorf(format, args...)} }

// A Job describes a run.
type Job struct {
	Variant *solitaire.Variant
	Dir     string
	Count   int // seeds to keep
	// Plan, if not nil, makes the run go on until it has all that some days need. Count is then only for a shard, which
	// goes on past its share of that until it has so many seeds.
	Plan    *library.Plan
	Jobs    int
	Timeout time.Duration
	// Label and StateBudget may be left zero: a resumed run then keeps its own, and a new one gets a
	// random label and the variant's default budget.
	Label       string
	StateBudget int
	// Rated asks for ratings and strict proofs. A run that began without them goes on without them.
	Rated bool
	// Shard, if not zero, makes the run leave its journal for Merge in place of a library.
	Shard Shard
	// Until, if not zero, ends a shard before that candidate, however few seeds it has.
	Until int
	// Progress, if not nil, is called once before any solving, and after each candidate.
	Progress func(Summary)
}

// A Summary is how far a run has come.
type Summary struct {
	Label string `json:"label"`
	Kept  int    `json:"count"`
	Rated bool   `json:"rated"`
	library.Tally
	SolverChanges []library.SolverChange `json:"solver_changes,omitempty"` // once there is a library
	File          string                 `json:"file"`                     // the library, or else the journal
	// LeftOut counts, in a merge with no count, the wins that lie past the end of ShortShard.
	LeftOut    int    `json:"left_out,omitempty"`
	ShortShard string `json:"short_shard,omitempty"`
	// UnratedShard is the shard for want of whose ratings a merge left out those of the others.
	UnratedShard string        `json:"unrated_shard,omitempty"`
	Plan         *library.Plan `json:"plan,omitempty"`
	// Needed is the deals that the plan needs, or a shard's share of them, and Found those that the run has.
	Needed, Found int `json:"-"`

	demand library.Demand
	scale  library.Scale
}

func (s *Summary) count(a attempt) error {
	s.Candidates++
	if a.outcome.kept() {
		s.Kept++
	}
	switch a.outcome {
	case unwinnable:
		s.Unwinnable++
	case clockStopped, wonAtClock:
		s.ClockStopped++
	}
	return s.offer(a)
}

func summaryOf(record library.Record, dir string) Summary {
	return Summary{
		Label: record.Label, Kept: record.Count, Rated: record.Rated(), Tally: record.Tally,
		SolverChanges: record.SolverChanges, File: filepath.Join(dir, record.File), Plan: record.Plan,
	}
}

// Run makes a library or a shard, going on from an earlier run's journal if there is one. When ctx
// ends it returns ctx's error, with the work so far saved.
func Run(ctx context.Context, job Job) (Summary, error) {
	if err := job.Check(); err != nil {
		return Summary{}, err
	}
	path := job.JournalPath()
	unlock, err := claim(path)
	if err != nil {
		return Summary{}, err
	}
	defer unlock()
	if record, found := job.published(path); found {
		return summaryOf(record, job.Dir), os.Remove(path)
	}
	if err := job.begin(ctx, path); err != nil {
		return Summary{}, err
	}
	summary, err := job.fill(ctx, path)
	if err != nil || job.Shard != (Shard{}) {
		return summary, err
	}
	if summary, err = publish([]string{path}, job.Dir, job.Count); err != nil {
		return summary, err
	}
	return summary, os.Remove(path)
}

// Check says what is wrong with the job itself, before any file is looked at.
func (j *Job) Check() error {
	switch taken := (*library.Catalog)(nil).CheckName(j.Variant); {
	case library.CheckVariant(j.Variant) != nil:
		return refuse("%s has no library and no daily: choose another variant", j.Variant.Title())
	case taken != nil:
		return RefusalError{taken}
	case j.Count < 1 && j.Plan == nil || j.Count < 0 || j.Count > library.MaxCount:
		return refuse("a library cannot hold %d seeds: give a count from 1 to %d", j.Count, library.MaxCount)
	case j.Timeout <= 0 || j.Timeout > MaxTimeout:
		return refuse("a library's deals must each solve within %v, so the time limit cannot be %v: give one up to %[1]v",
			MaxTimeout, j.Timeout)
	case !validLabel(j.Label):
		return refuse("a label must be printable text of at most %d bytes: choose another", MaxLabelLength)
	case j.Plan != nil:
		return j.checkPlan()
	}
	return nil
}

// JournalPath is where the run keeps its journal.
func (j *Job) JournalPath() string {
	name := j.Variant.String()
	if j.Shard != (Shard{}) {
		name += fmt.Sprintf(".shard-%d-of-%d", j.Shard.Index, j.Shard.Count)
	}
	return filepath.Join(j.Dir, name+journalSuffix)
}

// published finds the library of a run that was stopped between writing it and removing its journal.
func (j *Job) published(path string) (library.Record, bool) {
	catalog, err := library.Open(library.Dir(j.Dir))
	if err != nil || j.Shard != (Shard{}) || len(catalog.Versions(j.Variant)) == 0 {
		return library.Record{}, false
	}
	lib := catalog.Versions(j.Variant)[0]
	past, err := j.resume(path)
	if err != nil || !sameRecipe(past.header.Recipe, lib.Recipe) || !j.done(past.Summary) ||
		lib.Plan.String() != j.Plan.String() || j.Plan == nil && lib.Count != j.Count {
		return library.Record{}, false
	}
	_, err = lib.Verify()
	return lib.Record, err == nil
}

// begin starts a journal, unless there is one to resume.
func (j *Job) begin(ctx context.Context, path string) error {
	_, err := os.Stat(path)
	resuming := !errors.Is(err, fs.ErrNotExist)
	if j.Shard == (Shard{}) {
		name, _ := library.FileNames(j.Variant, 1)
		if err := checkVacant(j.Dir, name, resuming); err != nil {
			return err
		}
	}
	switch {
	case resuming:
		return err
	case j.Shard.Count > 1 && j.Label == "":
		return refuse("the shards of a run must try the same candidates: give each the same --label")
	}
	h := j.header(RandomLabel(), solver.StateBudget(j.Variant.Rules()))
	if j.Rated {
		if h.Scale, err = ownScale(ctx, j.Variant, j.Jobs); err != nil {
			return err
		}
	}
	return createJournal(path, h)
}

// header describes the job, with the given values for what the job leaves open.
func (j *Job) header(label string, stateBudget int) header {
	ratingVersion := 0
	if j.Rated {
		ratingVersion = rating.Version
	}
	return newHeader(library.Recipe{
		Game: j.Variant.Game(), Variant: j.Variant.Name(), RulesVersion: solitaire.RulesVersion, GameFile: library.GameFileOf(j.Variant),
		SolverVersion: solver.Version(j.Variant.Rules()),
		Label:         cmp.Or(j.Label, label), StateBudget: cmp.Or(j.StateBudget, stateBudget),
	}, cmp.Or(j.Shard, whole), ratingVersion, j.Plan)
}

// done reports whether the journal holds enough. A shard that has a bound leaves that to whoever set it.
func (j *Job) done(s Summary) bool {
	if j.Plan == nil {
		return s.Kept >= j.Count
	}
	return j.Until == 0 && s.Found == s.Needed && s.Kept >= j.Count || s.Kept >= library.MaxCount
}

// fill tries candidates until the journal holds enough wins.
func (j *Job) fill(ctx context.Context, path string) (Summary, error) {
	past, err := j.resume(path)
	if err != nil {
		return Summary{}, err
	}
	options := solver.Options{States: past.header.StateBudget, Timeout: j.Timeout, Shorten: true}
	try := func(ctx context.Context, s *solver.Solver, candidate int) (attempt, error) {
		code := seed.Candidate(past.Label, candidate)
		result, err := s.Solve(ctx, j.Variant.Opening(code), options)
		a := attempt{candidate: candidate, solver: solver.Version(j.Variant.Rules()), outcome: outcomeOf(result), line: result.Line}
		if err == nil && past.Rated && a.outcome.kept() {
			err = a.rate(ctx, s, j.Variant, code, options.States)
		}
		if err != nil {
			err = fmt.Errorf("deal %s: %w", code, err)
		}
		return a, err
	}
	return task{try, j.done, j.Until, j.Jobs, j.Progress}.extend(ctx, past)
}

// resume reads what the journal holds, and sees that it is this job's.
func (j *Job) resume(path string) (progress, error) {
	past, err := readProgress(path)
	if err != nil {
		return progress{}, err
	}
	switch was, want := past.header, j.header(past.Label, past.header.StateBudget); {
	case was.GameFile != want.GameFile:
		return progress{}, refuse("%s is from another file of that game: resume with that, or remove it to start again", path)
	case !was.sameRun(want) || was.Shard != want.Shard:
		return progress{}, refuse("%s is from %s: resume with those, or remove it to start again", path, was)
	case past.Rated && !j.Rated:
		return progress{}, refuse("%s has ratings: resume without --ratings=false, or remove it to start again", path)
	case past.Rated && was.RatingVersion != want.RatingVersion:
		return progress{}, refuse("%s has ratings of version %d, and this release makes %d: resume with the release that began it, "+
			"or remove it to start again", path, was.RatingVersion, want.RatingVersion)
	}
	return past, nil
}

func outcomeOf(r solver.Result) outcome {
	switch {
	case r.Verdict == solver.Winnable && r.TimedOut:
		return wonAtClock
	case r.Verdict == solver.Winnable:
		return won
	case r.Verdict == solver.Unwinnable:
		return unwinnable
	case r.TimedOut:
		return clockStopped
	}
	return inconclusive
}
