//go:build !wasip1

package locales

import (
	"embed"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed */*.json
var files embed.FS

var pluralForms = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

func (l Language) pluralForm(count int) string {
	return pluralForms[plural.Cardinal.MatchPlural(language.Make(string(l)), max(count, -count), 0, 0, 0, 0)]
}
