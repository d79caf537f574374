// Package field reads JSON strictly, and names the field of each fault. The WebAssembly modules link it, so it does
// without encoding/json, which would add a fifth to them.
package field

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/valyala/fastjson"

	"fairdeal/internal/movelist"
)

// A Field is a part of a document, which may be absent. Reading one of the wrong type gives a zero value and notes
// the fault. Only a document's first fault is kept, so its readers need no check at each step.
type Field struct {
	name  string // empty while Decode hopes for no fault
	value *fastjson.Value
	fault *error
}

// Root returns a whole document, under the name by which faults call it.
func Root(name string, value *fastjson.Value) Field { return Field{name, value, new(error)} }

// Get returns a member of an object.
func (f Field) Get(key string) Field {
	if f.name != "" {
		f.name += "." + key
	}
	return Field{f.name, f.value.Get(key), f.fault}
}

// Decode reads a field, and returns the document's first fault. To name its parts costs more than to read them, so
// it reads without names, and again with them if that finds a fault.
func Decode[T any](f Field, read func(Field) T) (T, error) {
	var fault error
	value := read(Field{"", f.value, &fault})
	if fault != nil {
		read(f)
	}
	return value, f.Fault()
}

// Given reports whether the field is neither absent nor null.
func (f Field) Given() bool { return f.value != nil && f.value.Type() != fastjson.TypeNull }

// IsText reports whether the field is a string.
func (f Field) IsText() bool { return f.is(fastjson.TypeString) }

// IsList reports whether the field is a list.
func (f Field) IsList() bool { return f.is(fastjson.TypeArray) }

// Keys lists an object's keys in their order, and refuses one that is repeated.
func (f Field) Keys() (keys []string) {
	f.value.GetObject().Visit(func(key []byte, _ *fastjson.Value) { keys = append(keys, string(key)) })
	f.Only(keys...)
	return keys
}

// JSON returns the field's own text, without white space.
func (f Field) JSON() []byte { return f.value.MarshalTo(nil) }

func (f Field) is(t fastjson.Type) bool { return f.value != nil && f.value.Type() == t }

// Fault returns the first fault of the whole document.
func (f Field) Fault() error { return *f.fault }

// Fail notes an error as the field's fault. It does nothing with nil.
func (f Field) Fail(err error) {
	if err != nil && *f.fault == nil {
		*f.fault = fmt.Errorf("%s: %w", f.name, err)
	}
}

// MustBe notes that the field is not what is wanted.
func (f Field) MustBe(wanted string) { f.Fail(errors.New("it must be " + wanted)) }

// Only refuses an object with other keys or repeated ones, since either would be passed over in silence.
func (f Field) Only(keys ...string) {
	if !f.is(fastjson.TypeObject) {
		f.MustBe("an object")
	}
	f.value.GetObject().Visit(func(key []byte, value *fastjson.Value) {
		switch {
		case *f.fault != nil:
		case !slices.Contains(keys, string(key)):
			f.Fail(fmt.Errorf("it has no %.30q: use %s", key, strings.Join(keys, ", ")))
		case f.value.Get(string(key)) != value:
			f.Fail(fmt.Errorf("it has %q twice: give it once", key))
		}
	})
}

// Text reads a string.
func (f Field) Text() string { return string(f.Bytes()) }

// Bytes reads a string without copying it. The bytes hold for as long as the field does.
func (f Field) Bytes() []byte {
	if !f.is(fastjson.TypeString) {
		f.MustBe("a string")
	}
	return f.value.GetStringBytes()
}

// Bool reads true or false.
func (f Field) Bool() bool {
	if !f.is(fastjson.TypeTrue) && !f.is(fastjson.TypeFalse) {
		f.MustBe("true or false")
	}
	return f.is(fastjson.TypeTrue)
}

// Whole reads a whole number within bounds.
func (f Field) Whole(least, most int) int {
	if f.is(fastjson.TypeNumber) {
		if n, err := f.value.Int(); err == nil && n >= least && n <= most {
			return n
		}
	}
	f.MustBe(fmt.Sprintf("a whole number from %d to %d", least, most))
	return least
}

// Count reads a whole number from 0.
func (f Field) Count() int { return f.Whole(0, math.MaxInt32) }

// Parsed reads a string, and parses it.
func Parsed[T any](f Field, parse func(string) (T, error)) T {
	value, err := parse(f.Text())
	f.Fail(err)
	return value
}

// Optional returns nil for a field that is absent or null.
func Optional[T any](f Field, read func(Field) T) *T {
	if !f.Given() {
		return nil
	}
	return new(read(f))
}

// WithDefault returns absent for a field that is absent or null.
func WithDefault[T any](f Field, read func(Field) T, absent T) T {
	if !f.Given() {
		return absent
	}
	return read(f)
}

// List returns nil for a field that is absent or null.
func List[T any](f Field, read func(Field) T) (items []T) {
	if f.Given() && !f.is(fastjson.TypeArray) {
		f.MustBe("a list")
	}
	values := f.value.GetArray()
	items = slices.Grow(items, len(values))
	for i, value := range values {
		item := Field{"", value, f.fault}
		if f.name != "" {
			item.name = f.name + "[" + strconv.Itoa(i) + "]"
		}
		items = append(items, read(item))
	}
	return items
}

// Moves reads a list of moves, of any game.
func Moves[M any](f Field, parse func(string) (M, error)) []M {
	if len(f.value.GetArray()) > movelist.Max {
		f.MustBe(fmt.Sprint("a list of at most ", movelist.Max))
		return nil
	}
	return List(f, func(item Field) M { return Parsed(item, parse) })
}
