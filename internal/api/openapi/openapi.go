// Package openapi describes the routes as an OpenAPI document. Of huma it uses only the document's types, and the
// schemas that it makes from Go's types and tags.
package openapi

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"fairdeal/internal/api"
	"fairdeal/internal/api/bind"
	"fairdeal/internal/date"
	"fairdeal/internal/version"
)

const description = "Deals for solitaire and puzzle games that are proven winnable and checkably fair. " +
	"No key is needed, and any origin may call. Answers may gain fields, games and error codes, so ignore what you do not know. " +
	"Names are read in any letter case, and dates are in UTC. A body may have 1 MiB. " +
	"A POST takes its options in the query or the body. A near miss of an option's name is refused, and so are two values for one."

// Describe returns the document of routes that api.Operation made. Its examples are what they answer.
func Describe(env *api.Env, routes []api.Route) *huma.OpenAPI {
	schemas := newRegistry()
	document := &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info: &huma.Info{
			Title: "fairdeal", Version: version.String(), Description: description,
			License: &huma.License{Name: "MIT", Identifier: "MIT"},
		},
		Servers:    []*huma.Server{{URL: cmp.Or(env.PublicURL, "/")}},
		Components: &huma.Components{Schemas: schemas},
	}
	for _, route := range routes {
		op := route.Op
		described := &huma.Operation{
			OperationID: op.ID, Method: op.Method, Path: op.Path, Tags: []string{op.Tag}, Summary: op.Summary, Description: op.Description,
		}
		addInput(described, op, schemas)
		addErrors(described, op, schemas)
		media := new(huma.MediaType)
		if op.ContentType == "" {
			media.Schema, media.Example = schemas.Schema(op.Output, true, ""), example(env, route, described)
		}
		described.Responses["200"] = &huma.Response{
			Description: "OK", Content: map[string]*huma.MediaType{cmp.Or(op.ContentType, api.JSONType): media},
		}
		if op.Lifetime != api.Never {
			described.Responses["304"] = &huma.Response{Description: "The ETag in If-None-Match still holds."}
		}
		document.AddOperation(described)
	}
	for _, schema := range schemas.Map() {
		open(schema)
	}
	return document
}

func addInput(described *huma.Operation, op *api.Op, schemas huma.Registry) {
	input := bind.Of(op.Input)
	if op.Refused != nil {
		for _, refused := range bind.Of(op.Refused).Parameters {
			input.Parameters = slices.DeleteFunc(input.Parameters, func(p bind.Parameter) bool { return p.Name == refused.Name })
		}
	}
	for _, p := range input.Parameters {
		schema := parameterSchema(p, schemas)
		parameter := &huma.Param{Name: p.Name, In: "path", Required: true, Description: schema.Description, Schema: schema}
		if !p.InPath {
			parameter.In, parameter.Required = "query", false
		}
		described.Parameters = append(described.Parameters, parameter)
	}
	if input.Body != nil {
		described.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{
			api.JSONType: {Schema: bodySchema(input, schemas), Example: json.RawMessage(op.Example)},
		}}
	}
}

func addErrors(described *huma.Operation, op *api.Op, schemas huma.Registry) {
	problem := schemas.Schema(reflect.TypeFor[api.Problem](), true, "")
	codes := slices.Concat(op.Errors, []api.Code{api.InvalidRequest, api.NotFound, api.MethodNotAllowed, api.Internal})
	if op.Method == http.MethodPost {
		codes = append(codes, api.TooLarge)
	}
	described.Responses = map[string]*huma.Response{}
	for _, kind := range api.Kinds {
		if !slices.Contains(codes, kind.Code) {
			continue
		}
		status := strconv.Itoa(kind.Status)
		if described.Responses[status] == nil {
			described.Responses[status] = &huma.Response{Content: map[string]*huma.MediaType{
				api.ProblemType: {Schema: problem, Examples: map[string]*huma.Example{}},
			}}
		}
		response := described.Responses[status]
		response.Description = strings.TrimSpace(fmt.Sprintf("%s\n\n`%s`: %s", response.Description, kind.Code, kind.Meaning))
		response.Content[api.ProblemType].Examples[string(kind.Code)] = &huma.Example{Value: kind.Code.Errorf("%s", kind.Meaning)}
	}
}

// example returns what a route answers to its example. An operator's own libraries may leave it with none.
func example(env *api.Env, route api.Route, described *huma.Operation) any {
	const day = date.FirstDaily + 2
	reply, err := route.Handle(&api.Request{
		Env: env, HTTP: ExampleRequest(described), Body: []byte(route.Op.Example), Time: day.Start(), Today: day,
	})
	if err != nil {
		return nil
	}
	return json.RawMessage(bytes.TrimSpace(reply.Body))
}

// ExampleRequest returns a request with the examples of an operation's parameters.
func ExampleRequest(op *huma.Operation) *http.Request {
	request, query := &http.Request{Method: op.Method, URL: &url.URL{Path: op.Path}}, url.Values{}
	for _, parameter := range op.Parameters {
		for _, example := range parameter.Schema.Examples {
			if text := fmt.Sprint(example); parameter.In == "path" {
				request.URL.Path = strings.Replace(request.URL.Path, "{"+parameter.Name+"}", text, 1)
				request.SetPathValue(parameter.Name, text)
			} else {
				query.Set(parameter.Name, text)
			}
		}
	}
	request.URL.RawQuery = query.Encode()
	return request
}
