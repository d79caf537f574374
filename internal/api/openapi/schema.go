package openapi

import (
	"encoding/json"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"fairdeal/card"
	"fairdeal/internal/api/bind"
	"fairdeal/internal/movelist"
	"fairdeal/solitaire"
)

func newRegistry() huma.Registry {
	registry := huma.NewMapRegistry("#/components/schemas/", schemaName)
	registry.RegisterTypeAlias(reflect.TypeFor[[]card.Card](), reflect.TypeFor[[]string]()) // not bytes, though a card is one
	registry.RegisterTypeAlias(reflect.TypeFor[movelist.List](), reflect.TypeFor[moveListSchema]())
	registry.RegisterTypeAlias(reflect.TypeFor[json.RawMessage](), reflect.TypeFor[map[string]any]())
	return registry
}

// publicNames are the schemas whose names are not their types'. Generated clients use these, so they never change.
var publicNames = map[reflect.Type]string{
	reflect.TypeFor[solitaire.ScoredReport](): "Report",
	reflect.TypeFor[solitaire.Snapshot]():     "Position",
}

func schemaName(t reflect.Type, hint string) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if name, ok := publicNames[t]; ok {
		return name
	}
	return huma.DefaultSchemaNamer(t, hint)
}

type moveListSchema []string

func (moveListSchema) Schema(huma.Registry) *huma.Schema {
	text := &huma.Schema{Type: huma.TypeString}
	return &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeArray, Items: text, MaxItems: new(movelist.Max)}, text}}
}

func parameterSchema(p bind.Parameter, schemas huma.Registry) *huma.Schema {
	schema, first := huma.SchemaFromField(schemas, p.Field, ""), solitaire.Variants()[0]
	schema.Nullable = false // a pointer only means that it may be left out
	if example, named := map[string]string{"game": first.Game(), "variant": first.Name()}[p.Name]; named {
		schema.Examples = []any{example}
	}
	return describeRule(p.Name, schema)
}

// describeRule adds what the table of house rules says of a name, if it is one.
func describeRule(name string, schema *huma.Schema) *huma.Schema {
	for _, rule := range solitaire.AllHouseRules() {
		if rule.Name == name {
			schema.Description = "House rule. " + rule.Doc
		}
	}
	return schema
}

// bodySchema refers to the schema of an input's Body, to which it adds the options.
func bodySchema(input *bind.Input, schemas huma.Registry) *huma.Schema {
	ref := schemas.Schema(input.Body.Type, true, "")
	properties := schemas.SchemaFromRef(ref.Ref).Properties
	for _, p := range input.Parameters {
		if !p.InPath {
			properties[p.Name] = parameterSchema(p, schemas)
			// The query may give another value, and generators make a property with a default a required one.
			properties[p.Name].Default = nil
		}
	}
	for name, t := range input.Groups {
		properties[name] = schemas.Schema(t, true, "")
		properties[name].Description = "Another place for those options."
		for option, schema := range schemas.SchemaFromRef(properties[name].Ref).Properties {
			describeRule(option, schema)
		}
	}
	return ref
}

// open lets an object gain fields, and says that no list is ever null.
func open(schema *huma.Schema) {
	switch schema.Type {
	case huma.TypeObject:
		schema.AdditionalProperties = nil
		for _, property := range schema.Properties {
			open(property)
		}
	case huma.TypeArray:
		schema.Nullable = false
		open(schema.Items)
	}
}
