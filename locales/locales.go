// Package locales words messages from the catalogue that Go and JavaScript share. docs/messages.md has its format.
package locales

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/valyala/fastjson"
)

// A Message is something to tell a player, in no language yet.
type Message struct {
	Code string `json:"code" doc:"Its key in the catalogue of messages."`
	Args Args   `json:"args" doc:"The values that its wording takes."`
}

// Args are a message's values by name. Each is an int or a string; a card is its two letters.
type Args map[string]any

// The catalogue's other files are for the browser alone.
//
//go:embed en/moves.json en/rules.json en/house.json
var files embed.FS

var english = sync.OnceValue(func() map[string]*fastjson.Value {
	entries := map[string]*fastjson.Value{}
	found, _ := files.ReadDir("en") // what is embedded can be read
	for _, file := range found {
		text, _ := files.ReadFile("en/" + file.Name())
		fastjson.MustParseBytes(text).GetObject().Visit(func(code []byte, entry *fastjson.Value) {
			entries[string(code)] = entry
		})
	}
	return entries
})

// String words the message in English. A code that the catalogue lacks is its own wording.
func (m Message) String() string {
	entry, ok := english()[m.Code]
	if !ok {
		return m.Code
	}
	if count, ok := m.Args["count"].(int); ok && entry.Type() == fastjson.TypeObject {
		entry = entry.Get(pluralForm(count))
	}
	var text strings.Builder
	for rest := string(entry.GetStringBytes()); rest != ""; {
		var literal, placeholder string
		literal, rest, _ = strings.Cut(rest, "{")
		text.WriteString(literal)
		if placeholder, rest, ok = strings.Cut(rest, "}"); ok {
			text.WriteString(m.argument(placeholder))
		}
	}
	return text.String()
}

// argument words what stands between braces: "pile", or with a kind "from:area".
func (m Message) argument(placeholder string) string {
	name, kind, _ := strings.Cut(placeholder, ":")
	switch value := fmt.Sprint(m.Args[name]); {
	case kind == "":
		return value
	case kind == "card" && len(value) == 2:
		return Message{kind, Args{"rank": value[:1], "suit": value[1:]}}.String()
	default:
		return Message{Code: kind + "." + value}.String()
	}
}
