package bind

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// fold makes max_passes, maxPasses and --max-passes one name.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// refuseNearMiss refuses an unknown name that may mean an option. A grouped option goes by its last word too, as
// max_passes does by passes, and hasWord says whether a folded name is such a use of a word.
func (in *Input) refuseNearMiss(name, key string, hasWord func(key, word string) bool) error {
	for i := range in.Parameters {
		p := &in.Parameters[i]
		if p.InPath || key == "" {
			continue
		}
		lastWord := p.Name[strings.LastIndex(p.Name, "_")+1:]
		if isTypo(key, p.key) || slices.Contains(strings.Split(p.Field.Tag.Get("near"), ","), key) ||
			p.Group != "" && lastWord != p.Name && len(lastWord) > 4 && (hasWord(key, lastWord) || key == lastWord+"max") {
			return fmt.Errorf("%.30q is no parameter: if it means %s, write that, and otherwise leave it out", name, p.Name)
		}
	}
	for group := range in.Groups {
		if isTypo(key, fold(group)) {
			return fmt.Errorf("%.30q is no parameter: if it means %s, write that, and otherwise leave it out", name, group)
		}
	}
	return nil
}

// isTypo reports whether a word is a name in the plural or the singular, or with a slip in it. A short name allows
// fewer slips, since many real words are a letter away from one.
func isTypo(word, name string) bool {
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
