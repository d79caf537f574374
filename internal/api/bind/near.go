package bind

import (
	"fmt"
	"slices"
	"strings"

	"fairdeal/internal/notation"
)

// refuseNearMiss refuses an unknown name that may mean an option. A grouped option goes by its last word too, as
// max_passes does by passes, and hasWord says whether a folded name is such a use of a word.
func (in *Input) refuseNearMiss(name, key string, hasWord func(key, word string) bool) error {
	for i := range in.Parameters {
		p := &in.Parameters[i]
		if p.InPath || key == "" {
			continue
		}
		lastWord := p.Name[strings.LastIndex(p.Name, "_")+1:]
		if notation.IsTypo(key, p.key) || slices.Contains(strings.Split(p.Field.Tag.Get("near"), ","), key) ||
			p.Group != "" && lastWord != p.Name && len(lastWord) > 4 && (hasWord(key, lastWord) || key == lastWord+"max") {
			return fmt.Errorf("%.30q is no parameter: if it means %s, write that, and otherwise leave it out", name, p.Name)
		}
	}
	for group := range in.Groups {
		if notation.IsTypo(key, notation.Fold(group)) {
			return fmt.Errorf("%.30q is no parameter: if it means %s, write that, and otherwise leave it out", name, group)
		}
	}
	return nil
}

// cutGroup takes a group's name, in the plural or the singular, from the front of a folded name.
func cutGroup(key, group string) (rest string, found bool) {
	rest, found = strings.CutPrefix(key, strings.TrimSuffix(notation.Fold(group), "s"))
	return strings.TrimPrefix(rest, "s"), found
}
