package dice

import (
	"crypto/rand"
	_ "embed" // for the word list
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"fairdeal/seed"
)

// A Phrase is text in the form that is hashed: lower-case ASCII, with one hyphen between words. Get
// one from NewPhrase or ParsePhrase.
type Phrase string

// PhraseWords is the number of words in a new phrase.
const PhraseWords = 3

//go:embed words.txt
var wordList string

// Words returns the list that NewPhrase chooses from, which the caller must not change.
var Words = sync.OnceValue(func() []string { return strings.Fields(wordList) })

// NewPhrase draws three words with the system's randomness. Every word is as likely as any other,
// and may come up more than once.
func NewPhrase() Phrase {
	chosen := make([]string, PhraseWords)
	for i := range chosen {
		// rand.Int has no bias, and fails only if its reader does, which rand.Reader never does.
		index, _ := rand.Int(rand.Reader, big.NewInt(int64(len(Words()))))
		chosen[i] = Words()[index.Int64()]
	}
	return Phrase(strings.Join(chosen, "-"))
}

// IsDrawn reports whether NewPhrase could have given the phrase. Any other is likely a slip, which changes every roll.
func (p Phrase) IsDrawn() bool {
	parts := strings.Split(string(p), "-")
	return len(parts) == PhraseWords && !slices.ContainsFunc(parts, func(part string) bool { return !slices.Contains(Words(), part) })
}

// ParsePhrase reads a typed phrase, forgiving letter case, spaces and dashes. Its words need not be
// on the list. No error quotes the phrase, so errors are safe to log.
func ParsePhrase(text string) (Phrase, error) {
	if length := utf8.RuneCountInString(text); length > MaxPhraseLength {
		return "", fmt.Errorf("the phrase has %d characters: give at most %d", length, MaxPhraseLength)
	}
	if !utf8.ValidString(text) {
		return "", errors.New("the phrase is not UTF-8 text: type it in ASCII, as in apple-river-sunset")
	}
	for _, r := range text {
		if !seed.IsSeparator(r) && (r > unicode.MaxASCII || unicode.IsControl(r)) {
			return "", fmt.Errorf("the phrase has the character %q (%U): use only printable ASCII, as in apple-river-sunset", r, r)
		}
	}
	parts := strings.FieldsFunc(strings.ToLower(text), seed.IsSeparator)
	if len(parts) == 0 {
		return "", errors.New("the phrase is empty: give its words, as in apple-river-sunset")
	}
	return Phrase(strings.Join(parts, "-")), nil
}
