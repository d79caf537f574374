package locales

import (
	"strings"
	"sync"

	"github.com/valyala/fastjson"
)

// A Language is one that the catalogue has, by the name of its folder.
type Language string

// English has every message.
const English Language = "en"

// Languages lists them, with English first.
func Languages() []Language {
	all := []Language{English}
	folders, _ := files.ReadDir(".") // what is embedded can be read
	for _, folder := range folders {
		if l := Language(folder.Name()); l != English {
			all = append(all, l)
		}
	}
	return all
}

// Match returns the language for a tag such as "de", "de-AT" or "ja_JP". If there is none, it returns English and false.
func Match(tag string) (Language, bool) {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	if _, ok := catalogues()[Language(base)]; !ok {
		return English, false
	}
	return Language(base), true
}

// Name is what the language calls itself.
func (l Language) Name() string { return Message{Code: "language.name"}.In(l) }

// A catalogue has each code's wordings by plural form. A code with just one has it as "other".
type catalogue map[string]map[string]string

// catalogues are each read at their first use.
var catalogues = sync.OnceValue(func() map[Language]func() catalogue {
	all := map[Language]func() catalogue{}
	for _, l := range Languages() {
		all[l] = sync.OnceValue(l.read)
	}
	return all
})

func (l Language) read() catalogue {
	entries := catalogue{}
	found, _ := files.ReadDir(string(l)) // what is embedded can be read
	for _, file := range found {
		text, _ := files.ReadFile(string(l) + "/" + file.Name())
		fastjson.MustParseBytes(text).GetObject().Visit(func(code []byte, entry *fastjson.Value) {
			forms := map[string]string{"other": string(entry.GetStringBytes())}
			entry.GetObject().Visit(func(form []byte, text *fastjson.Value) { forms[string(form)] = string(text.GetStringBytes()) })
			entries[string(code)] = forms
		})
	}
	return entries
}

func (l Language) wording(m Message) (string, bool) {
	read, ok := catalogues()[l]
	if !ok {
		return "", false
	}
	forms := read()[m.Code]
	if count, counted := m.Args["count"].(int); counted && len(forms) > 1 {
		if text, ok := forms[l.pluralForm(count)]; ok {
			return text, true
		}
	}
	text, ok := forms["other"]
	return text, ok
}
