// Package notation reads boards, move lists and lists of codes as people and other programs save them.
// Every reader gives the same result for UTF-8 and UTF-16, and for any line ends, letter case and spacing, and
// an error names the line that it is about.
package notation

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits on size.
const (
	MaxFileSize = 1 << 20
	MaxLineSize = 1 << 10 // in a list of codes, which may be of any length
)

// The errors of a file that is no text of ours at all.
var (
	ErrTooLarge = errors.New("the file is larger than 1 MiB: check that it is the right one")
	ErrNotText  = errors.New("it has a zero byte, as text does not: save it as UTF-8, or as UTF-16 with a byte order mark")
)

// pattern compiles an expression at its first use, since the functions link this package and must start at once.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

var (
	// unseen is what editors add: byte order marks of joined files, zero-width spaces and DOS's end mark.
	unseen = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\x1a", "")
	// slashComment is a line that any file may have, JSON too.
	slashComment = pattern(`(?m)^[ \t]*//.*$`)
)

// tidy keeps each line's number.
func tidy(text string) string { return slashComment().ReplaceAllString(unseen.Replace(text), "") }

// ReadText reads a whole file, of at most MaxFileSize bytes.
func ReadText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return "", err
	} else if len(data) > MaxFileSize {
		return "", ErrTooLarge
	}
	text, err := io.ReadAll(decode(bytes.NewReader(data)))
	if bytes.Contains(text, []byte{0}) {
		return "", ErrNotText
	}
	return tidy(string(text)), err
}

// EachLine parses the lines that are not blank, each as soon as it has come. An error is the last thing yielded.
func EachLine[T any](r io.Reader, parse func(string) (T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		scanner := bufio.NewScanner(decode(r))
		scanner.Buffer(nil, MaxFileSize)
		scanner.Split(splitLines())
		number := 1
		for ; scanner.Scan(); number++ {
			if text := tidy(scanner.Text()); strings.TrimSpace(text) != "" {
				value, err := parse(text)
				if err != nil {
					err = &LineError{number, err}
				}
				if !yield(value, err) || err != nil {
					return
				}
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(*new(T), &LineError{number, errors.New("it is longer than 1 MiB: write one position a line")})
		} else if err != nil {
			yield(*new(T), err)
		}
	}
}

// content returns a line less its comment and the space round it.
func content(line string) string {
	line, _, _ = strings.Cut(line, "#")
	return strings.TrimSpace(line)
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// A line is one that says something.
type line struct {
	number       int
	indent, text string
}

func lines(text string) (all []line) {
	for i, raw := range strings.Split(text, "\n") {
		if said := content(raw); said != "" {
			indent, _, _ := strings.Cut(raw, said)
			all = append(all, line{i + 1, indent, said})
		}
	}
	return all
}

// A LineError is a fault in one line of a file.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }
