package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

var (
	memberName = pattern(`"[^"\\\n]{1,40}"\s*:`)
	// wholeWithPoint is a field's whole number as a language with only one kind of number writes it: 3.0.
	wholeWithPoint = pattern(`("\s*:\s*\d+)\.0+(\s*[,}])`)
)

// respell gives some fields our names, wherever they are, and refuses a near miss of one. Package json forgives only
// letter case, and would leave such a field at zero.
func respell(text string, names ...string) (_ string, err error) {
	return memberName().ReplaceAllStringFunc(text, func(member string) string {
		written := member[1:strings.LastIndex(member, `"`)]
		for _, name := range names {
			if Fold(written) == Fold(name) {
				return strings.Replace(member, written, name, 1)
			} else if IsTypo(Fold(written), Fold(name)) {
				err = nearMiss(written, name)
			}
		}
		return member
	}), err
}

// decodeJSON is json.Unmarshal, with errors that name the line.
func decodeJSON(text string, into any) error {
	text = wholeWithPoint().ReplaceAllString(text, "$1$2")
	err := json.Unmarshal([]byte(text), into)
	at := func(offset int64, err error) error { return &LineError{1 + strings.Count(text[:offset], "\n"), err} }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return at(syntax.Offset, fmt.Errorf("the JSON is broken (%w): fix it, or save it again", err))
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := mistyped.Field[strings.LastIndex(mistyped.Field, ".")+1:]
		return at(mistyped.Offset, fmt.Errorf("%s cannot be a JSON %s: write it as the docs do", cmp.Or(strings.ToLower(field), "the file"), mistyped.Value))
	}
	return err
}
