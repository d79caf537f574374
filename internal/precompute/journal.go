package precompute

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"iter"
	"os"
	"strconv"
	"strings"

	"fairdeal/internal/library"
	"fairdeal/internal/solitaire"
)

// A journal is a run's checkpoint and a shard's product: a text file that only ever grows. Its first
// line is a header, and each later one is an attempt. A line begins with the CRC-32 of the rest, so
// that one which a crash or a full disk cut short is known, and done again.
const (
	journalFormat = 1
	journalSuffix = ".journal"
	maxLineSize   = 1 << 20
)

type header struct {
	Format int `json:"format"`
	library.Recipe
	Shard Shard `json:"shard"`
}

// An outcome is what became of a candidate, as a journal spells it.
type outcome string

const (
	won          outcome = "won"
	unwinnable   outcome = "unwinnable"
	inconclusive outcome = "inconclusive"
	clockStopped outcome = "clock"
)

// An attempt is one candidate that was tried.
type attempt struct {
	candidate int
	outcome   outcome
	line      []solitaire.Move
}

func (a attempt) text() []byte {
	return solitaire.AppendMoves(fmt.Appendf(nil, "%d %s", a.candidate, a.outcome), a.line)
}

func parseAttempt(text []byte) (a attempt, err error) {
	fields := strings.Fields(string(text))
	if len(fields) < 2 {
		return a, errors.New("it has no outcome")
	}
	if a.candidate, err = strconv.Atoi(fields[0]); err != nil {
		return a, err
	}
	a.outcome = outcome(fields[1])
	a.line, err = solitaire.ParseMoves(fields[2:])
	return a, err
}

const checksumSize = len("00000000 ")

func seal(text []byte) []byte { return fmt.Appendf(nil, "%08x %s\n", crc32.ChecksumIEEE(text), text) }

// A journalReader reads a journal up to its first line that is not whole.
type journalReader struct {
	header
	path  string
	file  *os.File
	lines *bufio.Reader
	whole int64 // the bytes in the whole lines read so far
	err   error // what ended the attempts early, other than a torn line
}

func openJournal(path string) (*journalReader, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	r := &journalReader{path: path, file: file, lines: bufio.NewReaderSize(file, maxLineSize)}
	text, ok := r.next()
	switch {
	case r.err != nil:
		err = r.err
	case !ok || json.Unmarshal(text, &r.header) != nil || r.Shard.check() != nil:
		err = refuse("%s is not a journal of precompute, or its first line is damaged: remove it or name another", path)
	case r.Format != journalFormat:
		err = refuse("%s has format %d, and this release reads %d: upgrade fairdeal", path, r.Format, journalFormat)
	default:
		return r, nil
	}
	r.close()
	return nil, err
}

func (r *journalReader) close() { _ = r.file.Close() } // it was only read

func (r *journalReader) next() (text []byte, ok bool) {
	line, err := r.lines.ReadSlice('\n')
	if err != nil {
		if !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
			r.err = err
		}
		return nil, false
	}
	// A shard that travelled as text may have had its line ends changed.
	sealed := bytes.TrimRight(line, "\r\n")
	text = sealed[min(checksumSize, len(sealed)):]
	if !bytes.Equal(sealed, bytes.TrimSuffix(seal(text), []byte("\n"))) {
		return nil, false
	}
	r.whole += int64(len(line))
	return text, true
}

// attempts yields the shard's candidates in turn, with none left out. Check r.err afterwards.
func (r *journalReader) attempts() iter.Seq[attempt] {
	return func(yield func(attempt) bool) {
		for due := r.Shard.Index; ; due += r.Shard.Count {
			text, ok := r.next()
			if !ok {
				return
			}
			a, err := parseAttempt(text)
			if err != nil || a.candidate != due {
				r.err = fmt.Errorf("%s was edited where candidate %d should be: restore it, or remove it and start again", r.path, due)
				return
			}
			if !yield(a) {
				return
			}
		}
	}
}

// A journalWriter appends to a journal. Each attempt reaches the system at once, so a kill loses none.
type journalWriter struct {
	file *os.File
}

// createJournal writes the header in one step, so that no journal is ever without one.
func createJournal(path string, h header) error {
	text, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return writeBytes(path, seal(text))
}

// appendTo opens a journal for more attempts, dropping whatever follows its whole lines.
func appendTo(path string, whole int64) (*journalWriter, error) {
	if err := os.Truncate(path, whole); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	return &journalWriter{file}, err
}

func (w *journalWriter) add(a attempt) error {
	_, err := w.file.Write(seal(a.text()))
	return err
}

func (w *journalWriter) close() error { return errors.Join(w.file.Sync(), w.file.Close()) }
