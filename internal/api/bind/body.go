package bind

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"fairdeal/internal/notation"
)

// ErrBody ends the errors for which an example of the body is the best fix.
var ErrBody = errors.New("send an object")

// These bound the work on a body that is refused.
const (
	maxMembers      = 200
	defaultMaxItems = 100
	maxObjectSize   = 16 << 10
	maxItemSize     = 200 // of a list, with room for any indentation
)

// holders are the members in which a game may keep its options, as our own saves and answers do.
var holders = []string{"options", "settings", "rules", "game", "start", "selection"}

func (r reading) readBody(text []byte) error {
	if len(bytes.TrimSpace(text)) == 0 {
		return fmt.Errorf("the body is empty: %w", ErrBody)
	}
	// Unmarshal checks all the syntax before it finds that it has nowhere to put the value. Valid would not say where.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, (*struct{})(nil))); ok {
		return fmt.Errorf("the body is not JSON, at byte %d (%w): %w", syntax.Offset, syntax, ErrBody)
	}
	whole := gjson.ParseBytes(text)
	if !whole.IsObject() {
		return fmt.Errorf("the body is no object: %w", ErrBody)
	}
	if err := r.readMembers(whole, "the body"); err != nil {
		return err
	}
	for field := range r.Body.Type.Fields() {
		if name, optional := jsonName(field); !optional && r.given[name] == "" {
			return fmt.Errorf("the body has no %s: %w", name, ErrBody)
		}
	}
	return nil
}

// eachMember visits those that are not null. Package json would keep only the last of two with one name.
func eachMember(object gjson.Result, visit func(name string, value gjson.Result) error) (err error) {
	count := 0
	object.ForEach(func(name, value gjson.Result) bool {
		if count++; count > maxMembers {
			err = fmt.Errorf("an object has more than %d members: send fewer", maxMembers)
		} else if value.Type != gjson.Null {
			err = visit(name.Str, value)
		}
		return err == nil
	})
	return err
}

func (r reading) readMembers(object gjson.Result, place string) error {
	isWhole := place == "the body"
	isSave := place == "start" || object.Get("format").Exists() // whose passes and cells are those of its table
	return eachMember(object, func(name string, value gjson.Result) error {
		key := notation.Fold(name[:min(len(name), 100)])
		for field, into := range r.target.FieldByIndex(r.Body.Index).Fields() {
			if own, _ := jsonName(field); isWhole && notation.Fold(own) == key {
				return r.readField(own, field, value, into)
			}
		}
		for group := range r.Groups {
			if rest, inGroup := cutGroup(key, group); inGroup && rest != "" {
				return r.readInGroup(group, rest, name, value.String())
			} else if inGroup {
				return r.readGroup(group, value)
			}
		}
		if p := r.find(key); p != nil && (!p.InPath || !value.IsObject()) {
			return r.set(p, value.String(), place)
		} else if isWhole && value.IsObject() && slices.Contains(holders, key) {
			return r.readMembers(value, key)
		}
		return r.refuseNearMiss(name, key, func(key, word string) bool { return key == word && !isSave })
	})
}

func (r reading) readGroup(group string, object gjson.Result) error {
	if !object.IsObject() || !gjson.Valid(object.Raw) {
		return fmt.Errorf("%s must be a JSON object: or give each of its options by its own name", group)
	}
	return eachMember(object, func(name string, value gjson.Result) error {
		return r.readInGroup(group, notation.Fold(name), name, value.String())
	})
}

// readInGroup ignores no name, since a group has nothing but our options.
func (r reading) readInGroup(group, key, name, text string) error {
	if p := r.find(key); p != nil && p.Group == group {
		return r.set(p, text, group)
	}
	var names []string
	for _, p := range r.Parameters {
		if p.Group == group {
			names = append(names, p.Name)
		}
	}
	return fmt.Errorf("%s cannot have %.30q: use %s", group, name, strings.Join(names, ", "))
}

func (r reading) readField(name string, field reflect.StructField, value gjson.Result, into reflect.Value) error {
	if first := r.given[name]; first == value.Raw {
		return nil
	} else if first != "" {
		return fmt.Errorf("the body has %s twice: give it once", name)
	}
	r.given[name] = value.Raw
	if own, ok := into.Addr().Interface().(json.Unmarshaler); ok {
		return own.UnmarshalJSON([]byte(value.Raw))
	}
	most, _ := numberTag(field, "maxItems")
	if most = cmp.Or(most, defaultMaxItems); value.IsArray() && value.Get("#").Int() > most {
		return fmt.Errorf("%s has more than %d items: send at most that many", name, most)
	}
	if len(value.Raw) > max(maxObjectSize, int(most)*maxItemSize) || !decode(value, into.Addr().Interface()) {
		return fmt.Errorf("%s is not as /docs shows it: %w", name, ErrBody)
	}
	return nil
}

// decode writes a list out again, since package json reads a null as 0, and pads or cuts a pair to fit.
func decode(value gjson.Result, into any) bool {
	decoder := json.NewDecoder(strings.NewReader(value.Raw))
	if decoder.DisallowUnknownFields(); decoder.Decode(into) != nil {
		return false
	}
	again, err := json.Marshal(into)
	return !value.IsArray() || err == nil && string(again) == value.Get("@ugly").Raw && !bytes.Contains(again, []byte("null"))
}
