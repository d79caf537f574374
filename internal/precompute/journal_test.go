package precompute

import (
	"bufio"
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/library"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

func journalOf(texts ...string) (journal string) {
	for _, text := range texts {
		journal += string(withChecksum([]byte(text)))
	}
	return journal
}

func readAll(journal string) (h header, attempts []attempt, err error) {
	j, err := readJournal("file", bufio.NewReader(strings.NewReader(journal)))
	if err != nil {
		return h, nil, err
	}
	for a, err := range j.attempts() {
		if err != nil {
			return j.header, attempts, err
		}
		attempts = append(attempts, a)
	}
	return j.header, attempts, nil
}

var sample = journalOf(`{"format":1,"solver_version":1,"shard":{"index":1,"count":2}}`, "1 won draw w-f", "3 clock", "solver 2", "5 unwinnable")

func TestOnlyATornLastLineIsForgiven(t *testing.T) {
	for _, journal := range []string{
		sample, strings.ReplaceAll(sample, "\n", "\r\n"), sample + "\n\n", sample + "\x00\x00", sample + journalOf("7 won draw")[:15] + "\n",
		sample + strings.TrimSpace(journalOf("7 won draw")), sample + journalOf("solver 3"),
	} {
		_, attempts, err := readAll(journal)
		require.NoError(t, err)
		require.Len(t, attempts, 3)
		assert.Equal(t, []attempt{
			{candidate: 3, solver: 1, outcome: clockStopped, line: []solitaire.Move{}},
			{candidate: 5, solver: 2, outcome: unwinnable, line: []solitaire.Move{}},
		}, attempts[1:])
	}
	lastLine := strings.LastIndex(sample[:len(sample)-1], "\n") // without this line end, the last two lines are one
	for at := range lastLine {
		_, _, err := readAll(sample[:at] + string(sample[at]^1) + sample[at+1:])
		assert.ErrorContains(t, err, "damaged", "byte %d", at)
	}
	for want, more := range map[string]string{
		"line 6 is damaged (it should be candidate 7)": journalOf("9 clock"), `"lost" is no outcome`: journalOf("7 lost"),
		"its checksum": strings.Repeat("x", maxLineSize),
	} {
		_, _, err := readAll(sample + more)
		assert.ErrorContains(t, err, want)
	}
}

const ratedHeader = `{"format":2,"shard":{"count":1},"rating_version":1}`

func TestOnlyARatedJournalHasRatingsAndThenEachWinHasOne(t *testing.T) {
	_, attempts, err := readAll(journalOf(ratedHeader, "0 won draw rated 65535 w-f draw", "1 unwinnable", "2 won-clock w-f rated 0"))
	require.NoError(t, err)
	var texts []string
	for _, a := range attempts {
		texts = append(texts, string(a.text()))
	}
	assert.Equal(t, []string{"0 won draw rated 65535 w-f draw", "1 unwinnable", "2 won-clock w-f rated 0"}, texts)
	for journal, want := range map[string]string{
		journalOf(ratedHeader, "0 won draw"): "no rating", journalOf(ratedHeader, "0 won draw rated"): "no rating",
		journalOf(ratedHeader, "0 won draw rated 65536"): "is no rating", journalOf(ratedHeader, "0 won draw rated 5 x"): "not a move",
		journalOf(ratedHeader, "0 clock rated 5"): "not a move", sample + journalOf("7 won draw rated 5"): "not a move",
		journalOf(`{"format":2,"shard":{"count":1}}`): "not a journal", journalOf(`{"format":4}`): "upgrade fairdeal",
	} {
		_, _, err := readAll(journal)
		assert.ErrorContains(t, err, want, journal)
	}
}

// rewrite changes a journal's attempts, and the version of the solver that began it.
func rewrite(t *testing.T, path string, version int, change func(*attempt)) {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	h, attempts, err := readAll(string(text))
	require.NoError(t, err)
	h.SolverVersion = version
	text, err = json.Marshal(h)
	require.NoError(t, err)
	text = withChecksum(text)
	for _, a := range attempts {
		change(&a)
		text = append(text, withChecksum(a.text())...)
	}
	require.NoError(t, os.WriteFile(path, text, 0o644))
}

var (
	newSolver = solver.Version(classic.Pyramid.Rules())
	oldSolver = newSolver - 1
)

func verified(t *testing.T, dir string) *library.Library {
	lib := open(t, library.Dir(dir)).All()[0]
	_, err := lib.Verify()
	require.NoError(t, err)
	return lib
}

func TestANewerSolverResumesARunAndKeepsItsLines(t *testing.T) {
	job := newJob(t)
	job.Count = 12
	// The old line is one that no solver gives: it has each pair the other way round.
	var old []solitaire.Move
	rewrite(t, interrupt(t, job, 5), oldSolver, func(a *attempt) {
		for i, move := range a.line {
			if move != solitaire.Draw && move.To != solitaire.Home {
				a.line[i].From, a.line[i].To = move.To, move.From
			}
		}
		if old == nil && a.outcome.kept() {
			old = a.line
		}
	})
	interrupt(t, job, 8)
	finish(t, job)

	lib := verified(t, job.Dir)
	assert.Equal(t, oldSolver, lib.SolverVersion)
	assert.Equal(t, []library.SolverChange{{From: 5, Step: 1, SolverVersion: newSolver}}, lib.SolverChanges)
	entry, err := lib.Entry(0)
	require.NoError(t, err)
	proof, err := entry.Proof()
	require.NoError(t, err)
	assert.Equal(t, old, proof.Moves)
}

func TestAMergeRecordsEachShardsSolver(t *testing.T) {
	dir, merged := t.TempDir(), t.TempDir()
	for i, byOld := range []int{2, 0, 99} {
		job := newJob(t)
		job.Dir, job.Count, job.Shard = dir, 5, Shard{i, 3}
		if byOld == 2 {
			interrupt(t, job, byOld)
		} else {
			finish(t, job)
		}
		if byOld > 0 {
			rewrite(t, job.JournalPath(), oldSolver, func(*attempt) {})
			finish(t, job)
		}
	}
	_, err := Merge([]string{dir}, nil, merged, 0)
	require.NoError(t, err)
	lib := verified(t, merged)
	for candidate := range lib.Candidates {
		want := oldSolver
		if candidate%3 == 1 || candidate%3 == 0 && candidate >= 6 {
			want = newSolver
		}
		assert.Equal(t, want, lib.SolverOf(candidate), candidate)
	}
	assert.Len(t, lib.SolverChanges, 2)
}

func TestALineThatTheClockCutShortIsKeptAndCounted(t *testing.T) {
	var summary Summary
	require.NoError(t, summary.count(attempt{outcome: outcomeOf(solver.Result{Verdict: solver.Winnable, TimedOut: true})}))
	assert.Equal(t, Summary{Kept: 1, Tally: library.Tally{Candidates: 1, ClockStopped: 1}}, summary)
}

func TestWhatAnAuditConcludesOfAWinThatWasPassedOver(t *testing.T) {
	for _, test := range []struct {
		version int
		as      outcome
		want    Conclusion
	}{
		{newSolver, won, Confirmed}, {oldSolver, won, Confirmed},
		{newSolver, inconclusive, Refuted}, {newSolver, unwinnable, Refuted}, {oldSolver, unwinnable, Refuted},
		{oldSolver, inconclusive, Unconfirmed}, {newSolver, clockStopped, Unconfirmed},
	} {
		job, merged, first := newJob(t), t.TempDir(), true
		job.Count, job.Shard = 4, whole
		finish(t, job)
		rewrite(t, job.JournalPath(), test.version, func(a *attempt) {
			if first && a.outcome == won {
				a.outcome, first = test.as, false
			}
		})
		_, err := Merge([]string{job.Dir}, nil, merged, 0)
		require.NoError(t, err)
		audit, err := RunAudit(t.Context(), verified(t, merged), 1, func(Audit) {})
		require.NoError(t, err)
		assert.Equal(t, test.want, audit.Conclusion, test)
	}
}

func TestOnlyALibrarysOwnSolverMustWinItsEntriesAgain(t *testing.T) {
	job := newJob(t)
	job.Count = 5
	finish(t, job)
	lib := verified(t, job.Dir)
	lib.StateBudget = 1
	_, err := Resolve(t.Context(), lib)
	assert.ErrorContains(t, err, "it is now inconclusive")
	lib.SolverVersion = oldSolver
	wins, err := Resolve(t.Context(), lib)
	require.NoError(t, err)
	assert.Less(t, wins, 5)
}

// FuzzJournal seals the lines that it is given as well, since chance would never match a checksum.
func FuzzJournal(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte(`{"format":1,"shard":{"count":1}}` + "\n0 won-clock t1-t2x3\nsolver 7\n1 inconclusive"))
	f.Add([]byte(ratedHeader + "\n0 won draw rated 7 w-f\n1 clock\n2 won draw rated 0"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, journal := range []string{string(data), journalOf(strings.Split(string(data), "\n")...)} {
			h, attempts, _ := readAll(journal)
			require.LessOrEqual(t, len(attempts), bytes.Count(data, []byte("\n")))
			for i, a := range attempts {
				again := attempt{candidate: h.Shard.Index + i*h.Shard.Count}
				require.NoError(t, again.parse(string(a.text()), h.Format == ratedFormat))
				require.True(t, again.outcome == a.outcome && slices.Equal(again.line, a.line))
				require.True(t, again.rating == a.rating && slices.Equal(again.strict, a.strict))
			}
		}
	})
}
