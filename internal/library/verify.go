package library

import (
	"fmt"
	"iter"
	"slices"

	"fairdeal/seed"
)

// ProofStats is what Verify learned of a sound library.
type ProofStats struct {
	MedianMoves       int `json:"median_moves"`
	FoundationReturns int `json:"foundation_returns"` // proofs that take a card back from a foundation
	StrictProofs      int `json:"strict_proofs"`
}

// Verify checks every file against the manifest, checks that the seeds are distinct candidates of the
// label in their order, and replays every proof and strict proof. Its error names the file at fault.
func (l *Library) Verify() (ProofStats, error) {
	seeds, err := l.seeds()
	if err != nil {
		return ProofStats{}, err
	}
	if err := l.verifyCandidates(seeds); err != nil {
		return ProofStats{}, l.Source.fault(l.File, err)
	}
	proofs, done, err := l.openLines(l.proofFile())
	if err != nil {
		return ProofStats{}, err
	}
	defer done()
	stats, err := l.verifyProofs(seeds, proofs)
	if err == nil && l.Rated() {
		stats.StrictProofs, err = l.verifyRatings(seeds, proofs)
	}
	if err == nil && l.Sealed() {
		err = l.verifySeal(seeds)
	}
	return stats, err
}

// PassedOver yields the candidates that the run tried and did not keep, in a library that Verify accepts.
func (l *Library) PassedOver() (iter.Seq[int], error) {
	seeds, err := l.Bytes()
	return func(yield func(int) bool) {
		for candidate, kept := 0, 0; candidate < l.Candidates; candidate++ {
			if kept < l.Count && seed.Candidate(l.Label, candidate) == seedAt(seeds, kept) {
				kept++
			} else if !yield(candidate) {
				return
			}
		}
	}, err
}

// verifyCandidates shows that no deal was put in by hand. To show that none was left out takes a solver.
func (l *Library) verifyCandidates(seeds []byte) error {
	index, candidate := l.index(), 0
	for i := range l.Count {
		s := seedAt(seeds, i)
		if last := int(*index.slot(seeds, s)) - 1; last != i {
			return fmt.Errorf("seed %s is at both position %d and position %d", s, i, last)
		}
		for candidate < l.Candidates && seed.Candidate(l.Label, candidate) != s {
			candidate++
		}
		if candidate++; candidate > l.Candidates {
			return fmt.Errorf("seed %s, at position %d, is not in its turn among the %d candidates of its label", s, i, l.Candidates)
		}
	}
	return nil
}

// openLines checks a proof file against the manifest, and keeps it open until done is called.
func (l *Library) openLines(lines bulkFile) (reader *proofReader, done func(), err error) {
	if err := lines.check(); err != nil {
		return nil, nil, err
	}
	file, err := lines.open()
	if err != nil {
		return nil, nil, err
	}
	done = func() { _ = file.Close() } // it was only read
	if reader, err = newProofReader(file, l.Count); err != nil {
		done()
	}
	return reader, done, lines.fault(err)
}

// replay decodes a deal's line, and checks that it wins.
func (e Entry) replay(lines *proofReader) (Proof, error) {
	moves, err := lines.line(e.Index)
	if err != nil {
		return Proof{}, fmt.Errorf("proof %d: %w", e.Index, err)
	}
	return e.check(moves)
}

func (l *Library) verifyProofs(seeds []byte, proofs *proofReader) (stats ProofStats, err error) {
	lengths := make([]int32, l.Count)
	for i := range l.Count {
		proof, err := Entry{l, i, seedAt(seeds, i)}.replay(proofs)
		if err != nil {
			return ProofStats{}, l.proofFile().fault(err)
		}
		lengths[i] = int32(len(proof.Moves))
		if proof.UsesFoundationReturn {
			stats.FoundationReturns++
		}
	}
	slices.Sort(lengths)
	stats.MedianMoves = int(lengths[l.Count/2])
	return stats, nil
}

// verifyRatings replays every strict proof, counts them, and checks that each record tells the truth of its deal's lines.
func (l *Library) verifyRatings(seeds []byte, proofs *proofReader) (strictProofs int, err error) {
	ratings, err := l.ratings()
	if err != nil {
		return 0, err
	}
	strictLines, done, err := l.openLines(l.strictFile())
	if err != nil {
		return 0, err
	}
	defer done()
	for i := range l.Count {
		entry, stored := Entry{l, i, seedAt(seeds, i)}, gradeAt(ratings, i)
		if err := stored.check(); err != nil {
			return 0, l.ratingsFault(i, err)
		}
		proof, _ := proofs.line(i) // verifyProofs has read it
		strict, err := strictLines.line(i)
		var grade Grade
		if err == nil {
			grade, err = NewGrade(entry.Opening(), stored.Rating, stored.Level, proof, strict)
		}
		switch {
		case err != nil:
			return 0, l.strictFile().fault(fmt.Errorf("deal %s, at position %d: %w", entry.Seed, i, err))
		case grade != stored:
			return 0, l.ratingsFault(i, fmt.Errorf("it is not true of the lines of deal %s", entry.Seed))
		case grade.HasStrict:
			strictProofs++
		}
	}
	return strictProofs, nil
}
