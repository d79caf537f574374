// Package notation reads boards, move lists and lists of codes as people and other programs save them.
// Every reader gives the same result for any encoding, line ends, letter case and spacing, and an error
// names the line that it is about.
package notation

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

var (
	// unseen is what editors add: byte order marks of joined files, zero-width spaces and DOS's end mark.
	unseen = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\x1a", "")
	// aside is a line that any file may have, JSON too: a fence of Markdown's, or a comment after two slashes.
	aside = regexp.MustCompile("(?m)^[ \t]*(```\\w*[ \t]*|//.*)$")
)

// tidy keeps each line's number.
func tidy(text string) string { return aside.ReplaceAllString(unseen.Replace(text), "") }

// ReadText reads a whole file, of at most MaxFileSize bytes.
func ReadText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return "", err
	} else if len(data) > MaxFileSize {
		return "", ErrTooLarge
	}
	text, err := io.ReadAll(decode(bytes.NewReader(data)))
	return tidy(string(text)), err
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
