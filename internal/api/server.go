package api

import (
	"bytes"
	"cmp"
	"crypto/subtle"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"fairdeal/internal/date"
)

// MaxBodySize is the most bytes in a request's body.
const MaxBodySize = 1 << 20

type server struct {
	env    *Env
	muxes  map[string]func() *http.ServeMux // by section
	memory memory
	turns  chan struct{}                        // holds a token for each heavy request that is being worked on
	lost   func(*Request, error) (Reply, error) // a route's NotFound
}

// heavyAtOnce is one for each processor, but no more than keeps their memory small, at some 5 MB each.
func heavyAtOnce() int { return min(runtime.GOMAXPROCS(0), 4) }

// NewHandler serves routes. Any other path is not_found.
func NewHandler(env *Env, routes []Route) http.Handler {
	s := &server{env: env, muxes: map[string]func() *http.ServeMux{}, turns: make(chan struct{}, heavyAtOnce())}
	sections := map[string][]*Route{noSection: nil}
	for _, route := range routes {
		name := section(strings.TrimSuffix(route.Path, "{$}"))
		if strings.Contains(name, "{") {
			panic("a route's first segment must not be a wildcard: " + route.Path)
		}
		sections[name] = append(sections[name], &route)
		if route.NotFound != nil {
			s.lost = route.NotFound
		}
	}
	// To register every route would take a twentieth of a cold start, so each section waits for its first request.
	for name, routes := range sections {
		s.muxes[name] = sync.OnceValue(func() *http.ServeMux { return s.newMux(routes) })
	}
	return s
}

// section is a path's first segment after any /v1, where no route has a wildcard.
func section(path string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(path, "/v1"), "/"), "/")
	return name
}

// noSection has no routes.
const noSection = "/"

func (s *server) mux(u *url.URL) *http.ServeMux {
	if mux, ok := s.muxes[section(u.Path)]; ok {
		return mux()
	}
	return s.muxes[noSection]()
}

func (s *server) newMux(routes []*Route) *http.ServeMux {
	mux := http.NewServeMux()
	handle := func(pattern string, route *Route) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.serve(w, r, route) })
	}
	for _, route := range routes {
		handle(route.Method+" "+route.Path, route)
	}
	handle(anyPath, &Route{Handle: s.unrouted})
	return mux
}

// anyPath is the pattern that takes what no route does, so that the mux never writes a 404 or a 405 of its own.
const anyPath = "/"

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch secret := s.env.OriginSecret; {
	case secret != "" && subtle.ConstantTimeCompare([]byte(r.Header.Get(OriginSecretHeader)), []byte(secret)) != 1:
		s.serve(w, r, &Route{Handle: refuseOutsider})
	case r.Method == http.MethodOptions:
		s.serve(w, r, &Route{Handle: preflight})
	case !isPlain(r.URL):
		s.serve(w, r, &Route{Handle: s.notFound})
	default:
		s.mux(r.URL).ServeHTTP(w, r)
	}
}

// isPlain rules out a path that the mux would redirect, and one with an escaped slash, which a gateway would decode.
func isPlain(u *url.URL) bool {
	return path.IsAbs(u.Path) && path.Clean(u.Path) == u.Path && !strings.Contains(strings.ToUpper(u.RawPath), "%2F")
}

func (s *server) serve(w http.ResponseWriter, httpRequest *http.Request, route *Route) {
	began, now := time.Now(), s.env.Now()
	r := &Request{Env: s.env, HTTP: httpRequest, Time: now, Today: date.Of(now), Route: route.Path}
	reply, err := s.answer(r, route)
	if err != nil {
		if header := reply.Header; reply.Body == nil {
			reply = ProblemOf(err).asJSON()
			reply.Header = header
		}
		reply, _ = reply.settle(r.HTTP) // it has nothing to render
	}
	write(w, r, reply, now.Add(time.Since(began)))
	s.log(r, reply.Status, err, time.Since(began))
}

// statusGone is for the log, when a caller has gone before its turn. The number is nginx's.
const statusGone = 499

// answer returns a settled reply or an error. A page returns both: its own account of the error, and that for the log.
func (s *server) answer(r *Request, route *Route) (reply Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			reply, err = Reply{}, fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if route.Method == http.MethodPost {
		if r.Body, err = readBody(r.HTTP); err != nil {
			return Reply{}, err
		}
	}
	if route.Heavy { // only now, so that a slow sender holds no turn
		select {
		case s.turns <- struct{}{}:
			defer func() { <-s.turns }()
		case <-r.HTTP.Context().Done():
		}
		if r.HTTP.Context().Err() != nil {
			return Reply{Status: statusGone}, nil
		}
	}
	if reply, err = s.memory.handle(r, route); err != nil {
		return reply, err
	}
	return reply.settle(r.HTTP)
}

func (s *server) unrouted(r *Request) (Reply, error) {
	var methods []string
	for _, method := range []string{http.MethodGet, http.MethodHead, http.MethodPost} {
		if _, pattern := s.mux(r.HTTP.URL).Handler(&http.Request{Method: method, URL: r.HTTP.URL}); pattern != anyPath {
			methods = append(methods, method)
		}
	}
	if methods == nil {
		return s.notFound(r)
	}
	allowed := strings.Join(methods, ", ")
	return Reply{Header: map[string]string{"Allow": allowed + ", OPTIONS"}},
		MethodNotAllowed.Errorf("this path does not take that method: use %s", allowed)
}

func (s *server) notFound(r *Request) (Reply, error) {
	err := NotFound.Errorf("nothing is at this path: /docs lists the routes")
	if s.lost != nil && (r.HTTP.Method == http.MethodGet || r.HTTP.Method == http.MethodHead) {
		return s.lost(r, err)
	}
	return Reply{}, err
}

func refuseOutsider(*Request) (Reply, error) {
	return Reply{}, NotFound.Errorf("this address is for the CDN alone: use the service's public URL")
}

func preflight(r *Request) (Reply, error) {
	return Reply{Status: http.StatusNoContent, Header: map[string]string{
		"Access-Control-Allow-Methods": "GET, HEAD, POST, OPTIONS",
		"Access-Control-Allow-Headers": cmp.Or(strings.Join(r.HTTP.Header.Values("Access-Control-Request-Headers"), ","), "*"),
		"Access-Control-Max-Age":       "86400",
	}}, nil
}

// readBody refuses a body that is too large. It ignores the type that one claims to have: curl -d and a browser's
// fetch both send others than JSON's unless told.
func readBody(r *http.Request) ([]byte, error) {
	var body []byte
	if r.ContentLength <= MaxBodySize && r.Body != nil {
		buffer := bytes.NewBuffer(make([]byte, 0, max(r.ContentLength, 0)+bytes.MinRead)) // growing it would double the memory
		if _, err := buffer.ReadFrom(io.LimitReader(r.Body, MaxBodySize+1)); err != nil {
			return nil, InvalidRequest.Errorf("the body was cut short: send it again")
		}
		body = buffer.Bytes()
	}
	if r.ContentLength > MaxBodySize || len(body) > MaxBodySize {
		return nil, TooLarge.Errorf("the body is larger than 1 MiB (%d bytes): send less", MaxBodySize)
	}
	return bytes.TrimPrefix(body, []byte("\ufeff")), nil
}
