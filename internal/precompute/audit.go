package precompute

import (
	"context"
	"fmt"

	"fairdeal/internal/batch"
	"fairdeal/internal/library"
	"fairdeal/seed"
	"fairdeal/solver"
)

// ResolvedEntries is the number of a library's first entries that Resolve solves.
const ResolvedEntries = 5

// Resolve solves a library's first entries afresh within its state budget, and returns how many it won. The
// solver that made the library must win them all. Another version need not, but may never call one lost.
// Their ratings must come out the same too.
func Resolve(ctx context.Context, lib *library.Library) (wins int, err error) {
	worker, version := solver.New(), solver.Version(lib.Variant.Rules())
	isOurs := lib.SolverVersion == version && len(lib.SolverChanges) == 0
	for i := range min(ResolvedEntries, lib.Count) {
		entry, err := lib.Entry(i)
		if err != nil {
			return wins, err
		}
		result, err := worker.Solve(ctx, entry.Opening(), solver.Options{States: lib.StateBudget})
		if result.Verdict == solver.Winnable {
			wins++
		} else if err == nil && (isOurs || result.Verdict == solver.Unwinnable) {
			err = fmt.Errorf("it is now %s within %d states", result.Verdict, lib.StateBudget)
		}
		if err == nil {
			err = rateAgain(entry)
		}
		if err != nil {
			return wins, fmt.Errorf("%s: deal %s at position %d: %w", lib.File, entry.Seed, i, err)
		}
	}
	return wins, nil
}

// A Conclusion is what an audit shows of the claim that a library keeps every candidate that its run won.
type Conclusion string

// The conclusions.
const (
	// Confirmed means that no candidate which was passed over is won.
	Confirmed Conclusion = "confirmed"
	// Unconfirmed means that some are, but that by the manifest the run may have left them undecided: another
	// version of the solver tried them, or the clock stopped it. The manifest's word is all there is for that.
	Unconfirmed Conclusion = "unconfirmed"
	// Refuted means that more are won than the manifest can account for.
	Refuted Conclusion = "refuted"
)

// An Audit is what today's solver makes of the candidates that a library passed over.
type Audit struct {
	Conclusion    Conclusion  `json:"conclusion"`
	SolverVersion int         `json:"solver_version"`
	PassedOver    int         `json:"passed_over"`
	Unwinnable    int         `json:"unwinnable"`
	Inconclusive  int         `json:"inconclusive"`
	Won           []seed.Seed `json:"won"`
	// Explained is how many of the wins the manifest can account for.
	Explained int `json:"explained"`
}

// RunAudit solves every candidate that a verified library passed over, within its state budget and with no
// clock. It calls progress after each.
func RunAudit(ctx context.Context, lib *library.Library, jobs int, progress func(Audit)) (Audit, error) {
	candidates, err := lib.PassedOver()
	if err != nil {
		return Audit{}, err
	}
	audit, byAnother := Audit{SolverVersion: solver.Version(lib.Variant.Rules()), Won: []seed.Seed{}}, 0
	deals := batch.Deals{Rules: lib.Variant.Rules(), Label: lib.Label, Options: solver.Options{States: lib.StateBudget}, Jobs: jobs}
	for deal, err := range deals.Solve(ctx, candidates) {
		if err != nil {
			return Audit{}, fmt.Errorf("%s: %w", lib.File, err)
		}
		switch audit.PassedOver++; deal.Verdict {
		case solver.Unwinnable:
			audit.Unwinnable++
		case solver.Inconclusive:
			audit.Inconclusive++
		default:
			if audit.Won = append(audit.Won, deal.Seed); lib.SolverOf(deal.Candidate) != audit.SolverVersion {
				byAnother++
			}
		}
		progress(audit)
	}
	// No version wins a deal that another has proven lost, so every win is of one that the run left undecided.
	undecided := audit.PassedOver - lib.Unwinnable
	audit.Explained = max(min(len(audit.Won), undecided, byAnother+lib.ClockStopped), 0)
	switch {
	case len(audit.Won) > audit.Explained:
		audit.Conclusion = Refuted
	case len(audit.Won) > 0:
		audit.Conclusion = Unconfirmed
	default:
		audit.Conclusion = Confirmed
	}
	return audit, nil
}
