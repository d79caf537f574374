package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"reflect"
	"sync"

	"fairdeal/internal/api/bind"
)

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
	Heavy       bool         // as every POST is, for the size that its body may have
	Refused     reflect.Type // a part of the input that is read only to be refused, and so is left out of the document
	Errors      []Code       // beyond those that any route may give
	Example     string       // of the request's body
	ContentType string       // for a File

	Input, Output reflect.Type // set by Operation
}

// A File is an answer that is not JSON. It is made only for a caller that does not hold it.
type File struct {
	Name     string // if set, a browser saves it under this name
	Identity string // any text that differs when the bytes do
	Make     func() ([]byte, error)
}

// An answer that has this method overrides the lifetime of its Op.
type withLifetime interface{ Lifetime(r *Request) Lifetime }

// Operation returns a route that reads its input into an In, as package bind describes, and answers with an Out.
func Operation[In, Out any](op Op, handle func(*Request, *In) (Out, error)) Route {
	op.Method, op.Input, op.Output = cmp.Or(op.Method, http.MethodGet), reflect.TypeFor[In](), reflect.TypeFor[Out]()
	heavy := op.Heavy || op.Method == http.MethodPost
	return Route{Method: op.Method, Path: op.Path, Remember: op.Remember, Heavy: heavy, Op: &op, Handle: func(r *Request) (Reply, error) {
		in, err := Bind[In](r)
		if errors.Is(err, bind.ErrBody) {
			return Reply{}, InvalidRequest.Errorf("%v, as in %s", err, op.Example)
		} else if err != nil {
			return Reply{}, err
		}
		out, err := handle(r, in)
		if err != nil {
			return Reply{}, err
		}
		return op.reply(r, out)
	}}
}

// inputs holds each type's *bind.Input from its first use, so a function that starts cold reads only one type's tags.
var inputs sync.Map

// Bind reads a request into an In, as package bind describes.
func Bind[In any](r *Request) (*In, error) {
	t, in := reflect.TypeFor[In](), new(In)
	input, known := inputs.Load(t)
	if !known {
		input, _ = inputs.LoadOrStore(t, bind.Of(t))
	}
	return in, InvalidRequest.Blame(input.(*bind.Input).Read(r.HTTP, r.Body, in))
}

// CheckEcho refuses a body that describes another board than the one in its path, which is all that a route judges by.
// A game may well send back what it was given, so the route's own values pass.
func CheckEcho(name string, given any, own ...any) error {
	if reflect.ValueOf(given).IsNil() {
		return nil
	}
	text, err := json.Marshal(given)
	for _, value := range own {
		if ownText, ownErr := json.Marshal(value); err == nil && ownErr == nil && bytes.Equal(text, ownText) {
			return nil
		}
	}
	return InvalidRequest.Errorf("%s differs from what the path and the options give, and only that can be judged here: "+
		"check them, or leave %[1]s out", name)
}

func (op *Op) reply(r *Request, output any) (Reply, error) {
	reply := Reply{ContentType: cmp.Or(op.ContentType, JSONType), Lifetime: op.Lifetime}
	if own, ok := output.(withLifetime); ok {
		reply.Lifetime = own.Lifetime(r)
	}
	if file, ok := output.(File); ok {
		if reply.ETag, reply.Render = etagOf([]byte(file.Identity)), file.Make; file.Name != "" {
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
