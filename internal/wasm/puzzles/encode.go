package puzzles

import (
	"maps"
	"slices"

	"github.com/valyala/fastjson"

	"fairdeal/internal/puzzle"
	"fairdeal/locales"
)

// An object is an answer before it is JSON. Its members keep their order.
type object []member

type member struct {
	name  string
	value any // of a type that encode lists
}

func encode(json *fastjson.Arena, value any) *fastjson.Value {
	switch v := value.(type) {
	case nil:
		return json.NewNull()
	case int:
		return json.NewNumberInt(v)
	case string:
		return json.NewString(v)
	case puzzle.Cell:
		return encodeList(json, v[:])
	case []int:
		return encodeList(json, v)
	case []string:
		return encodeList(json, v)
	case locales.Message:
		var args object
		for _, name := range slices.Sorted(maps.Keys(v.Args)) {
			args = append(args, member{name, v.Args[name]})
		}
		return encode(json, object{{"code", v.Code}, {"args", args}})
	case [][]int:
		return encodeList(json, v)
	case []puzzle.Cell:
		return encodeList(json, v)
	}
	members := json.NewObject()
	for _, m := range value.(object) {
		members.Set(m.name, encode(json, m.value))
	}
	return members
}

func encodeList[T any](json *fastjson.Arena, items []T) *fastjson.Value {
	list := json.NewArray()
	for i, item := range items {
		list.SetArrayItem(i, encode(json, item))
	}
	return list
}
