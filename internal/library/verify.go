package library

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"fairdeal/internal/seed"
)

// An Audit is what Verify learned of a sound library.
type Audit struct {
	MedianMoves       int `json:"median_moves"`
	FoundationReturns int `json:"foundation_returns"` // proofs that take a card back from a foundation
}

// Verify checks both files against the manifest, checks that the seeds are distinct candidates of the
// label in their order, and replays every proof. Its error names the file at fault.
func (l *Library) Verify() (Audit, error) {
	seeds, err := l.load()
	if err != nil {
		return Audit{}, err
	}
	if err := l.verifyCandidates(seeds); err != nil {
		return Audit{}, l.Source.fault(l.File, err)
	}
	audit, err := l.verifyProofs(seeds)
	if err != nil {
		return Audit{}, l.Source.fault(l.ProofsFile, err)
	}
	return audit, nil
}

// verifyCandidates shows that no deal was picked by hand.
func (l *Library) verifyCandidates(seeds []byte) error {
	positions, candidate := make(map[seed.Seed]int, l.Count), 0
	for i := range l.Count {
		s := seedAt(seeds, i)
		if first, seen := positions[s]; seen {
			return fmt.Errorf("seed %s is at both position %d and position %d", s, first, i)
		}
		positions[s] = i
		for candidate < l.Candidates && seed.Candidate(l.Label, candidate) != s {
			candidate++
		}
		if candidate++; candidate > l.Candidates {
			return fmt.Errorf("seed %s, at position %d, is not in its turn among the %d candidates of label %q",
				s, i, l.Candidates, l.Label)
		}
	}
	return nil
}

// ProofBytes returns the proof file, checked against the manifest.
func (l *Library) ProofBytes() ([]byte, error) {
	data, err := fs.ReadFile(l.Source.Proofs, path.Base(l.ProofsFile))
	if err == nil && fingerprint(data) != l.ProofsSHA256 {
		return nil, errChanged
	}
	return data, err
}

func (l *Library) verifyProofs(seeds []byte) (Audit, error) {
	data, err := l.ProofBytes()
	if err != nil {
		return Audit{}, err
	}
	reader, err := newProofReader(bytes.NewReader(data), l.Count)
	if err != nil {
		return Audit{}, err
	}
	var audit Audit
	lengths := make([]int, l.Count)
	for i := range l.Count {
		proof, err := Entry{l, i, seedAt(seeds, i)}.proofFrom(reader)
		if err != nil {
			return Audit{}, err
		}
		lengths[i] = len(proof.Moves)
		if proof.UsesFoundationReturn {
			audit.FoundationReturns++
		}
	}
	slices.Sort(lengths)
	audit.MedianMoves = lengths[l.Count/2]
	return audit, nil
}
