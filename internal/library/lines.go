package library

import (
	"fmt"

	"fairdeal/solitaire"
)

// A Proof is a winning line, with the referee's report on it.
type Proof struct {
	Moves []solitaire.Move
	solitaire.Report
}

// Proof reads the deal's stored line and replays it, so that a damaged one is never passed on.
func (e Entry) Proof() (Proof, error) {
	file := e.Library.proofFile()
	moves, err := file.line(e.Index, e.Library.Count)
	if err != nil {
		return Proof{}, err
	}
	proof, err := e.check(moves)
	return proof, file.fault(err)
}

// StrictProof does the same for the deal's strict proof, which has no moves if there is none.
func (e Entry) StrictProof() (Proof, error) {
	if !e.Library.Rated() {
		return Proof{}, nil
	}
	file := e.Library.strictFile()
	moves, err := file.line(e.Index, e.Library.Count)
	if err != nil || len(moves) == 0 {
		return Proof{}, err
	}
	proof, err := e.check(moves)
	return proof, file.fault(err)
}

// ProofUnder returns the shorter of the deal's lines that win under some house rules, and on a tie its proof.
func (e Entry) ProofUnder(house solitaire.HouseRules) (shortest Proof, holds bool, err error) {
	for _, read := range []func() (Proof, error){e.Proof, e.StrictProof} {
		proof, err := read()
		if err != nil {
			return Proof{}, false, err
		}
		if (!holds || len(proof.Moves) < len(shortest.Moves)) && wins(e.Opening(), house, proof.Moves) {
			shortest, holds = proof, true
		}
	}
	return shortest, holds, nil
}

func (e Entry) check(moves []solitaire.Move) (Proof, error) {
	report := e.Opening().Replay(moves)
	if report.Result != solitaire.Won {
		return Proof{}, fmt.Errorf("proof %d does not win deal %s: it is %s after %d moves",
			e.Index, e.Seed, report.Result, report.MovesPlayed)
	}
	return Proof{moves, report}, nil
}
