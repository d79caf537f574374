// Package bind reads a request into a struct, by the tags that also describe it in the OpenAPI document:
//
//	type input struct {
//		Seed  string               `path:"seed"`
//		Count int                  `json:"count" default:"1" minimum:"1" maximum:"100"`
//		House solitaire.HouseRules `json:"house_rules"`
//		Body  struct{ Rolls [][2]int `json:"rolls" maxItems:"10000"` }
//	}
//
// A field with a JSON name is an option: a string, an int, a bool or a TextUnmarshaler, or a pointer to one that stays
// nil if it is not given. An option comes in the query or, if there is a Body, in that. The fields of any other struct
// count as the input's own, so routes share parameters by sharing a struct. If that struct has a JSON name, its options
// may also come in an object of that name.
//
// To pass over a misspelt option would be to answer another question than the one asked. So a name is read in any
// letter case and punctuation, a near miss of one is refused, and so is one that is given two values. The tag near lists
// other words that people use for an option. Any other name is ignored, as a tracker's is.
//
// Every error is the caller's fault, and names the cause and the fix.
package bind

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"fairdeal/internal/notation"
)

// A Parameter is a path value or an option.
type Parameter struct {
	Name   string
	InPath bool
	Group  string              // the object in which a body may also give it, if any
	Field  reflect.StructField // with its Index counted from the input
	key    string              // its name, folded
}

// An Input is what a struct's tags say.
type Input struct {
	Parameters []Parameter
	Groups     map[string]reflect.Type
	Body       *reflect.StructField // nil if there is none
}

// Of reads the tags of a struct.
func Of(t reflect.Type) *Input {
	in := &Input{Groups: map[string]reflect.Type{}}
	in.add(t, nil, "")
	return in
}

func (in *Input) add(t reflect.Type, index []int, group string) {
	for field := range t.Fields() {
		field.Index = slices.Concat(index, field.Index)
		switch name, _ := jsonName(field); {
		case field.Name == "Body":
			in.Body = &field
		case field.Type.Kind() == reflect.Struct:
			if name != "" {
				in.Groups[name] = field.Type
			}
			in.add(field.Type, field.Index, name)
		case name != "":
			in.Parameters = append(in.Parameters, Parameter{name, false, group, field, notation.Fold(name)})
		default:
			name = field.Tag.Get("path")
			in.Parameters = append(in.Parameters, Parameter{name, true, "", field, notation.Fold(name)})
		}
	}
}

func jsonName(field reflect.StructField) (name string, optional bool) {
	name, flags, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name, flags != ""
}

// A reading is one request on its way into a struct.
type reading struct {
	*Input
	target reflect.Value
	given  map[string]string // where each option was first given, and the JSON of each field of the Body
}

// Read fills the struct that into points to, which is of the input's type.
func (in *Input) Read(request *http.Request, body []byte, into any) error {
	r := reading{in, reflect.ValueOf(into).Elem(), map[string]string{}}
	for _, p := range in.Parameters {
		if field := r.target.FieldByIndex(p.Field.Index); p.InPath {
			field.SetString(request.PathValue(p.Name))
		} else if text, ok := p.Field.Tag.Lookup("default"); ok && field.Kind() != reflect.Pointer {
			_ = parse(text, field) // the OpenAPI document cannot be built from a bad default
		}
	}
	// Package url would drop a pair that is badly escaped or has a semicolon, and say nothing of which it was.
	for pair := range strings.SplitSeq(request.URL.RawQuery, "&") {
		if err := r.readPair(strings.TrimPrefix(pair, "amp;")); err != nil {
			return err
		}
	}
	if in.Body == nil {
		return nil
	}
	return r.readBody(body)
}

// readPair reads one name and value of the query. A name alone means true.
func (r reading) readPair(pair string) error {
	rawName, rawValue, hasValue := strings.Cut(pair, "=")
	name, _ := url.QueryUnescape(rawName)
	text, badEscape := url.QueryUnescape(rawValue)
	key := notation.Fold(name)
	for group := range r.Groups {
		if rest, inGroup := cutGroup(key, group); inGroup && rest != "" {
			return r.readInGroup(group, rest, name, text)
		} else if inGroup && text != "" {
			return r.readGroup(group, gjson.Parse(text))
		}
	}
	switch p := r.find(key); {
	case p != nil && badEscape != nil:
		return fmt.Errorf("%s has a %% that starts no escape: write it as %%25", p.Name)
	case p != nil && !hasValue:
		return r.set(p, "true", "the query")
	case p != nil:
		return r.set(p, text, "the query")
	}
	if at := strings.LastIndexAny(pair, "?;"); at >= 0 {
		if joined, _, _ := strings.Cut(pair[at:], "="); r.find(notation.Fold(joined)) != nil {
			return fmt.Errorf("%.30q is part of another parameter: join them with &", joined)
		}
	}
	return r.refuseNearMiss(name, key, strings.HasSuffix)
}

// find prefers an option to a path value of the same name.
func (in *Input) find(key string) (found *Parameter) {
	for i := range in.Parameters {
		if p := &in.Parameters[i]; p.key == key && (found == nil || found.InPath) {
			found = p
		}
	}
	return found
}

// set takes a parameter's text from one place. An empty one, as a form sends, is none.
func (r reading) set(p *Parameter, text, place string) error {
	field := r.target.FieldByIndex(p.Field.Index)
	if text == "" || p.InPath && notation.Fold(text) == notation.Fold(field.String()) {
		return nil
	} else if p.InPath {
		return fmt.Errorf("%s is %.30q in the path and %.30q in %s: give it once", p.Name, field.String(), text, place)
	}
	was := fmt.Sprint(reflect.Indirect(field))
	if err := parse(text, field); err != nil {
		return fmt.Errorf("%s cannot be %.30q: %w", p.Name, text, err)
	}
	value := reflect.Indirect(field)
	if first, now := r.given[p.Name], fmt.Sprint(value); first != "" && now != was {
		return fmt.Errorf("%s is %.30q in %s and %.30q in %s: give it once", p.Name, was, first, now, place)
	}
	r.given[p.Name] = cmp.Or(r.given[p.Name], place)
	if least, ok := numberTag(p.Field, "minimum"); ok && value.Int() < least {
		return fmt.Errorf("%s cannot be %d: give at least %d", p.Name, value.Int(), least)
	} else if most, ok := numberTag(p.Field, "maximum"); ok && value.Int() > most {
		return fmt.Errorf("%s cannot be %d: give at most %d", p.Name, value.Int(), most)
	}
	return nil
}

func parse(text string, field reflect.Value) (err error) {
	if field.Kind() == reflect.Pointer {
		field.Set(reflect.New(field.Type().Elem()))
		field = field.Elem()
	}
	switch into := field.Addr().Interface().(type) {
	case encoding.TextUnmarshaler:
		return into.UnmarshalText([]byte(text))
	case *int:
		if *into, err = strconv.Atoi(text); err != nil {
			return errors.New("give a whole number")
		}
	case *bool:
		if *into, err = strconv.ParseBool(text); err != nil {
			return errors.New("give true or false")
		}
	default:
		field.SetString(text)
	}
	return nil
}

func numberTag(field reflect.StructField, key string) (number int64, ok bool) {
	number, err := strconv.ParseInt(field.Tag.Get(key), 10, 64)
	return number, err == nil
}
