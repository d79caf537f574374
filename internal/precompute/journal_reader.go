package precompute

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strconv"
	"strings"
)

// A journalReader has read a journal's header, and goes on from there.
type journalReader struct {
	header
	path   string
	file   io.Closer
	lines  *bufio.Reader
	number int   // of the line that was read last
	read   int64 // the bytes of the whole lines so far
}

func openJournal(path string) (*journalReader, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	j, err := readJournal(path, bufio.NewReaderSize(file, maxLineSize))
	if err != nil {
		_ = file.Close() // it was only read
		return nil, err
	}
	j.file = file
	return j, nil
}

func readJournal(path string, lines *bufio.Reader) (*journalReader, error) {
	j := &journalReader{path: path, lines: lines}
	text, err := j.next()
	isHeader := err == nil && json.Unmarshal(text, &j.header) == nil
	switch {
	case err != nil && !errors.Is(err, errChecksum) && !errors.Is(err, io.EOF):
		return nil, err
	case j.Format > plannedFormat:
		return nil, refuse("%s has format %d, and this release reads up to %d: upgrade fairdeal", path, j.Format, plannedFormat)
	case !isHeader || j.Shard.check() != nil || j.Format != newHeader(j.Recipe, j.Shard, j.RatingVersion, j.Plan).Format || j.Plan != nil && !j.rated():
		return nil, refuse("%s is not a journal of precompute, or its first line is damaged: remove it or name another", path)
	}
	return j, nil
}

func (j *journalReader) close() { _ = j.file.Close() } // it was only read

var errChecksum = errors.New("it does not match its checksum")

// next returns the next line's text, or io.EOF. A kill or a full disk tears only the last line, so a line that
// is not whole is the end if nothing follows it, and damage if anything does.
func (j *journalReader) next() ([]byte, error) {
	j.number++
	line, err := j.lines.ReadSlice('\n')
	if text, whole := checkLine(line); whole {
		j.read += int64(len(line))
		return text, nil
	} else if errors.Is(err, bufio.ErrBufferFull) {
		return nil, j.damaged(errChecksum)
	}
	for b := byte(0); err == nil; b, err = j.lines.ReadByte() {
		if b > ' ' { // not the blank lines of an editor, nor the zeros of a power cut
			return nil, j.damaged(errChecksum)
		}
	}
	return nil, err
}

func (j *journalReader) damaged(cause error) error {
	return fmt.Errorf("%s: line %d is damaged (%w): restore the file, or delete that line and all after it, "+
		"and run its precompute again", j.path, j.number, cause)
}

// attempts yields the shard's candidates in turn, with none left out. An error is the last thing yielded.
func (j *journalReader) attempts() iter.Seq2[attempt, error] {
	return func(yield func(attempt, error) bool) {
		for a := (attempt{candidate: j.Shard.Index, solver: j.SolverVersion}); ; a.candidate += j.Shard.Count {
			err := j.nextAttempt(&a)
			if errors.Is(err, io.EOF) || !yield(a, err) || err != nil {
				return
			}
		}
	}
}

func (j *journalReader) nextAttempt(a *attempt) error {
	for {
		text, err := j.next()
		if err != nil {
			return err
		}
		version, isChange := strings.CutPrefix(string(text), solverPrefix)
		if !isChange {
			err = a.parse(string(text), j.rated())
		} else if a.solver, err = strconv.Atoi(version); err == nil {
			continue
		}
		if err != nil {
			return j.damaged(err)
		}
		return nil
	}
}

// A progress is all that a journal holds, but for its lines.
type progress struct {
	Summary
	header header
	size   int64 // less any torn line
	solver int   // the version that made the last attempt
}

func readProgress(path string) (progress, error) {
	j, err := openJournal(path)
	if err != nil {
		return progress{}, err
	}
	defer j.close()
	p := progress{Summary{Label: j.Label, Rated: j.rated(), File: path}, j.header, j.read, j.SolverVersion}
	if err := p.follow(j.header, j.Shard.Count); err != nil {
		return progress{}, fmt.Errorf("%s: %w", path, err)
	}
	for a, err := range j.attempts() {
		if err == nil {
			err = p.count(a)
		}
		if err != nil {
			return progress{}, err
		}
		p.size, p.solver = j.read, a.solver
	}
	return p, nil
}

// next is the shard's first candidate that has not been tried.
func (p progress) next() int { return p.header.Shard.Index + p.Candidates*p.header.Shard.Count }

// untried yields the shard's candidates from next on, and below a bound unless that is 0.
func (p progress) untried(bound int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := p.next(); (bound == 0 || i < bound) && yield(i); {
			i += p.header.Shard.Count
		}
	}
}
