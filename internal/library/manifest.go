package library

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"fairdeal/internal/date"
	"fairdeal/solitaire"
)

// ManifestFile is the name of the manifest in a directory of libraries.
const ManifestFile = "manifest.json"

// ProofsDir is the subdirectory that holds the proof files.
const ProofsDir = "proofs"

// A manifest has the oldest format that can hold its versions. A release that knows no seals, or no plans, then refuses
// one that has them, and so cannot give the secret away after a rollback.
const (
	openFormat    = 1
	sealedFormat  = 2
	plannedFormat = 3
)

// A Schedule is the way in which dates index into a library.
type Schedule string

// The schedules.
const (
	Hashed     Schedule = "phash2"     // a hash of the date, mod the count
	Sequential Schedule = "sequential" // days since the cutover, mod the count
	Planned    Schedule = "planned"    // as a sealed version's Plan gives them out
)

// A Recipe is all that decides which seeds a run keeps.
type Recipe struct {
	Game          string `json:"game"`
	Variant       string `json:"variant"`
	Label         string `json:"label"`
	SolverVersion int    `json:"solver_version"`
	StateBudget   int    `json:"state_budget"`
	RulesVersion  int    `json:"rules_version"`
	GameFile      string `json:"game_file,omitempty"` // its text, unless the game is built in
}

// A Tally counts the candidates that a run tried, up to the last one kept.
type Tally struct {
	Candidates int `json:"candidates"`
	Unwinnable int `json:"unwinnable"`
	// ClockStopped counts deals whose search, or whose line's shortening, the time limit cut short. If there
	// are any, another machine may not reproduce the library.
	ClockStopped int `json:"clock_stopped"`
}

// A Record is the manifest's account of one corpus version of one variant.
type Record struct {
	Recipe
	Corpus   int       `json:"corpus"`
	Cutover  date.Date `json:"cutover"`
	Schedule Schedule  `json:"schedule"`
	Count    int       `json:"count"`
	Tally
	// SolverChanges is empty if the recipe's version of the solver tried every candidate.
	SolverChanges []SolverChange `json:"solver_changes,omitempty"`
	File          string         `json:"file"`
	SHA256        string         `json:"sha256"`
	ProofsFile    string         `json:"proofs_file"`
	ProofsSHA256  string         `json:"proofs_sha256"`
	Ratings       RatingFiles    `json:"ratings,omitzero"`
	Plan          *Plan          `json:"plan,omitempty"`
	Seal          Seal           `json:"seal,omitzero"`
}

// RatingFiles are a library's ratings and its strict proofs, which come together.
type RatingFiles struct {
	Version      int    `json:"version"` // of the simulated players and their scale
	File         string `json:"file"`
	SHA256       string `json:"sha256"`
	StrictFile   string `json:"strict_file"`
	StrictSHA256 string `json:"strict_sha256"`
	Scale        Scale  `json:"scale,omitzero"` // unless the variant has a fixed one
}

// Rated reports whether the library has ratings and strict proofs.
func (r Record) Rated() bool { return r.Ratings != RatingFiles{} }

// Files lists all of the library's files, as paths within its directory.
func (r Record) Files() []string {
	files := []string{r.File, r.ProofsFile}
	if r.Rated() {
		files = append(files, r.Ratings.File, r.Ratings.StrictFile)
	}
	if r.Sealed() {
		files = append(files, r.Seal.TreeFile)
	}
	return files
}

// A SolverChange says that another version of the solver took over a run, or one shard of it: it tried
// candidates From, From+Step and so on, up to the next change among them.
type SolverChange struct {
	From          int `json:"from"`
	Step          int `json:"step"`
	SolverVersion int `json:"solver_version"`
}

// SolverOf returns the version of the solver that tried a candidate.
func (r Record) SolverOf(candidate int) int {
	for _, change := range slices.Backward(r.SolverChanges) {
		if candidate >= change.From && (candidate-change.From)%max(change.Step, 1) == 0 {
			return change.SolverVersion
		}
	}
	return r.SolverVersion
}

// FileNames returns where a corpus version's seeds and proofs lie within a directory of libraries.
func FileNames(v *solitaire.Variant, corpus int) (seeds, proofs string) {
	return stem(v, corpus) + ".bin", ProofsDir + "/" + stem(v, corpus) + ".proofs"
}

