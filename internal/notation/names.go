package notation

import (
	"strings"
	"unicode"
)

// Fold makes max_passes, maxPasses and --max-passes one name.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// IsTypo reports whether a folded word is a folded name in the plural or the singular, or with a slip in it. A short name allows
// fewer slips, since many real words are a letter away from one.
func IsTypo(word, name string) bool {
	size := len(name)
	if word == name+"s" || word+"s" == name {
		return true
	}
	for word != "" && name != "" && word[0] == name[0] {
		word, name = word[1:], name[1:]
	}
	for word != "" && name != "" && word[len(word)-1] == name[len(name)-1] {
		word, name = word[:len(word)-1], name[:len(name)-1]
	}
	swapped := len(word) == 2 && len(name) == 2 && word[0] == name[1] && word[1] == name[0]
	differ := max(len(word), len(name))
	return size >= 5 && swapped || size >= 7 && differ <= 1 || size >= 9 && differ <= 2
}
