package locales

// pluralForm does without x/text, which would add 100 KB to the solvers' module for the one language of its errors.
func pluralForm(count int) string {
	if count == 1 {
		return "one"
	}
	return "other"
}