// RatingFileNames returns where its ratings and its strict proofs lie.
func RatingFileNames(v *solitaire.Variant, corpus int) (ratings, strict string) {
	return stem(v, corpus) + ".ratings", ProofsDir + "/" + stem(v, corpus) + ".strict"
}

// TreeFileName returns where a sealed version's tree lies.
func TreeFileName(v *solitaire.Variant, corpus int) string {
	return ProofsDir + "/" + stem(v, corpus) + ".tree"
}

func stem(v *solitaire.Variant, corpus int) string {
	if corpus > 1 {
		return fmt.Sprintf("%s.v%d", v, corpus)
	}
	return v.String()
}

// check returns the record's variant, if this release can serve the record.
func (r Record) check() (*solitaire.Variant, error) {
	v, err := r.Find()
	if err != nil {
		return nil, err
	}
	seeds, proofs := FileNames(v, r.Corpus)
	ratings, strict := RatingFileNames(v, r.Corpus)
	switch {
	case r.RulesVersion != solitaire.RulesVersion:
		return nil, fmt.Errorf("%s needs rules version %d: upgrade fairdeal", seeds, r.RulesVersion)
	case r.Corpus < 1 || r.File != seeds || r.ProofsFile != proofs:
		return nil, fmt.Errorf("corpus %d of %s must be in %s and %s", r.Corpus, v, seeds, proofs)
	case r.Rated() && (r.Ratings.File != ratings || r.Ratings.StrictFile != strict):
		return nil, fmt.Errorf("the ratings of %s must be in %s and %s", seeds, ratings, strict)
	case r.Sealed() && (r.Seal.TreeFile != TreeFileName(v, r.Corpus) || r.Schedule != r.SealedSchedule()):
		return nil, fmt.Errorf("%s is sealed, so it must be %s, with its tree in %s", seeds, r.SealedSchedule(), TreeFileName(v, r.Corpus))
	case !r.Sealed() && r.Schedule != Hashed && r.Schedule != Sequential:
		return nil, fmt.Errorf("%.20q is not a schedule of an open version: use %s or %s", r.Schedule, Hashed, Sequential)
	case r.Plan != nil && !r.Rated():
		return nil, fmt.Errorf("%s has a plan, so it must have ratings", seeds)
	case r.Plan != nil:
		_, err = r.Plan.Rules(v)
	}
	return v, errors.Join(CheckVariant(v), err)
}

// SealedSchedule is the only schedule that the version can have if it is sealed.
func (r Record) SealedSchedule() Schedule {
	if r.Plan != nil {
		return Planned
	}
	return Sequential
}

type manifest struct {
	Format    int      `json:"format"`
	Libraries []Record `json:"libraries"`
}

// The manifest ends with the SHA-256 of all that comes before its last two lines, so that damage to
// the manifest is not blamed on the files that it describes.
const checksumKey = `  "checksum": `

func checksumLines(body []byte) []byte {
	return fmt.Appendf(nil, "%s%q\n}\n", checksumKey, fingerprint(body))
}

func fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// EncodeManifest returns the text of a manifest.
func EncodeManifest(records []Record) ([]byte, error) {
	format := openFormat
	if slices.ContainsFunc(records, func(r Record) bool { return r.Plan != nil }) {
		format = plannedFormat
	} else if slices.ContainsFunc(records, Record.Sealed) {
		format = sealedFormat
	}
	text, err := json.MarshalIndent(manifest{format, records}, "", "  ")
	if err != nil {
		return nil, err
	}
	body := append(bytes.TrimSuffix(text, []byte("\n}")), ",\n"...)
	return append(body, checksumLines(body)...), nil
}

// DecodeManifest reads the text of a manifest.
func DecodeManifest(text []byte) ([]Record, error) {
	// Git on Windows may have changed the line ends, and an editor there added a byte order mark.
	text = bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	end := bytes.LastIndex(text, []byte(checksumKey))
	if end < 0 || !bytes.Equal(text[end:], checksumLines(text[:end])) {
		return nil, errors.New("it does not match its own checksum, so it was damaged or edited: " +
			"restore it, and change it only with the fairdeal command")
	}
	var decoded manifest
	if err := json.Unmarshal(text, &decoded); err != nil {
		return nil, err
	}
	if decoded.Format < openFormat || decoded.Format > plannedFormat {
		return nil, fmt.Errorf("it has format %d, and this release reads up to %d: upgrade fairdeal", decoded.Format, plannedFormat)
	}
	return decoded.Libraries, nil
}
