// Package locales words messages from the catalogue that Go and JavaScript share. docs/messages.md has its format.
package locales

import (
	"fmt"
	"strings"
)

// A Message is something to tell a player, in no language yet.
type Message struct {
	Code string `json:"code" doc:"Its key in the catalogue of messages."`
	Args Args   `json:"args" doc:"The values that its wording takes."`
}

// Args are a message's values by name. Each is an int, a string, a []string or a Message; a card is its two letters.
type Args map[string]any

// String words the message in English.
func (m Message) String() string { return m.In(English) }

// In words the message in a language, or in English if that lacks it. A code that both lack is its own wording.
func (m Message) In(l Language) string {
	wording, ok := l.wording(m)
	if !ok {
		if wording, ok = English.wording(m); !ok {
			return m.Code
		}
	}
	var text strings.Builder
	for wording != "" {
		var literal, placeholder string
		literal, wording, _ = strings.Cut(wording, "{")
		text.WriteString(literal)
		if placeholder, wording, ok = strings.Cut(wording, "}"); ok {
			name, kind, _ := strings.Cut(placeholder, ":")
			text.WriteString(l.argument(m.Args[name], kind))
		}
	}
	return text.String()
}

// argument words a value. Its kind is what follows the colon, as in "{from:area}".
func (l Language) argument(value any, kind string) string {
	switch value := value.(type) {
	case Message:
		return value.In(l)
	case []string:
		return l.list(value, kind)
	}
	switch text := fmt.Sprint(value); {
	case kind == "":
		return text
	case kind == "card" && len(text) == 2:
		return Message{kind, Args{"rank": text[:1], "suit": text[1:]}}.In(l)
	default:
		return Message{Code: kind + "." + text}.In(l)
	}
}

// list takes its joining words from the catalogue, since x/text has none.
func (l Language) list(items []string, kind string) (text string) {
	last := "list.and"
	if kind == "or" {
		last, kind = "list.or", ""
	}
	for i, item := range items {
		switch item = l.argument(item, kind); i {
		case 0:
			text = item
		case len(items) - 1:
			text = Message{last, Args{"first": text, "next": item}}.In(l)
		default:
			text = Message{"list.comma", Args{"first": text, "next": item}}.In(l)
		}
	}
	return text
}
