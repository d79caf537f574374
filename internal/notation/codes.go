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
// that is headed "code", "seed" or "deal", and titles may stand above them. An error is the last thing yielded.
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
				} else if !column.begun && column.title != nil {
					yield(0, column.title)
				}
				return
			case strings.Contains(line, "\x00"):
				yield(0, &LineError{number, ErrNotText})
				return
			case strings.Trim(line, `,;"|-=+: `) == "" || column.readHeader(number, line):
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
	title         error // why the first title is no code, for a file that has nothing else
}

var (
	codeHeading = pattern(`(?i)^\s*(deal\s*)?(code|seed)s?\s*$`)
	dealHeading = pattern(`(?i)^\s*deals?\s*$`)
	// A title has a word, and nothing so like a code that it may be a mistyped one, which must not be passed over.
	plainWord = pattern(`(^|[^\pL\pN])\pL{4,}([^\pL\pN]|$)`)
	likeACode = pattern(`[\pL\pN]{7}\d|\d[\pL\pN]{7}|\d\pL+\d|\d{3}\pL`)
)

// readHeader takes the lines that may come before the first code.
func (c *codeColumn) readHeader(number int, line string) bool {
	if c.begun {
		return false
	}
	for _, heading := range []*regexp.Regexp{codeHeading(), dealHeading()} {
		if index := slices.IndexFunc(cells(line), heading.MatchString); index >= 0 && !isCode(line) {
			c.index, c.headed = index, true
			return true
		}
	}
	c.begun = c.headed || isCode(line) || likeACode().MatchString(line) || !plainWord().MatchString(line) && !strings.HasPrefix(line, "sep=")
	if _, err := Code(line); !c.begun && c.title == nil {
		c.title = &LineError{number, err}
	}
	return !c.begun
}

func (c *codeColumn) read(line string) (seed.Seed, error) {
	if code, err := seed.Parse(Unwrap(line)); err == nil && c.index == 0 {
		return code, nil
	}
	row := cells(line)
	if c.index >= len(row) {
		return 0, fmt.Errorf("it has no column %d, where the codes are: fix the row", c.index+1)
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

// cells splits a row by the first comma, semicolon, bar or tab in it.
func cells(line string) []string {
	line = strings.Trim(line, "|")
	if at := strings.IndexAny(line, ",;|\t"); at >= 0 {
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
