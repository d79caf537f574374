package precompute

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxLabelLength is the most bytes in a label.
const MaxLabelLength = 200

const (
	randomLabelPrefix = "fairdeal/random/"
	randomLabelBytes  = 16
)

// RandomLabel returns a label of 128 random bits, which no search finds from the deals that it gives.
func RandomLabel() string {
	bits := make([]byte, randomLabelBytes)
	_, _ = rand.Read(bits) // it never fails
	return randomLabelPrefix + hex.EncodeToString(bits)
}

// IsRandomLabel reports whether a label has the form of RandomLabel's. Only its maker knows that the bits are random.
func IsRandomLabel(label string) bool {
	digits, found := strings.CutPrefix(label, randomLabelPrefix)
	bits, err := hex.DecodeString(digits)
	return found && err == nil && len(bits) == randomLabelBytes
}

func validLabel(label string) bool {
	return len(label) <= MaxLabelLength && utf8.ValidString(label) && !strings.ContainsFunc(label, unicode.IsControl)
}

// DescribeLabel names a label in a message. A random one may become a secret, and so stays out of logs; a few digits of
// its hash tell two apart.
func DescribeLabel(label string) string {
	if IsRandomLabel(label) {
		return fmt.Sprintf("a random label (SHA-256 %.4x)", sha256.Sum256([]byte(label)))
	}
	return fmt.Sprintf("label %q", label)
}
