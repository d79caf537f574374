package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fairdeal/seed"
)

// MaxPastedSize bounds the text that is searched, so that refusing a very long address costs no more than an answer.
const MaxPastedSize = 1 << 10

// Unwrap drops the characters that cannot be seen, and the quotes, brackets, punctuation and emoji at either end. It
// leaves text of more than MaxPastedSize bytes as it is.
func Unwrap(text string) string {
	if len(text) > MaxPastedSize {
		return text
	}
	return strings.TrimFunc(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, text), isWrapping)
}

func isWrapping(r rune) bool {
	return unicode.In(r, unicode.White_Space, unicode.Ps, unicode.Pe, unicode.Pi, unicode.Pf, unicode.Po, unicode.So, unicode.Sk) ||
		r == '<' || r == '>'
}

var (
	// inLink finds a code that is a segment of a path, or a query's seed. What follows two slashes is a host.
	inLink    = pattern(`(?:[^/]/|[?&]seed=)([0-7][0-9A-Za-z]{12})\b`)
	codeLabel = pattern(`(?i)^(?:(?:deal|code|seed|board|game)\b[\s\pZ\pP=]*)+`)
	codeShape = pattern(`^[0-7][0-9A-Za-z]{12}$`)
)

// codesAmongWords lists the different codes in a sentence. One of digits alone is passed over, as a time may be one.
func codesAmongWords(text string) (codes []seed.Seed) {
	for field := range strings.FieldsSeq(text) {
		if strings.Contains(field, "/") {
			continue
		}
		for word := range strings.FieldsFuncSeq(field, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }) {
			code, err := seed.Parse(word)
			if err == nil && codeShape().MatchString(word) && strings.ContainsFunc(word, unicode.IsLetter) && !slices.Contains(codes, code) {
				codes = append(codes, code)
			}
		}
	}
	return codes
}

// Code reads a code as people pass one on: alone, after a label, in a sentence or in a link. Package seed has its
// permanent spelling, and this only takes away what came with it. Its error wraps a *seed.CodeError.
func Code(text string) (seed.Seed, error) {
	if code, err := seed.Parse(text); err == nil {
		return code, nil // nearly every request, at no extra cost
	} else if len(text) > MaxPastedSize {
		return 0, fmt.Errorf("%w; the text is longer than 1 KiB, so give the code alone", err)
	}
	text = codeLabel().ReplaceAllString(Unwrap(text), "")
	if found := inLink().FindStringSubmatch(text); found != nil {
		text = found[1]
	}
	code, err := seed.Parse(text)
	if err == nil {
		return code, nil
	}
	switch codes := codesAmongWords(text); {
	case len(codes) == 1:
		return codes[0], nil
	case len(codes) > 1:
		return 0, fmt.Errorf("%w; the text has %d codes, so give one", err, len(codes))
	case strings.Contains(text, "/"):
		return 0, fmt.Errorf("%w; if it is a link, it holds no code", err)
	}
	for _, r := range text {
		if r > unicode.MaxASCII && !seed.IsSeparator(r) {
			return 0, fmt.Errorf("%w; %q is %U, which may only look like one of them, so type the code out", err, r, r)
		}
	}
	return 0, err
}
