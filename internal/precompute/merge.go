package precompute

import (
	"cmp"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/rating"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// Merge joins the shards of one run, up to the first candidate that none has tried, into the library
// that one machine would have written in dir. A path is a shard's journal, or a directory of them, of
// which only v's are taken unless v is nil. A count other than 0 stops the library at that many seeds.
// The library has ratings only if every shard has them, since one release's shards may join another's.
func Merge(paths []string, v *solitaire.Variant, dir string, count int) (Summary, error) {
	if count < 0 || count > library.MaxCount {
		return Summary{}, refuse("a library cannot hold %d seeds: give a count from 1 to %d", count, library.MaxCount)
	}
	var journals []string
	for _, path := range paths {
		entries, err := os.ReadDir(path)
		if err != nil {
			journals = append(journals, path) // a file, or else opening it will say what is wrong
		}
		for _, entry := range entries {
			stem, _, isShard := strings.Cut(entry.Name(), ".shard-")
			if isShard && strings.HasSuffix(entry.Name(), journalSuffix) && (v == nil || stem == v.String()) {
				journals = append(journals, filepath.Join(path, entry.Name()))
			}
		}
	}
	if journals == nil {
		return Summary{}, refuse("there is no shard in %s: name the files that precompute --shard wrote, or their directories",
			strings.Join(paths, ", "))
	}
	return publish(journals, dir, count)
}

// A run is the journals of all the shards of one recipe.
type run []progress

// openRun reads every journal to its end, so that damage shows wherever it is.
func openRun(paths []string) (r run, err error) {
	var first progress
	for i, path := range paths {
		shard, err := readProgress(path)
		if err != nil {
			return nil, err
		} else if i == 0 {
			first, r = shard, make(run, shard.header.Shard.Count)
		}
		switch h := shard.header; {
		case !h.sameRun(first.header):
			return nil, refuse("%s and %s are of different runs: one is from %s, and the other from %s", first.File, path, first.header, h)
		case r[h.Shard.Index].File != "":
			return nil, refuse("%s and %s are both shard %s: leave one out", r[h.Shard.Index].File, path, h.Shard)
		}
		r[shard.header.Shard.Index] = shard
	}
	if missing := slices.IndexFunc(r, func(shard progress) bool { return shard.File == "" }); missing >= 0 {
		return nil, refuse("shard %s is missing: name its file too", Shard{missing, len(r)})
	}
	return r, nil
}

// shortest returns the shard that has the run's first untried candidate.
func (r run) shortest() progress {
	return slices.MinFunc(r, func(a, b progress) int { return a.next() - b.next() })
}

// attempts yields the candidates in order, from each shard in turn, until one has no more or count are won.
// An error is the last thing yielded.
func (r run) attempts(count int) iter.Seq2[attempt, error] {
	return func(yield func(attempt, error) bool) {
		shards := make([]func() (attempt, error, bool), len(r))
		for i, shard := range r {
			journal, err := openJournal(shard.File)
			if err != nil {
				yield(attempt{}, err)
				return
			}
			defer journal.close()
			next, stop := iter.Pull2(journal.attempts())
			defer stop()
			shards[i] = next
		}
		for i, kept := 0, 0; kept < count; i++ {
			a, err, ok := shards[i%len(shards)]()
			if !ok || !yield(a, err) || err != nil {
				return
			}
			if a.outcome.kept() {
				kept++
			}
		}
	}
}

func (r run) fileOf(a attempt) string { return r[a.candidate%len(r)].File }

// writeLines writes a proof file with a line from each of the first count wins.
func (r run) writeLines(file *os.File, count int, lineOf func(attempt) []solitaire.Move) error {
	var readErr error
	err := library.WriteProofs(file, func(yield func([]solitaire.Move) bool) {
		for a, err := range r.attempts(count) {
			if readErr = cmp.Or(readErr, err); err == nil && a.outcome.kept() && !yield(lineOf(a)) {
				return
			}
		}
	})
	return cmp.Or(readErr, err)
}

// gather returns the seed file of the first count wins, and its record. It replays each, since a shard may come
// from anywhere.
func (r run) gather(v *solitaire.Variant, count int) (seeds []byte, atLastWin library.Record, err error) {
	record := library.Record{Recipe: r[0].header.Recipe, Corpus: 1, Cutover: date.FirstDaily, Schedule: library.Hashed, Plan: r[0].header.Plan}
	var summary Summary
	var kept []seed.Seed
	for a, err := range r.attempts(count) {
		if err != nil {
			return nil, record, err
		}
		if a.candidate == 0 {
			record.SolverVersion = a.solver
		} else if a.solver != record.SolverOf(a.candidate) {
			record.SolverChanges = append(record.SolverChanges, library.SolverChange{From: a.candidate, Step: len(r), SolverVersion: a.solver})
		}
		if err := summary.count(a); err != nil {
			return nil, record, err
		} else if !a.outcome.kept() {
			continue
		}
		code := seed.Candidate(record.Label, a.candidate)
		if v.Opening(code).Replay(a.line).Result != solitaire.Won {
			return nil, record, fmt.Errorf("%s: the line of candidate %d does not win: run that shard again", r.fileOf(a), a.candidate)
		}
		record.Count, record.Tally = summary.Kept, summary.Tally
		seeds, kept, atLastWin = library.AppendSeed(seeds, code), append(kept, code), record
	}
	if slices.Sort(kept); len(slices.Compact(kept)) < record.Count {
		return nil, record, fmt.Errorf("%s gives one seed twice: choose another", DescribeLabel(record.Label))
	}
	return seeds, atLastWin, nil
}

// publish writes the library that journals hold, as corpus version 1 of dir.
func publish(journals []string, dir string, count int) (Summary, error) {
	r, err := openRun(journals)
	if err != nil {
		return Summary{}, err
	}
	v, err := r[0].header.Find()
	if err != nil {
		return Summary{}, RefusalError{err}
	}
	unrated := slices.IndexFunc(r, func(shard progress) bool { return shard.header.RatingVersion != rating.Version })
	if r[0].Plan != nil {
		if unrated >= 0 {
			return Summary{}, refuse("%s has ratings of another version than this release's: merge with the release that made it", r[unrated].File)
		} else if count, err = r.plannedCount(count); err != nil {
			return Summary{}, err
		}
	}
	seeds, record, err := r.gather(v, cmp.Or(count, library.MaxCount))
	if err != nil {
		return Summary{}, err
	}
	if record.Count < max(count, 1) {
		return Summary{}, refuse("the shards hold %d seeds before %s ends, and %d are wanted: run them again with a larger --count",
			record.Count, r.shortest().File, max(count, 1))
	}
	c := contents{seeds: seeds, proofs: func(file *os.File) error {
		return r.writeLines(file, record.Count, func(a attempt) []solitaire.Move { return a.line })
	}}
	if unrated < 0 {
		if err := r.addRatings(&c, v, record.Count, func(i int) seed.Seed { return seed.Candidate(record.Label, i) }); err != nil {
			return Summary{}, err
		}
	}
	record, err = store(dir, v, record, c)
	summary := summaryOf(record, dir)
	if unrated >= 0 && slices.ContainsFunc(r, func(shard progress) bool { return shard.Rated }) {
		summary.UnratedShard = r[unrated].File
	}
	if won := r.wins(); count == 0 && record.Count < min(won, library.MaxCount) {
		summary.LeftOut, summary.ShortShard = won-record.Count, r.shortest().File
	}
	return summary, err
}

func (r run) wins() (count int) {
	for _, shard := range r {
		count += shard.Kept
	}
	return count
}
