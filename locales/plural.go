//go:build !wasip1

package locales

import (
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

var pluralForms = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

func pluralForm(count int) string {
	return pluralForms[plural.Cardinal.MatchPlural(language.English, count, 0, 0, 0, 0)]
}
