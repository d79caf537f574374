package api

import (
	"bytes"
	"cmp"
	"crypto/subtle"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"path"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"fairdeal/internal/date"
)

// MaxBodySize is the most bytes in a request's body.
const MaxBodySize = 1 << 20

type server struct {
	env    *Env
	mux    *http.ServeMux
	memory memory
}

// NewHandler serves routes. Any other path is not_found.
func NewHandler(env *Env, routes []Route) http.Handler { return newServer(env, routes) }

func newServer(env *Env, routes []Route) *server {
	s := &server{env: env, mux: http.NewServeMux()}
	for _, route := range routes {
		s.mux.HandleFunc(route.Method+" "+route.Path, func(w http.ResponseWriter, _ *http.Request) {
			w.(*match).route = &route
		})
	}
	return s
}

// A match takes the place of a response, so that the mux only finds routes and path values. What it would
// write itself, a plain 404 or a redirect, is no answer of this API.
type match struct {
	route  *Route
	header http.Header
}

func (m *match) Header() http.Header {
	if m.header == nil {
		m.header = http.Header{}
	}
	return m.header
}
func (m *match) Write(data []byte) (int, error) { return len(data), nil }
func (m *match) WriteHeader(int)                {}

func (s *server) ServeHTTP(w http.ResponseWriter, httpRequest *http.Request) {
	began, now := time.Now(), s.env.Now()
	r := &Request{Env: s.env, HTTP: httpRequest, Time: now, Today: date.Of(now)}
	reply, err := s.answer(r)
	if err != nil && reply.Body == nil {
		header := reply.Header
		reply = ProblemOf(err).asJSON()
		reply.Header = header
	}
	status := write(w, r, reply, now.Add(time.Since(began)))
	s.log(r, status, err, time.Since(began))
}

// answer returns a reply or an error. A page returns both: its own account of the error, and that for the log.
func (s *server) answer(r *Request) (reply Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			reply, err = Reply{}, fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if s.env.OriginSecret != "" && subtle.ConstantTimeCompare([]byte(r.HTTP.Header.Get(OriginSecretHeader)), []byte(s.env.OriginSecret)) != 1 {
		return Reply{}, NotFound.Errorf("this address is for the CDN alone: use the service's public URL")
	}
	if r.HTTP.Method == http.MethodOptions {
		return preflight(r.HTTP), nil
	}
	var found match
	if url := r.HTTP.URL; path.Clean(url.Path) == url.Path && !strings.Contains(strings.ToUpper(url.RawPath), "%2F") {
		s.mux.ServeHTTP(&found, r.HTTP)
	}
	switch allowed := found.header.Get("Allow"); {
	case allowed != "":
		return Reply{Header: map[string]string{"Allow": allowed + ", OPTIONS"}},
			MethodNotAllowed.Errorf("this path does not take that method: use %s", allowed)
	case found.route == nil:
		return Reply{}, NotFound.Errorf("nothing is at this path: /docs lists the routes")
	case found.route.Method == http.MethodPost:
		if err := readBody(r.HTTP); err != nil {
			return Reply{}, err
		}
	case found.route.Remember && r.HTTP.URL.RawQuery == "":
		return s.remembered(r, found.route)
	}
	return found.route.Handle(r)
}

func (s *server) remembered(r *Request, route *Route) (Reply, error) {
	key := memoryKey{r.Today, r.HTTP.URL.Path}
	if reply, ok := s.memory.recall(key); ok {
		return reply, nil
	}
	reply, err := route.Handle(r)
	if err == nil {
		reply.etag = etagOf(reply.Body)
		s.memory.keep(key, reply)
	}
	return reply, err
}

func preflight(r *http.Request) Reply {
	return Reply{Status: http.StatusNoContent, Header: map[string]string{
		"Access-Control-Allow-Methods": "GET, HEAD, POST, OPTIONS",
		"Access-Control-Allow-Headers": cmp.Or(strings.Join(r.Header.Values("Access-Control-Request-Headers"), ","), "*"),
		"Access-Control-Max-Age":       "86400",
	}}
}

// readBody refuses a body that is too large, and takes any other for JSON, whatever it claims to be: curl -d
// and a browser's fetch both send other types unless told.
func readBody(r *http.Request) error {
	var body []byte
	if r.ContentLength <= MaxBodySize && r.Body != nil {
		var err error
		if body, err = io.ReadAll(io.LimitReader(r.Body, MaxBodySize+1)); err != nil {
			return InvalidRequest.Errorf("the body was cut short: send it again")
		}
	}
	if r.ContentLength > MaxBodySize || len(body) > MaxBodySize {
		return TooLarge.Errorf("the body is larger than 1 MiB (%d bytes): send less", MaxBodySize)
	}
	r.Body = io.NopCloser(bytes.NewReader(bytes.TrimPrefix(body, []byte("\ufeff"))))
	r.Header.Set("Content-Type", jsonType)
	return nil
}

// everyAnswer's policy is for what is not a page, such as an SVG opened on its own.
var everyAnswer = http.Header{
	"Access-Control-Allow-Origin":   {"*"},
	"Access-Control-Expose-Headers": {"ETag, Date, Allow"},
	"X-Content-Type-Options":        {"nosniff"},
	"Content-Security-Policy":       {"default-src 'none'"},
}

func write(w http.ResponseWriter, r *Request, reply Reply, now time.Time) (status int) {
	header, status := w.Header(), cmp.Or(reply.Status, http.StatusOK)
	maps.Copy(header, everyAnswer)
	for name, value := range reply.Header {
		header.Set(name, value)
	}
	if r.HTTP.Method != http.MethodGet && r.HTTP.Method != http.MethodHead {
		reply.Lifetime = Never
	}
	setCaching(header, reply.Lifetime, r.Today, now)
	if reply.Lifetime != Never {
		if reply.etag == "" {
			reply.etag = etagOf(reply.Body)
		}
		if header["Etag"] = []string{reply.etag}; status == http.StatusOK && holdsETag(r.HTTP, reply.etag) {
			status, reply.Body = http.StatusNotModified, nil
		}
	}
	if reply.Body != nil {
		header["Content-Type"], header["Content-Length"] = []string{reply.ContentType}, []string{strconv.Itoa(len(reply.Body))}
	}
	w.WriteHeader(status)
	if reply.Body != nil && r.HTTP.Method != http.MethodHead {
		_, _ = w.Write(reply.Body) // a caller that has gone cannot be told
	}
	return status
}

// log writes a request's one line. It names the route and never the path, which may hold a dice phrase.
func (s *server) log(r *Request, status int, err error, took time.Duration) {
	record := slog.NewRecord(time.Now(), slog.LevelInfo, "request", 0)
	_, route, _ := strings.Cut(r.HTTP.Pattern, " ")
	record.AddAttrs(slog.String("method", r.HTTP.Method), slog.String("route", route),
		slog.Int("status", status), slog.Int64("micros", took.Microseconds()))
	if err != nil {
		record.AddAttrs(slog.String("code", string(ProblemOf(err).Code)))
	}
	if status >= http.StatusInternalServerError {
		record.Level = slog.LevelError
		record.AddAttrs(slog.Any("error", err))
	}
	if handler := s.env.Log.Handler(); handler.Enabled(r.HTTP.Context(), record.Level) {
		_ = handler.Handle(r.HTTP.Context(), record) // there is nowhere else to report it
	}
}
