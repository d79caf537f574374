package library

import (
	"io/fs"
	"log/slog"

	"fairdeal/internal/date"
)

// End returns the day after the last on which a sequential or planned version has a deal that it has not used before.
func (r Record) End() date.Date {
	if r.Plan != nil {
		return r.Cutover + date.Date(r.Plan.Days)
	}
	return r.Cutover + date.Date(r.Count)
}

// next returns the version that follows one, or nil.
func (c *Catalog) next(lib *Library) *Library {
	if versions := c.Versions(lib.Variant); lib.Corpus < len(versions) {
		return versions[lib.Corpus]
	}
	return nil
}

// Secret reports whether a library is sealed and not yet over: neither has its last deal had its day, nor has a later
// version cut over. Until then its label, its files and its coming entries must not be shown.
func (c *Catalog) Secret(lib *Library, today date.Date) bool {
	next := c.next(lib)
	return lib.Sealed() && today < lib.End() && (next == nil || today < next.Cutover)
}

// RenewalNotice is how many days before a seal ends the operator is warned of it.
const RenewalNotice = 30

// A SealState says whether a sealed version needs its operator.
type SealState string

// The states.
const (
	SealSecret SealState = "secret"
	SealEnding SealState = "ending"
	SealEnded  SealState = "ended"
)

// A SealStatus describes a sealed version that is in force or to come.
type SealStatus struct {
	Game    string    `json:"game"`
	Variant string    `json:"variant"`
	Corpus  int       `json:"corpus"`
	LastDay date.Date `json:"last_day" doc:"The last date on which its dailies are secret."`
	State   SealState `json:"state" doc:"secret; ending, in its last 30 days if no version follows at once; or ended, while it repeats published deals."`
}

// Seals describes each sealed version that no later one has yet replaced.
func (c *Catalog) Seals(today date.Date) []SealStatus {
	seals := []SealStatus{}
	for _, lib := range c.All() {
		next := c.next(lib)
		if !lib.Sealed() || next != nil && next.Cutover <= today {
			continue
		}
		seal := SealStatus{lib.Game, lib.Record.Variant, lib.Corpus, lib.End() - 1, SealSecret}
		switch {
		case next != nil && next.Cutover <= lib.End():
			seal.LastDay = next.Cutover - 1
		case today >= lib.End():
			seal.State = SealEnded
		case today >= lib.End()-RenewalNotice:
			seal.State = SealEnding
		}
		seals = append(seals, seal)
	}
	return seals
}

// WarnOfSeals logs each seal that needs renewing. The stack's alarm looks for the "seal" of these lines.
func (c *Catalog) WarnOfSeals(log *slog.Logger, today date.Date) {
	for _, seal := range c.Seals(today) {
		if message, needed := sealWarnings[seal.State]; needed {
			log.Warn(message+": add the next with `fairdeal library add --sealed`", "seal", string(seal.State),
				"game", seal.Game, "variant", seal.Variant, "corpus", seal.Corpus, "last_day", seal.LastDay.String())
		}
	}
}

var sealWarnings = map[SealState]string{
	SealEnding: "a sealed version is about to end, and none follows at once",
	SealEnded:  "a sealed version has ended, so its dailies repeat published deals",
}

// SealedMark ends the name of an empty file beside a seed file, which says that a sealed version was made from it.
const SealedMark = ".sealed"

// HoldsSecret reports whether the library's label is a sealed version's, or is meant to become one.
func (l *Library) HoldsSecret() bool {
	_, err := fs.Stat(l.Source.Seeds, l.File+SealedMark)
	return l.Sealed() || l.Plan != nil || err == nil
}
