package precompute

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/library/librarytest"
	"fairdeal/seeds"
)

// A third of Pyramid's deals are lost, so its runs have gaps.
func newJob(t *testing.T) Job {
	return Job{Variant: classic.Pyramid, Dir: t.TempDir(), Count: 60, Jobs: 1, Timeout: MaxTimeout, Label: "test"}
}

func finish(t *testing.T, job Job) map[string]string {
	_, err := Run(t.Context(), job)
	require.NoError(t, err)
	return librarytest.Files(t, job.Dir)
}

// interrupt stops a run once it has tried some candidates, and returns its journal's path.
func interrupt(t *testing.T, job Job, tried int) string {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	job.Progress = func(s Summary) {
		if s.Candidates == tried {
			cancel()
		}
	}
	summary, err := Run(ctx, job)
	require.ErrorIs(t, err, context.Canceled)
	require.Equal(t, tried, summary.Candidates)
	require.NoFileExists(t, filepath.Join(job.Dir, "pyramid-default.bin"))
	return summary.File
}

func open(t *testing.T, sources ...library.Source) *library.Catalog {
	catalog, err := library.Open(sources...)
	require.NoError(t, err)
	return catalog
}

func TestAnyNumberOfJobsGivesTheSameLibrary(t *testing.T) {
	job := newJob(t)
	job.Jobs = 5
	assert.Equal(t, finish(t, newJob(t)), finish(t, job))
	lib := open(t, library.Dir(job.Dir)).All()[0]
	_, err := lib.Verify()
	require.NoError(t, err)
	assert.Equal(t, 60, lib.Count)
	assert.Equal(t, lib.Candidates, lib.Count+lib.Unwinnable)
}

func TestAnInterruptedRunResumesToTheSameLibrary(t *testing.T) {
	job := newJob(t)
	interrupt(t, job, 10)
	journal := interrupt(t, job, 40)
	info, err := os.Stat(journal)
	require.NoError(t, err)
	require.NoError(t, os.Truncate(journal, info.Size()-5)) // as a kill or a full disk leaves it

	resumedAt := -1
	job.Label, job.Jobs, job.Progress = "", 2, func(s Summary) {
		if resumedAt < 0 {
			resumedAt = s.Candidates
		}
	}
	assert.Equal(t, finish(t, newJob(t)), finish(t, job))
	assert.Equal(t, 39, resumedAt)
}

func TestAFailureWhileStoringLosesNothing(t *testing.T) {
	job := newJob(t)
	obstacle := filepath.Join(job.Dir, library.ManifestFile+".partial")
	require.NoError(t, os.Mkdir(obstacle, 0o755))
	_, err := Run(t.Context(), job)
	require.Error(t, err)
	require.NoError(t, os.Remove(obstacle))
	job.Progress = func(Summary) { t.Error("a deal was solved again") }
	assert.Equal(t, finish(t, newJob(t)), finish(t, job))
}

func TestMergedShardsGiveTheSameLibrary(t *testing.T) {
	var dirs []string
	for i := range 3 {
		job := newJob(t)
		job.Count, job.Shard = 30+i, Shard{i, 3}
		finish(t, job)
		dirs = append(dirs, job.Dir)
	}
	for _, count := range []int{60, 0} {
		merged, plain := t.TempDir(), newJob(t)
		summary, err := Merge(dirs, nil, merged, count)
		require.NoError(t, err)
		require.GreaterOrEqual(t, summary.Kept, 60)
		plain.Count = summary.Kept
		assert.Equal(t, finish(t, plain), librarytest.Files(t, merged))
	}

	other := newJob(t)
	other.Count, other.Shard, other.Label = 1, Shard{2, 3}, "other"
	finish(t, other)
	for want, dirs := range map[string][]string{
		"shard 2/3 is missing": dirs[:2], "both shard 0/3": {dirs[0], dirs[0]}, "different runs": {dirs[0], dirs[1], other.Dir},
		"a larger --count": dirs, "no shard": {t.TempDir()},
	} {
		_, err := Merge(dirs, nil, t.TempDir(), 1000)
		assert.ErrorContains(t, err, want)
	}
}

func TestRefusals(t *testing.T) {
	for want, spoil := range map[string]func(*Job){
		"within 10s":        func(j *Job) { j.Timeout++ },
		"no library":        func(j *Job) { j.Variant = classic.KlondikeDouble },
		"printable":         func(j *Job) { j.Label = "two\nlines" },
		"the same --label":  func(j *Job) { j.Label, j.Shard = "", Shard{0, 2} },
		"never overwritten": func(j *Job) { finish(t, *j) },
		"resume with those": func(j *Job) { interrupt(t, *j, 1); j.Label = "other" },
		"another run": func(j *Job) {
			release, err := claim(j.JournalPath())
			require.NoError(t, err)
			t.Cleanup(release)
		},
	} {
		job := newJob(t)
		spoil(&job)
		before := librarytest.Files(t, job.Dir)
		_, err := Run(t.Context(), job)
		assert.ErrorAs(t, err, new(RefusalError), want)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, before, librarytest.Files(t, job.Dir), want)
	}
}

func TestARunWithNoLabelChoosesASecretOne(t *testing.T) {
	job := newJob(t)
	job.Count, job.Label = 1, ""
	summary, err := Run(t.Context(), job)
	require.NoError(t, err)
	assert.True(t, IsRandomLabel(summary.Label), summary.Label)
	assert.NotEqual(t, RandomLabel(), summary.Label)
	for _, label := range []string{"test", "fairdeal/custom/125YHSCV5QZK2", summary.Label + "0", summary.Label[:len(summary.Label)-1] + "g"} {
		assert.False(t, IsRandomLabel(label), label)
	}
}

func TestDealsThatTheClockStopsAreCounted(t *testing.T) {
	job := newJob(t)
	job.Variant, job.Count, job.Timeout = classic.KlondikeTurn3, 30, time.Nanosecond
	summary, err := Run(t.Context(), job)
	require.NoError(t, err)
	assert.Positive(t, summary.ClockStopped)
}

func TestALaterCorpusChangesNoDateBeforeItsCutover(t *testing.T) {
	const today, cutover = date.FirstDaily + 50, date.FirstDaily + 80
	job, shipped := newJob(t), open(t, seeds.Source())
	finish(t, job)
	addition := Addition{
		Library: open(t, library.Dir(job.Dir)).All()[0], Catalog: shipped,
		Dir: t.TempDir(), Cutover: today, Schedule: library.Sequential,
	}
	_, err := addition.Add(today)
	assert.ErrorContains(t, err, "already played")
	addition.Cutover = cutover
	record, err := addition.Add(today)
	require.NoError(t, err)
	assert.True(t, strings.HasSuffix(record.File, ".v2.bin"))

	both := open(t, seeds.Source(), library.Dir(addition.Dir))
	for day := date.FirstDaily; day < cutover+100; day++ {
		before, err := library.PlainDaily(shipped, job.Variant, day, day)
		require.NoError(t, err)
		after, err := library.PlainDaily(both, job.Variant, day, day)
		require.NoError(t, err)
		if day < cutover {
			assert.Equal(t, before.Seed, after.Seed)
		} else {
			assert.Equal(t, [2]int{2, int(day-cutover) % 60}, [2]int{after.Library.Corpus, after.Index})
		}
	}

	addition.Catalog, addition.Cutover = both, cutover-1
	_, err = addition.Add(today)
	assert.ErrorContains(t, err, "a later --cutover")
}
