package notation

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"fairdeal/seed"
)

// This file reads codes as people pass them on: out of a chat, a document or an address bar.
// Package seed has the permanent spelling of a code; this only takes away what came with it.

// MaxPastedSize bounds the text that is searched, so that refusing a very long address costs no more than an answer.
const MaxPastedSize = 1 << 10

// Unwrap drops the characters that cannot be seen, and the quotes, brackets and punctuation at either end. It leaves
// text of more than MaxPastedSize bytes as it is.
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
	return unicode.In(r, unicode.White_Space, unicode.Ps, unicode.Pe, unicode.Pi, unicode.Pf, unicode.Po) || strings.ContainsRune("`<>", r)
}

// inLink finds a code that is a segment of a path, or a query's seed. What follows two slashes is a host.
var inLink = regexp.MustCompile(`(?:[^/]/|[?&]seed=)([0-7][0-9A-Za-z]{12})\b`)

// Code reads a code, or the one in a link. Its error wraps a *seed.CodeError.
func Code(text string) (seed.Seed, error) {
	if code, err := seed.Parse(text); err == nil {
		return code, nil // nearly every request, at no extra cost
	} else if len(text) > MaxPastedSize {
		return 0, fmt.Errorf("%w; the text is longer than 1 KiB, so give the code alone", err)
	}
	text = Unwrap(text)
	if found := inLink.FindStringSubmatch(text); found != nil {
		text = found[1]
	}
	code, err := seed.Parse(text)
	if err == nil {
		return code, nil
	}
	if strings.Contains(text, "/") {
		return 0, fmt.Errorf("%w; if it is a link, it holds no code", err)
	}
	for _, r := range text {
		if r > unicode.MaxASCII && !seed.IsSeparator(r) {
			return 0, fmt.Errorf("%w; %q is %U, which may only look like one of them, so type the code out", err, r, r)
		}
	}
	return 0, err
}
