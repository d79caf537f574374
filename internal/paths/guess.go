package paths

import (
	"fmt"
	"slices"
	"strings"

	"fairdeal/internal/date"
	"fairdeal/internal/notation"
	"fairdeal/solitaire"
)

// Guess returns the page that a path plainly means, or "" if there is none. It forgives letter case, stray slashes, the
// punctuation of a sentence, a game under its name in the API, and a date with slashes. Nothing of the path is copied
// into the answer, so it cannot lead to another site.
func Guess(path string, variants solitaire.Catalogue) string {
	if len(path) > notation.MaxPastedSize {
		return ""
	}
	words := strings.FieldsFunc(strings.ToLower(notation.Unwrap(path)), func(r rune) bool { return r == '/' })
	if len(words) > 1 && words[0] == "deals" {
		return guessDeal(words[1:], variants)
	}
	if page, ok := otherNames[strings.Join(words, "/")]; ok {
		return page
	}
	for _, p := range Puzzles {
		if len(words) != 2 || words[0] != p.Name {
			continue
		} else if code, err := notation.Code(words[1]); err == nil {
			return Board(p.Name, code)
		}
	}
	return guessDaily(slices.DeleteFunc(words, func(word string) bool { return word == "daily" || word == "today" }), variants)
}

var otherNames = map[string]string{
	"": Home, "index.html": Home, "daily": Home, "deals": Home, "docs": Docs, "api": Docs,
	"about/fairness": Verifier, "about": Verifier, "fairness": Verifier, "about/fairness/dice": Dice, "dice": Dice,
}

// guessDeal reads a game, its variant if it has several, and a code or a Microsoft number.
func guessDeal(words []string, variants solitaire.Catalogue) string {
	name, last := strings.Join(words[:len(words)-1], "/"), words[len(words)-1]
	game, variant, _ := strings.Cut(name, "/")
	v, unknown := variants.Find(game, variant)
	if code, err := notation.Code(last); unknown == nil && err == nil {
		return fmt.Sprintf("/deals/%s/%s/%s", v.Game(), v.Name(), code)
	}
	if number, err := notation.MicrosoftDeal(last); err == nil && (v == solitaire.MicrosoftVariant() || name == notation.MicrosoftPath) {
		return fmt.Sprintf("/deals/%s/%d", notation.MicrosoftPath, number)
	}
	return ""
}

// guessDaily reads a game's name of one word or two, and perhaps a date.
func guessDaily(words []string, variants solitaire.Catalogue) string {
	for length := min(2, len(words)); length > 0; length-- {
		root, rest := dailyNamed(strings.Join(words[:length], "/"), variants), words[length:]
		if root == "" {
			continue
		} else if len(rest) == 0 {
			return root
		} else if day, err := date.Parse(strings.Join(rest, "-")); err == nil {
			return Archive(root, day)
		}
	}
	return ""
}

// dailyNamed takes a game's name on the site or in the API. Without a variant it means the first.
func dailyNamed(name string, variants solitaire.Catalogue) string {
	game, variant, _ := strings.Cut(name, "/")
	for _, v := range variants.Dailies() {
		if (game == v.Game() || strings.HasPrefix(v.Page(), "/"+game+"/")) && (variant == "" || variant == v.Name()) {
			return v.Page()
		}
	}
	for _, p := range Puzzles {
		if p.Name == name {
			return p.Path
		}
	}
	return ""
}
