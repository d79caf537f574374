package api

import (
	"log/slog"
	"maps"
	"net/http"
	"strconv"
	"time"
)

// everyAnswer's policy is for what is not a page, such as an SVG opened on its own.
var everyAnswer = http.Header{
	"Access-Control-Allow-Origin":   {"*"},
	"Access-Control-Expose-Headers": {"ETag, Date, Allow"},
	"X-Content-Type-Options":        {"nosniff"},
	"Content-Security-Policy":       {"default-src 'none'"},
}

func write(w http.ResponseWriter, r *Request, reply Reply, now time.Time) {
	header := w.Header()
	maps.Copy(header, everyAnswer)
	for name, value := range reply.Header {
		header.Set(name, value)
	}
	if setCaching(header, reply.Lifetime, r.Today, now); reply.Lifetime != Never {
		header["Etag"] = []string{reply.ETag}
	}
	if reply.Body != nil {
		header["Content-Type"], header["Content-Length"] = []string{reply.ContentType}, []string{strconv.Itoa(len(reply.Body))}
	}
	w.WriteHeader(reply.Status)
	if reply.Body != nil && r.HTTP.Method != http.MethodHead {
		_, _ = w.Write(reply.Body) // a caller that has gone cannot be told
	}
}

// log writes a request's one line, which holds no text of the caller's: a path or a query may have a dice phrase,
// and a method may be any word of any length.
func (s *server) log(r *Request, status int, err error, took time.Duration) {
	record := slog.NewRecord(time.Now(), slog.LevelInfo, "request", 0)
	record.AddAttrs(slog.String("method", knownMethod(r.HTTP.Method)), slog.String("route", r.Route),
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

func knownMethod(method string) string {
	switch method {
	case http.MethodGet, http.MethodHead, http.MethodPost, http.MethodOptions, http.MethodPut, http.MethodPatch,
		http.MethodDelete, http.MethodConnect, http.MethodTrace:
		return method
	}
	return "other"
}
