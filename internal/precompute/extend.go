package precompute

import (
	"cmp"
	"context"
	"iter"
	"time"

	"fairdeal/internal/batch"
	"fairdeal/solver"
)

// syncEvery bounds the work that a power cut can lose.
const syncEvery = 2 * time.Second

// A task is the work that a journal records.
type task struct {
	try   func(ctx context.Context, s *solver.Solver, candidate int) (attempt, error)
	done  func(Summary) bool
	until int // if not 0, it ends before that candidate, done or not
	jobs  int
	// progress, if not nil, is called once before any work, and after each candidate.
	progress func(Summary)
}

// extend adds attempts to a journal until the task is done. When ctx ends it returns ctx's error.
func (t task) extend(ctx context.Context, past progress) (summary Summary, err error) {
	if summary = past.Summary; t.done(summary) {
		return summary, nil
	}
	journal, err := appendTo(past.File, past.size, past.solver)
	if err != nil {
		return summary, err
	}
	defer func() { err = cmp.Or(err, journal.close()) }()

	t.report(summary)
	synced := time.Now()
	for a, err := range t.attempts(ctx, past.untried(t.until)) {
		if err == nil {
			err = journal.add(a)
		}
		if err == nil && time.Since(synced) > syncEvery {
			err, synced = journal.file.Sync(), time.Now()
		}
		if err == nil {
			err = summary.count(a)
		}
		if err != nil {
			return summary, err
		}
		if t.report(summary); t.done(summary) {
			return summary, nil
		}
	}
	return summary, ctx.Err()
}

// attempts tries candidates on all the jobs, and yields them in order until ctx ends.
func (t task) attempts(ctx context.Context, candidates iter.Seq[int]) iter.Seq2[attempt, error] {
	type result struct {
		attempt
		err error
	}
	newWorker := func() func(context.Context, int) result {
		s := solver.New()
		return func(ctx context.Context, candidate int) result {
			a, err := t.try(ctx, s, candidate)
			return result{a, err}
		}
	}
	return func(yield func(attempt, error) bool) {
		for r := range batch.Map(ctx, candidates, max(t.jobs, 1), newWorker) {
			if !yield(r.attempt, r.err) {
				return
			}
		}
	}
}

func (t task) report(summary Summary) {
	if t.progress != nil {
		t.progress(summary)
	}
}
