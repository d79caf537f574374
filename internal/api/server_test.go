package api

import (
	"bytes"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// serve answers one request with one route, and returns the log too.
func serve(request *http.Request, route Route) (*httptest.ResponseRecorder, string) {
	var log bytes.Buffer
	response := httptest.NewRecorder()
	NewHandler(&Env{Now: time.Now, Log: slog.New(slog.NewJSONHandler(&log, nil))}, []Route{route}).ServeHTTP(response, request)
	return response, log.String()
}

func TestAFaultGoesToTheLogAndNotToTheCaller(t *testing.T) {
	for _, handle := range []func(*Request, *struct{}) (string, error){
		func(*Request, *struct{}) (string, error) { panic("inner workings") },
		func(*Request, *struct{}) (string, error) { return "", errors.New("inner\nworkings") },
	} {
		response, log := serve(httptest.NewRequest(http.MethodGet, "/", nil), Operation(Op{Path: "/", Lifetime: ADay}, handle))
		assert.Equal(t, http.StatusInternalServerError, response.Code)
		assert.Equal(t, "*", response.Header().Get("Access-Control-Allow-Origin"))
		assert.Equal(t, "no-store", response.Header().Get("Cache-Control"))
		assert.Contains(t, response.Body.String(), `"code":"internal"`)
		assert.NotContains(t, response.Body.String(), "workings")
		assert.Contains(t, log, "workings")
		assert.Equal(t, 1, strings.Count(log, "\n"))
	}
}

type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestALargeBodyIsRefusedUnread(t *testing.T) {
	for length, most := range map[int64]int{MaxBodySize + 1: 0, -1: MaxBodySize + 1} {
		body := new(endless)
		request := httptest.NewRequest(http.MethodPost, "/", body)
		request.ContentLength = length
		response, _ := serve(request, Route{Method: http.MethodPost, Path: "/"})
		assert.Equal(t, http.StatusRequestEntityTooLarge, response.Code)
		assert.Equal(t, most, body.read)
	}
}

func TestParsePublicURL(t *testing.T) {
	origin, err := ParsePublicURL(" https://deals.example.com:8443/ ")
	require.NoError(t, err)
	assert.Equal(t, "https://deals.example.com:8443", origin)
	for _, text := range []string{"", "deals.example.com", "ftp://example.com", "https://example.com/path", "https://user@example.com"} {
		_, err := ParsePublicURL(text)
		assert.ErrorContains(t, err, "as in https://", text)
	}
}
