package notation

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"fairdeal/seed"
)

// Codes yields a list of codes, one a line, as it reads them. In a table they are the first column, or the one
// that is headed "code" or "seed". An error is the last thing yielded.
func Codes(r io.Reader) iter.Seq2[seed.Seed, error] {
	return func(yield func(seed.Seed, error) bool) {
		scanner := bufio.NewScanner(decode(r))
		scanner.Buffer(nil, 2*MaxLineSize)
		scanner.Split(splitLines())
		var column codeColumn
		for number := 1; ; number++ {
			more := scanner.Scan()
			line := content(tidy(scanner.Text()))
			switch {
			case len(scanner.Bytes()) > MaxLineSize || errors.Is(scanner.Err(), bufio.ErrTooLong):
				yield(0, &LineError{number, errors.New("it is longer than 1 KiB: write one code a line")})
				return
			case !more:
				if scanner.Err() != nil {
					yield(0, scanner.Err())
				}
				return
			case strings.Trim(line, `,;"`) == "" || column.readHeader(line):
				continue
			}
			code, err := column.read(line)
			if err != nil {
				yield(0, &LineError{number, err})
			}
			if err != nil || !yield(code, nil) {
				return
			}
		}
	}
}

// A codeColumn is where the codes stand in a table, as a spreadsheet saves one.
type codeColumn struct {
	index         int
	headed, begun bool
}

var codeHeading = regexp.MustCompile(`(?i)^\s*(code|seed)s?\s*$`)

// readHeader takes the lines that may come before the first code.
func (c *codeColumn) readHeader(line string) bool {
	if c.begun {
		return false
	} else if len(line) <= len("sep=;") && strings.HasPrefix(line, "sep=") {
		return true
	}
	index := slices.IndexFunc(cells(line), codeHeading.MatchString)
	*c = codeColumn{max(index, 0), index >= 0, true}
	return c.headed
}

func (c *codeColumn) read(line string) (seed.Seed, error) {
	if code, err := seed.Parse(Unwrap(line)); err == nil && c.index == 0 {
		return code, nil
	}
	row := cells(line)
	if c.index >= len(row) {
		return 0, fmt.Errorf("it has no column %d, where the codes are: mend the row", c.index+1)
	}
	code, err := Code(row[c.index])
	if err == nil && !c.headed && slices.ContainsFunc(row[1:], isCode) {
		err = errors.New(`it has more than one code: write one a line, or head their column "code"`)
	}
	return code, err
}

func isCode(text string) bool {
	_, err := Code(text)
	return err == nil
}

// cells splits a row by the first comma, semicolon or tab in it.
func cells(line string) []string {
	if at := strings.IndexAny(line, ",;\t"); at >= 0 {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes = rune(line[at]), true
		if row, err := reader.Read(); err == nil {
			return row
		}
	}
	return []string{strings.Trim(line, `"`)}
}

// splitLines ends a line at LF, CR or both.
func splitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			advance, data = 1, data[1:]
		}
		if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
			afterCR = data[end] == '\r'
			return advance + end + 1, data[:end], nil
		}
		if atEOF && len(data) > 0 {
			return advance + len(data), data, nil
		}
		return 0, nil, nil
	}
}
