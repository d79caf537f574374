package locales

import "embed"

// The modules answer with codes and their English. A page words the codes in any other language.
//
//go:embed en/coach.json en/language.json en/moves.json en/puzzles.json
var files embed.FS

// pluralForm does without x/text, which would add 100 KB to a module for its one language.
func (Language) pluralForm(count int) string {
	if count == 1 {
		return "one"
	}
	return "other"
}
