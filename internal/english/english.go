// Package english has the little grammar that messages, pages and hints share.
package english

import (
	"fmt"
	"strings"
)

// Agree returns the words that suit a count.
func Agree(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}

// Counted writes "1 move", "2 moves" or "0 passes".
func Counted(count int, noun string) string {
	plural := noun + "s"
	if strings.HasSuffix(noun, "s") {
		plural = noun + "es"
	}
	return fmt.Sprint(count, " ", Agree(count, noun, plural))
}

// List joins words as a sentence does: "1, 2 and 3".
func List(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// Capital puts a text's first letter in upper case, if that is in ASCII.
func Capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
