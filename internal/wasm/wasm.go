// Package wasm is what the WebAssembly modules share: their exports, and the reading of a JSON call.
// docs/javascript.md describes both.
//
// Players download the modules, so nothing that one links may import encoding/json, which would add a fifth to it.
package wasm

import (
	"errors"
	"fmt"

	"github.com/valyala/fastjson"

	"fairdeal/internal/field"
)

// MaxRequest is the size of the largest request, in bytes. The longest list of moves fits it.
const MaxRequest = 1 << 20

var errNotJSON = errors.New(`the request is not JSON: send one object, as in {"call": "hint", ...}`)

// A Reader reads requests, one at a time. It keeps its memory, since allocation is slow in WebAssembly.
type Reader struct{ parser fastjson.Parser }

// Read returns the root of a request, which holds until the next call.
func (r *Reader) Read(text []byte) (field.Field, error) {
	if len(text) > MaxRequest {
		return field.Field{}, fmt.Errorf("the request has more than %d bytes: send fewer moves", MaxRequest)
	}
	value, err := r.parser.ParseBytes(text) // which limits the depth, but lets some faults pass
	if err != nil || fastjson.ValidateBytes(text) != nil {
		return field.Field{}, errNotJSON
	}
	return field.Root("request", value), nil
}

// Append appends the text of an answer, or of the error that stands in for it.
func Append(text []byte, answer *fastjson.Value, err error) []byte {
	if err != nil {
		var json fastjson.Arena
		answer = json.NewObject()
		answer.Set("error", json.NewString(err.Error()))
	}
	return answer.MarshalTo(text)
}
