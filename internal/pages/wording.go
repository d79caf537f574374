package pages

import (
	"html/template"
	"net/url"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"fairdeal/internal/api"
	"fairdeal/internal/date"
	"fairdeal/internal/paths"
	"fairdeal/locales"
	"fairdeal/solitaire"
)

// A wording puts a page's text, and its links to other pages, in one language.
type wording struct{ locales.Language }

var inEnglish = wording{locales.English}

// wordingOf goes by the address alone, so a cache needs no header in its key. A language that we lack gives English.
func wordingOf(r *api.Request) wording {
	language, _ := locales.Match(r.HTTP.URL.Query().Get("lang"))
	return wording{language}
}

// funcs are what a template may call.
func (w wording) funcs() template.FuncMap {
	return template.FuncMap{
		"say": w.say, "marked": marked, "href": w.href, "date": w.date, "month": w.month, "title": w.title, "puzzle": w.puzzle,
		"language": func() locales.Language { return w.Language }, "translated": func() bool { return w != inEnglish },
	}
}

// say words a message. Its arguments are names and values in turn.
func (w wording) say(code string, pairs ...any) string {
	args := locales.Args{}
	for i := 0; i+1 < len(pairs); i += 2 {
		name, _ := pairs[i].(string)
		args[name] = pairs[i+1]
	}
	return locales.Message{Code: code, Args: args}.In(w.Language)
}

// sayOr returns the given text if the catalogue lacks the code.
func (w wording) sayOr(otherwise, code string) string {
	if text := w.say(code); text != code {
		return text
	}
	return otherwise
}

// href keeps the language in a link to a page.
func (w wording) href(address string) string {
	if w == inEnglish {
		return address
	}
	return inLanguage(address, w.Language)
}

func inLanguage(address string, language locales.Language) string {
	path, rawQuery, _ := strings.Cut(address, "?")
	query, _ := url.ParseQuery(rawQuery) // the address is our own
	query.Set("lang", string(language))
	return withQuery(path, query)
}

// date takes the order of its parts from the catalogue, since x/text has no dates.
func (w wording) date(day date.Date) string {
	year, month, number := day.Start().Date()
	return w.say("date.day", "day", number, "month", strconv.Itoa(int(month)), "year", year)
}

func (w wording) month(day date.Date) string {
	year, month, _ := day.Start().Date()
	return w.say("date.month", "month", strconv.Itoa(int(month)), "year", year)
}

// title is the one in the game's file, unless the language has its own.
func (w wording) title(v *solitaire.Variant) string {
	return w.sayOr(v.Title(), "title."+v.Game()+"/"+v.Name())
}

func (w wording) puzzle(p paths.Puzzle) string { return w.sayOr(p.Title, "title."+p.Name) }

// fullTitle has, in English, the word that people search for after the game's name, and before the variant's.
func (w wording) fullTitle(v *solitaire.Variant) string {
	title := w.title(v)
	if w != inEnglish || strings.Contains(strings.ToLower(title), "solitaire") {
		return title
	}
	game, _, _ := strings.Cut(title, ",")
	return game + " solitaire" + title[len(game):]
}

func (w wording) family(v *solitaire.Variant) string {
	if v.Family() == "" {
		return w.say("home.more_games")
	}
	return w.sayOr(v.Family(), "title.family."+v.Family())
}

// list joins some choices, as in "easy, 3 passes".
func (w wording) list(items []string) string { return strings.Join(items, w.say("choice.separator")) }

// dailyTitle has the number in a wording of its own, which a page that is kept offline finds and replaces.
func (w wording) dailyTitle(title string, d *dated) string {
	return w.say("page.daily_title", "title", title, "daily", w.say("day.number", "number", d.Number))
}

// withChoices adds to a title what was chosen, if anything was.
func (w wording) withChoices(title, choices string) string {
	if choices == "" {
		return title
	}
	return w.say("page.title_with", "title", title, "choices", choices)
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// marked puts each part of a text that is in square brackets in an element, so that no wording holds markup.
func marked(tag, text string) template.HTML {
	return template.HTML(strings.NewReplacer("[", "<"+tag+">", "]", "</"+tag+">").Replace(template.HTMLEscapeString(text))) //nolint:gosec // the text is escaped, and the tag is a template's
}
