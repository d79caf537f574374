// Package seed defines seeds, their 13-symbol codes and the stream of random words behind every deal.
//
// Everything here is permanent: a code must give the same words for ever. docs/deals.md states the
// algorithms, and vectors/codes.json pins them.
package seed

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A Seed is an integer below 2^63. It is written as a code, in JSON too, since JavaScript would
// round the number.
type Seed uint64

// Max is the largest seed, 7ZZZZZZZZZZZZ.
const Max Seed = 1<<63 - 1

// CodeLength is the number of symbols in a code.
const CodeLength = 13

// alphabet is Crockford's Base32.
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// Of derives a seed from text: the first 63 bits of its SHA-256.
func Of(text string) Seed {
	sum := sha256.Sum256([]byte(text))
	return Seed(binary.BigEndian.Uint64(sum[:]) >> 1)
}

// Candidate returns seed i of the sequence that a label names.
func Candidate(label string, i int) Seed { return Of(label + ":" + strconv.Itoa(i)) }

// Random draws a seed from the system's randomness.
func Random() Seed {
	var bytes [8]byte
	rand.Read(bytes[:])
	return Seed(binary.BigEndian.Uint64(bytes[:]) >> 1)
}

// Next returns the following seed, wrapping from Max to 0.
func (s Seed) Next() Seed { return (s + 1) & Max }

// Decimal returns the seed as a decimal number.
func (s Seed) Decimal() string { return strconv.FormatUint(uint64(s), 10) }

// String returns the canonical code.
func (s Seed) String() string { return string(s.appendCode(make([]byte, 0, CodeLength))) }

func (s Seed) appendCode(text []byte) []byte {
	for shift := 5 * (CodeLength - 1); shift >= 0; shift -= 5 {
		text = append(text, alphabet[s>>shift&31])
	}
	return text
}

// MarshalText writes the canonical code.
func (s Seed) MarshalText() ([]byte, error) { return s.appendCode(nil), nil }

// UnmarshalText reads a code as Parse does.
func (s *Seed) UnmarshalText(text []byte) (err error) {
	*s, err = Parse(string(text))
	return err
}

// A Cause says what is wrong with a code.
type Cause string

// The ways in which a code can be wrong.
const (
	BadLength Cause = "length"
	BadSymbol Cause = "symbol"
	BadRange  Cause = "range"
)

// A CodeError explains why text is not a code.
type CodeError struct {
	Cause  Cause
	detail string
}

func (e *CodeError) Error() string { return e.detail }

// IsSeparator reports whether people put r between the parts of a code or a phrase: white space, or
// any of the dashes that editors substitute for a hyphen.
func IsSeparator(r rune) bool {
	return unicode.IsSpace(r) || r == '-' || r == '\u2212' || '\u2010' <= r && r <= '\u2015'
}

// Parse reads a code, forgiving letter case, separators, I and L for 1, and O for 0. Its error is a
// *CodeError.
func Parse(text string) (Seed, error) {
	var value Seed
	length, leading, allDigits := 0, 0, true
	for _, r := range text {
		if IsSeparator(r) {
			continue
		}
		digit := symbolValue(r)
		if digit < 0 {
			return 0, &CodeError{BadSymbol, fmt.Sprintf(
				"the code has the symbol %q, which no code has: use the digits and the letters other than U", r)}
		}
		if length == 0 {
			leading = digit
		}
		allDigits = allDigits && '0' <= r && r <= '9'
		value = value<<5 | Seed(digit)
		length++
	}
	switch {
	case length != CodeLength:
		detail := fmt.Sprintf("the code's length is %d, and must be 13 symbols, as in 0049875TJ66MY", length)
		if allDigits && length > 0 {
			detail += "; a plain number is not a code"
		}
		return 0, &CodeError{BadLength, detail}
	case leading > 7:
		// Thirteen symbols hold 65 bits, so the first alone tells whether the rest fit in 63.
		return 0, &CodeError{BadRange,
			"the code is out of range: codes run from 0000000000000 to 7ZZZZZZZZZZZZ, so check its first symbol"}
	}
	return value, nil
}

// symbolValue returns the value of a typed symbol, or -1.
func symbolValue(r rune) int {
	// Only ASCII is folded: unicode.ToUpper would turn ſ into S.
	if 'a' <= r && r <= 'z' {
		r -= 'a' - 'A'
	}
	switch r {
	case 'I', 'L':
		return 1
	case 'O':
		return 0
	}
	return strings.IndexRune(alphabet, r)
}

// ParseDecimal reads a seed written as a decimal number.
func ParseDecimal(text string) (Seed, error) {
	value, err := strconv.ParseUint(strings.TrimSpace(text), 10, 63)
	if err != nil {
		return 0, fmt.Errorf("%.30q is not a seed: give a whole number from 0 to %s", text, Max.Decimal())
	}
	return Seed(value), nil
}
