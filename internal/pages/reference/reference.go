// Package reference is the API's reference. It stands apart so that the functions which do not serve it do not link huma,
// whose start takes a tenth of theirs.
package reference

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"fairdeal/internal/api"
	"fairdeal/internal/api/openapi"
	"fairdeal/internal/pages"
	"fairdeal/solitaire"
)

// Routes serves the OpenAPI document of some operations, and a page made from it. Each is built once, at its first request.
func Routes(operations func() []api.Route) []api.Route {
	docs := pages.Docs(func(r *api.Request) (any, error) {
		routes := operations()
		return newReference(openapi.Describe(r.Env, routes), routes, r.Catalog.Variants())
	})
	return []api.Route{docs, {Method: http.MethodGet, Path: "/openapi.json", Handle: api.Once(func(r *api.Request) (api.Reply, error) {
		body, err := json.Marshal(openapi.Describe(r.Env, operations()))
		return api.Reply{ContentType: api.JSONType, Body: body, Lifetime: api.UntilMidnight}, err
	})}}
}

type reference struct {
	Introduction string
	Guide        guide
	Sections     []section
	Schemas      []shownSchema
	Errors       []api.Kind
}

type section struct {
	Title, Anchor string
	Operations    []shownOperation
}

type shownOperation struct {
	*huma.Operation
	Call            call
	InPath, InQuery []field
	Body, Answer    field
	Codes           []string
}

type shownSchema struct {
	Name   string
	Fields []field
}

// A field is a parameter, a property or a body.
type field struct {
	Name, Type, Notes string
	Schema            string // the one that its type names, if any
}

func newReference(document *huma.OpenAPI, routes []api.Route, variants solitaire.Catalogue) (ref reference, err error) {
	ref = reference{Introduction: document.Info.Description, Errors: api.Kinds}
	for _, route := range routes {
		op := document.Paths[route.Path].Get
		if route.Method == http.MethodPost {
			op = document.Paths[route.Path].Post
		}
		if last := len(ref.Sections) - 1; last < 0 || ref.Sections[last].Title != op.Tags[0] {
			ref.Sections = append(ref.Sections, section{Title: op.Tags[0], Anchor: strings.ToLower(strings.ReplaceAll(op.Tags[0], " ", "-"))})
		}
		current := &ref.Sections[len(ref.Sections)-1]
		current.Operations = append(current.Operations, showOperation(op))
	}
	schemas := document.Components.Schemas.Map()
	for _, name := range slices.Sorted(maps.Keys(schemas)) {
		shown := shownSchema{Name: name}
		for _, property := range slices.Sorted(maps.Keys(schemas[name].Properties)) {
			f := newField(property, schemas[name].Properties[property])
			if !slices.Contains(schemas[name].Required, property) {
				f.Name += " (optional)"
			}
			shown.Fields = append(shown.Fields, f)
		}
		ref.Schemas = append(ref.Schemas, shown)
	}
	ref.Guide, err = newGuide(variants)
	return ref, err
}

func showOperation(op *huma.Operation) shownOperation {
	shown := shownOperation{Operation: op, Call: call{Method: op.Method, URL: openapi.ExampleRequest(op).URL.String()}}
	for _, parameter := range op.Parameters {
		f := newField(parameter.Name, parameter.Schema)
		if f.Notes = parameter.Description; parameter.Schema.Default != nil {
			f.Notes += fmt.Sprintf(" Default: %v.", parameter.Schema.Default)
		}
		if parameter.In == "path" {
			shown.InPath = append(shown.InPath, f)
		} else {
			shown.InQuery = append(shown.InQuery, f)
		}
	}
	if op.RequestBody != nil {
		shown.Body, shown.Call.Body = showContent(op.RequestBody.Content)
	}
	shown.Answer, shown.Call.Answer = showContent(op.Responses["200"].Content)
	for _, status := range slices.Sorted(maps.Keys(op.Responses)) {
		for _, media := range op.Responses[status].Content {
			shown.Codes = append(shown.Codes, slices.Sorted(maps.Keys(media.Examples))...)
		}
	}
	return shown
}

// showContent describes a body, which has one media type.
func showContent(content map[string]*huma.MediaType) (f field, example string) {
	for mediaType, media := range content {
		if f.Type = mediaType; media.Schema != nil {
			f = newField("", media.Schema)
		}
		if text, ok := media.Example.(json.RawMessage); ok {
			example = string(text)
		}
	}
	return f, example
}

func newField(name string, schema *huma.Schema) field {
	f := field{Name: name, Notes: schema.Description}
	for ; schema.Items != nil; schema = schema.Items {
		f.Type += "list of "
	}
	switch {
	case schema.Ref != "":
		f.Schema = path.Base(schema.Ref)
	case schema.OneOf != nil:
		f.Type += "list of string, or string"
	case schema.Nullable:
		f.Type += schema.Type + " or null"
	default:
		f.Type += schema.Type
	}
	return f
}
