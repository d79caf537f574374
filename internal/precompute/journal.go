package precompute

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strconv"
	"strings"

	"fairdeal/internal/library"
	"fairdeal/solitaire"
)

// A journal is a run's checkpoint and a shard's product: a text file that only ever grows. Its first line is
// a header, and each later one is an attempt, or says that another version of the solver goes on from there.
// A line begins with the CRC-32 of the rest, so that one which was cut short or damaged is known.
const (
	unratedFormat = 1
	ratedFormat   = 2 // each win also has its rating and its strict proof
	plannedFormat = 3 // the header also has a plan
	journalSuffix = ".journal"
	maxLineSize   = 1 << 20
	solverPrefix  = "solver "
	ratingWord    = "rated"
)

type header struct {
	Format int `json:"format"`
	library.Recipe
	Shard         Shard         `json:"shard"`
	RatingVersion int           `json:"rating_version,omitempty"`
	Plan          *library.Plan `json:"plan,omitempty"`
	Scale         library.Scale `json:"scale,omitzero"` // unless the variant has a fixed one
}

// newHeader uses the oldest format that will do, so that more releases read it.
func newHeader(recipe library.Recipe, shard Shard, ratingVersion int, plan *library.Plan) header {
	switch {
	case ratingVersion == 0:
		return header{Format: unratedFormat, Recipe: recipe, Shard: shard}
	case plan == nil:
		return header{Format: ratedFormat, Recipe: recipe, Shard: shard, RatingVersion: ratingVersion}
	}
	return header{Format: plannedFormat, Recipe: recipe, Shard: shard, RatingVersion: ratingVersion, Plan: plan}
}

func (h header) rated() bool { return h.Format >= ratedFormat }

func (h header) String() string {
	return fmt.Sprintf("%s-%s, shard %s, with %s, state budget %d and %s", h.Game, h.Variant, h.Shard, DescribeLabel(h.Label), h.StateBudget, h.Plan)
}

// sameRun reports whether two journals may be of one run.
func (h header) sameRun(other header) bool {
	return sameRecipe(h.Recipe, other.Recipe) && h.Plan.String() == other.Plan.String() && h.Shard.Count == other.Shard.Count
}

// sameRecipe allows for a run that outlives a version of the solver.
func sameRecipe(a, b library.Recipe) bool {
	a.SolverVersion = b.SolverVersion
	return a == b
}

// An outcome is what became of a candidate, as a journal spells it.
type outcome string

const (
	won          outcome = "won"
	wonAtClock   outcome = "won-clock" // the clock stopped the search for a shorter line
	unwinnable   outcome = "unwinnable"
	inconclusive outcome = "inconclusive"
	clockStopped outcome = "clock"
)

func (o outcome) kept() bool { return o == won || o == wonAtClock }

// An attempt is one candidate that was tried.
type attempt struct {
	candidate int
	solver    int // its version
	outcome   outcome
	line      []solitaire.Move

	rated  bool
	rating int
	strict []solitaire.Move
}

func (a attempt) text() []byte {
	text := solitaire.AppendMoves(fmt.Appendf(nil, "%d %s", a.candidate, a.outcome), a.line)
	if a.rated {
		text = solitaire.AppendMoves(fmt.Appendf(text, " %s %d", ratingWord, a.rating), a.strict)
	}
	return text
}

// parse reads the rest of an attempt whose candidate is known, in a journal that is rated or not.
func (a *attempt) parse(text string, rated bool) (err error) {
	fields := strings.Fields(text)
	if len(fields) < 2 || fields[0] != strconv.Itoa(a.candidate) {
		return fmt.Errorf("it should be candidate %d", a.candidate)
	}
	if a.outcome = outcome(fields[1]); !slices.Contains([]outcome{won, wonAtClock, unwinnable, inconclusive, clockStopped}, a.outcome) {
		return fmt.Errorf("%.20q is no outcome that this release knows", a.outcome)
	}
	moves := fields[2:]
	if a.rated, a.rating, a.strict = rated && a.outcome.kept(), 0, nil; a.rated {
		word := slices.Index(moves, ratingWord)
		if word < 0 || word == len(moves)-1 {
			return errors.New("it has no rating")
		}
		if err := a.parseRating(moves[word+1], moves[word+2:]); err != nil {
			return err
		}
		moves = moves[:word]
	}
	a.line, err = solitaire.ParseMoves(moves)
	return err
}

func (a *attempt) parseRating(number string, strict []string) error {
	rating, err := strconv.ParseUint(number, 10, 16)
	if err != nil {
		return fmt.Errorf("%.20q is no rating", number)
	}
	a.rating = int(rating)
	a.strict, err = solitaire.ParseMoves(strict)
	return err
}

const checksumSize = len("00000000 ")

func withChecksum(text []byte) []byte {
	return fmt.Appendf(nil, "%08x %s\n", crc32.ChecksumIEEE(text), text)
}

// checkLine returns the text of a line that is whole. A shard that travelled as text may have other line ends.
func checkLine(line []byte) (text []byte, whole bool) {
	trimmed := bytes.TrimRight(line, "\r\n")
	text = trimmed[min(checksumSize, len(trimmed)):]
	return text, bytes.HasSuffix(line, []byte("\n")) && bytes.Equal(trimmed, bytes.TrimSuffix(withChecksum(text), []byte("\n")))
}

// A journalWriter appends to a journal. Each attempt reaches the system at once, so a kill loses none.
type journalWriter struct {
	file   *os.File
	solver int // the version that the journal gives its next attempt
}

// createJournal writes the header in one step, so that no journal is ever without one.
func createJournal(path string, h header) error {
	text, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return writeBytes(path, withChecksum(text))
}

// appendTo opens a journal for more attempts, dropping what follows the last that is whole.
func appendTo(path string, size int64, solver int) (*journalWriter, error) {
	if err := os.Truncate(path, size); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	return &journalWriter{file, solver}, err
}

func (w *journalWriter) add(a attempt) error {
	lines := withChecksum(a.text())
	if a.solver != w.solver {
		lines, w.solver = append(withChecksum([]byte(solverPrefix+strconv.Itoa(a.solver))), lines...), a.solver
	}
	_, err := w.file.Write(lines)
	return err
}

func (w *journalWriter) close() error { return errors.Join(w.file.Sync(), w.file.Close()) }
