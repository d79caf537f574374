package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

const jsonType = "application/json"

// An Op describes a route of the API, for the server and for the OpenAPI document alike.
type Op struct {
	ID          string
	Method      string // GET if empty
	Path        string
	Tag         string
	Summary     string
	Description string
	Lifetime    Lifetime
	Remember    bool
	Errors      []Code // beyond those that any route may give
	Example     string // of the request's body
	ContentType string // for a File
}

// A File is an answer that is not JSON.
type File struct {
	Name  string // if set, a browser saves it under this name
	Bytes []byte
}

// Mortal is an answer whose lifetime is not always its Op's.
type Mortal interface{ Lifetime(r *Request) Lifetime }

type operation struct {
	Op
	output   reflect.Type
	register func(huma.API)
}

// A call carries a request through huma, which only reads its input, and the outcome back.
type call struct {
	*Request
	reply Reply
	err   error
}

type callKey struct{}

// Operation returns a route whose input huma reads into an I, by its field tags. It is registered on its
// first request, so a function that starts cold pays for one route's reflection and not for all.
func Operation[I, O any](op Op, handle func(*Request, *I) (O, error)) Route {
	op.Method = cmp.Or(op.Method, http.MethodGet)
	o := &operation{op, reflect.TypeFor[O](), func(to huma.API) {
		huma.Register(to, huma.Operation{
			OperationID: op.ID, Method: op.Method, Path: op.Path, Tags: []string{op.Tag},
			Summary: op.Summary, Description: op.Description,
			MaxBodyBytes: -1, BodyReadTimeout: -1, SkipValidateBody: true, // the server and the route see to these
		}, func(ctx context.Context, input *I) (*struct{}, error) {
			c := ctx.Value(callKey{}).(*call)
			var output O
			if output, c.err = handle(c.Request, input); c.err == nil {
				c.reply, c.err = op.reply(c.Request, output)
			}
			return nil, nil
		})
	}}
	bound := sync.OnceValue(func() *binding {
		b := new(binding)
		o.register(newHuma(b))
		return b
	})
	return Route{Method: op.Method, Path: op.Path, Remember: op.Remember, operation: o, Handle: func(r *Request) (Reply, error) {
		b, c := bound(), &call{Request: r}
		b.handle(humago.NewContext(b.op, r.HTTP.WithContext(context.WithValue(r.HTTP.Context(), callKey{}, c)), new(match)))
		return c.reply, c.err
	}}
}

func (op *Op) reply(r *Request, output any) (Reply, error) {
	reply := Reply{ContentType: cmp.Or(op.ContentType, jsonType), Lifetime: op.Lifetime}
	if mortal, ok := output.(Mortal); ok {
		reply.Lifetime = mortal.Lifetime(r)
	}
	if file, ok := output.(File); ok {
		if reply.Body = file.Bytes; file.Name != "" {
			reply.Header = map[string]string{"Content-Disposition": `attachment; filename="` + file.Name + `"`}
		}
		return reply, nil
	}
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false) // links stay readable, and no browser sniffs this type
	if err := encoder.Encode(output); err != nil {
		return Reply{}, err
	}
	reply.Body = body.Bytes()
	return reply, nil
}

// A binding is a huma.Adapter that holds one operation.
type binding struct {
	http.Handler
	op     *huma.Operation
	handle func(huma.Context)
}

func (b *binding) Handle(op *huma.Operation, handle func(huma.Context)) { b.op, b.handle = op, handle }

func newHuma(adapter huma.Adapter) huma.API {
	format := huma.Format{Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: unmarshal}
	return huma.NewAPI(huma.Config{
		OpenAPI:      &huma.OpenAPI{Components: &huma.Components{Schemas: newRegistry()}},
		Formats:      map[string]huma.Format{jsonType: format, problemType: format},
		Transformers: []huma.Transformer{catchRefusal},
	}, adapter)
}

// catchRefusal sees all that huma would write itself, which is only ever a refusal of the input.
func catchRefusal(ctx huma.Context, _ string, value any) (any, error) {
	refusal := value.(*huma.ErrorModel)
	detail := "the body is empty: send the JSON that /docs shows for this route"
	for _, fault := range refusal.Errors[:min(len(refusal.Errors), 1)] {
		if place, name, _ := strings.Cut(fault.Location, "."); place == "body" {
			detail = fault.Message
		} else {
			detail = fmt.Sprintf("%s cannot be %.30q: %s", name, fmt.Sprint(fault.Value), mends.Replace(fault.Message))
		}
	}
	ctx.Context().Value(callKey{}).(*call).err = InvalidRequest.Errorf("%s", detail)
	return nil, nil
}

var mends = strings.NewReplacer(
	"invalid integer", "give a whole number", "invalid boolean", "give true or false",
	"expected number <=", "give at most", "expected number >=", "give at least",
)

// unmarshal is json.Unmarshal with errors that speak of JSON, not of Go.
func unmarshal(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the body is not JSON, at byte %d (%w): send the object that /docs shows for this route", syntax.Offset, err)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted := map[reflect.Kind]string{reflect.Slice: "a list", reflect.Bool: "true or false", reflect.Struct: "an object"}
		return fmt.Errorf("%s cannot hold a JSON %.30s: give %s", cmp.Or(mistyped.Field, "the body"), mistyped.Value,
			cmp.Or(wanted[mistyped.Type.Kind()], "a whole number"))
	}
	return err
}
