//go:build !wasip1

package locales

import (
	"embed"
	"encoding/json"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed */*.json
var files embed.FS

var pluralForms = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// JSON joins some of the language's files, named without their endings, into one catalogue for a script. It is safe
// to put in a page.
func (l Language) JSON(names ...string) []byte {
	entries := map[string]json.RawMessage{}
	for _, name := range names {
		for _, folder := range []Language{English, l} {
			text, _ := files.ReadFile(string(folder) + "/" + name + ".json")
			_ = json.Unmarshal(text, &entries) // a file that is missing adds nothing
		}
	}
	text, _ := json.Marshal(entries) // it has just been read
	return text
}

func (l Language) pluralForm(count int) string {
	return pluralForms[plural.Cardinal.MatchPlural(language.Make(string(l)), max(count, -count), 0, 0, 0, 0)]
}
