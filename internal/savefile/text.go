// Package savefile reads boards, move lists and lists of codes as people and other programs save them.
// Every reader gives the same result for any encoding, line ends, letter case and spacing, and an error
// names the line that it is about.
package savefile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fairdeal/internal/seed"
)

// The limits on size.
const (
	MaxFileSize = 1 << 20
	MaxLineSize = 1 << 10 // in a list of codes, which may be of any length
)

// ErrTooLarge refuses a file of more than MaxFileSize.
var ErrTooLarge = errors.New("the file is larger than 1 MiB: check that it is the right one")

// decode returns UTF-8, from that or from UTF-16. Without a byte order mark, UTF-16 shows by the zero
// byte of its first character.
func decode(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	fallback := unicode.UTF8
	if start, _ := buffered.Peek(2); len(start) == 2 && start[1] == 0 {
		fallback = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	} else if len(start) == 2 && start[0] == 0 {
		fallback = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return transform.NewReader(buffered, unicode.BOMOverride(fallback.NewDecoder()))
}

// tidy drops what editors add unseen: byte order marks of joined files, zero-width spaces and DOS's end mark.
var tidy = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\x1a", "")

// ReadText reads a whole file, of at most MaxFileSize bytes.
func ReadText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return "", err
	} else if len(data) > MaxFileSize {
		return "", ErrTooLarge
	}
	text, err := io.ReadAll(decode(bytes.NewReader(data)))
	return tidy.Replace(string(text)), err
}

// content returns a line less its comment and the space round it.
func content(line string) string {
	line, _, _ = strings.Cut(line, "#")
	return strings.TrimSpace(line)
}

// lines yields the lines that say something, with their numbers.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			if number++; content(line) != "" && !yield(number, content(line)) {
				return
			}
		}
	}
}

// A LineError is a fault in one line of a file.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

// Codes yields a list of codes, one a line, as it reads them. An error is the last thing yielded.
func Codes(r io.Reader) iter.Seq2[seed.Seed, error] {
	return func(yield func(seed.Seed, error) bool) {
		scanner := bufio.NewScanner(decode(r))
		scanner.Buffer(nil, 2*MaxLineSize)
		scanner.Split(splitLines())
		for number := 1; ; number++ {
			more := scanner.Scan()
			line := content(tidy.Replace(scanner.Text()))
			switch {
			case len(scanner.Bytes()) > MaxLineSize || errors.Is(scanner.Err(), bufio.ErrTooLong):
				yield(0, &LineError{number, errors.New("it is longer than 1 KiB: write one code a line")})
				return
			case !more:
				if scanner.Err() != nil {
					yield(0, scanner.Err())
				}
				return
			case line == "":
				continue
			}
			code, err := seed.Parse(strings.Trim(line, `",;'`)) // as a spreadsheet may save it
			if err != nil {
				yield(0, &LineError{number, err})
			}
			if err != nil || !yield(code, nil) {
				return
			}
		}
	}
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
