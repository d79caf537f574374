package precompute

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/library/librarytest"
	"fairdeal/internal/rating"
	"fairdeal/seeds/proofs"
)

// ratedJob is small, since a rating takes far longer than a solve.
func ratedJob(t *testing.T) Job {
	job := newJob(t)
	job.Count, job.Rated = 4, true
	return job
}

func unratedJob(t *testing.T) Job {
	job := ratedJob(t)
	job.Rated = false
	return job
}

func on(day date.Date) func() date.Date { return func() date.Date { return day } }

func TestEveryWayToARatedLibraryGivesTheSameBytes(t *testing.T) {
	plain := ratedJob(t)
	want := finish(t, plain)
	lib := verified(t, plain.Dir)
	stats, err := lib.Verify()
	require.NoError(t, err)
	require.Positive(t, stats.StrictProofs)

	t.Run("resumed, on more jobs", func(t *testing.T) {
		job := ratedJob(t)
		interrupt(t, job, 3)
		job.Jobs = 3
		assert.Equal(t, want, finish(t, job))
	})
	t.Run("merged", func(t *testing.T) {
		job, merged := ratedJob(t), t.TempDir()
		for i := range 3 {
			job.Shard, job.Until = Shard{i, 3}, lib.Candidates
			finish(t, job)
		}
		summary, err := Merge([]string{job.Dir}, nil, merged, 0)
		require.NoError(t, err)
		assert.Zero(t, summary.LeftOut, "a shard went past its bound")
		assert.Equal(t, want, librarytest.Files(t, merged))
	})
	t.Run("rated later, in two runs", func(t *testing.T) {
		job := unratedJob(t)
		finish(t, job)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		var counts []int
		later := RatingJob{Library: verified(t, job.Dir), Progress: func(s Summary) {
			if counts = append(counts, s.Kept); s.Kept == 2 {
				cancel()
			}
		}}
		_, err := later.Run(ctx)
		require.ErrorIs(t, err, context.Canceled)
		assert.False(t, verified(t, job.Dir).Rated())
		_, err = later.Run(t.Context())
		require.NoError(t, err)
		assert.Equal(t, []int{0, 1, 2, 2, 3, 4}, counts)
		assert.Equal(t, want, librarytest.Files(t, job.Dir))
	})
	t.Run("rated afresh in a copy", func(t *testing.T) {
		again := RatingJob{Library: lib}
		_, err := again.Run(t.Context())
		assert.ErrorContains(t, err, "has ratings already")
		again.CopyTo = t.TempDir()
		_, err = again.Run(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want, librarytest.Files(t, again.CopyTo))
		_, err = again.Run(t.Context())
		assert.ErrorContains(t, err, "never overwritten")
	})
}

func TestARunKeepsToWhetherItBeganWithRatings(t *testing.T) {
	job := unratedJob(t)
	journal, err := os.ReadFile(interrupt(t, job, 1))
	require.NoError(t, err)
	assert.Contains(t, string(journal), `{"format":1,`)
	job.Rated = true
	assert.Equal(t, finish(t, unratedJob(t)), finish(t, job))

	job = ratedJob(t)
	interrupt(t, job, 1)
	job.Rated = false
	_, err = Run(t.Context(), job)
	assert.ErrorContains(t, err, "resume without --ratings=false")
}

func TestAMergeOfRatedAndUnratedShardsHasNoRatings(t *testing.T) {
	job, merged := ratedJob(t), t.TempDir()
	for i := range 2 {
		job.Shard, job.Rated = Shard{i, 2}, i == 0
		finish(t, job)
	}
	summary, err := Merge([]string{job.Dir}, nil, merged, job.Count)
	require.NoError(t, err)
	assert.Equal(t, job.JournalPath(), summary.UnratedShard)
	assert.Equal(t, finish(t, unratedJob(t)), librarytest.Files(t, merged))
}

// mergeChanged merges a rated run after a change to each win in its journal.
func mergeChanged(t *testing.T, change func(*attempt)) (dir string, err error) {
	job, merged := ratedJob(t), t.TempDir()
	job.Count, job.Shard = 1, whole
	finish(t, job)
	rewrite(t, job.JournalPath(), newSolver, change)
	_, err = Merge([]string{job.Dir}, nil, merged, 0)
	return merged, err
}

func TestAShardsFalseRatingOrStrictProofIsFound(t *testing.T) {
	_, err := mergeChanged(t, func(a *attempt) { a.strict = a.line[:len(a.line)/2] })
	assert.ErrorContains(t, err, "its strict proof does not win")

	dir, err := mergeChanged(t, func(a *attempt) { a.rating ^= 1 })
	require.NoError(t, err)
	_, err = Resolve(t.Context(), verified(t, dir))
	assert.ErrorContains(t, err, "it now rates")
}

func TestALevelMustSuitItsRating(t *testing.T) {
	job := ratedJob(t)
	job.Count = 1
	finish(t, job)
	lib := verified(t, job.Dir)
	levels, err := CheckLevels(lib)
	require.NoError(t, err)
	grade, err := library.Entry{Library: lib}.Grade()
	require.NoError(t, err)
	assert.Equal(t, 1, levels[grade.Level])

	grade.Level = grade.Level%5 + 1
	for version, fault := range map[int]bool{rating.Version: true, rating.Version + 1: false} {
		c, err := contentsOf(lib)
		require.NoError(t, err)
		dir := t.TempDir()
		c.ratingVersion, c.ratings = version, library.AppendGrade(library.NewRatings(), grade)
		_, err = store(dir, lib.Variant, lib.Record, c)
		require.NoError(t, err)
		levels, err := CheckLevels(verified(t, dir))
		assert.Nil(t, levels)
		assert.Equal(t, fault, err != nil && strings.Contains(err.Error(), "but a rating of"), "version %d: %v", version, err)
	}
}

func TestALaterVersionGainsRatingsOnlyBeforeItsCutover(t *testing.T) {
	const cutover = date.FirstDaily + 10
	job, dir := unratedJob(t), t.TempDir()
	job.Count = 1
	finish(t, job)
	_, err := Addition{
		Library: verified(t, job.Dir), Catalog: open(t, proofs.Source()),
		Dir: dir, Cutover: cutover, Schedule: library.Sequential,
	}.Add(date.FirstDaily)
	require.NoError(t, err)
	second := func() *library.Library { return open(t, proofs.Source(), library.Dir(dir)).Versions(job.Variant)[1] }

	today := cutover - 1
	pastMidnight := RatingJob{Library: second(), Today: func() date.Date { return today }, Progress: func(Summary) { today = cutover }}
	for _, late := range []RatingJob{{Library: second(), Today: on(cutover)}, pastMidnight} {
		_, err = late.Run(t.Context())
		assert.ErrorContains(t, err, "days already played")
		assert.NoFileExists(t, filepath.Join(dir, "pyramid-default.v2.ratings"))
	}
	_, err = RatingJob{Library: second(), Today: on(cutover - 1)}.Run(t.Context())
	require.NoError(t, err)
	_, err = second().Verify()
	require.NoError(t, err)
	assert.Equal(t, "pyramid-default.v2.ratings", second().Ratings.File)
}
