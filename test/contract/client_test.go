// Package contract holds the service to its HTTP contract. It knows only a base URL, so the same tests run
// against `fairdeal serve`, the emulator, `sam local start-api` and a deployment. With no -url it starts one.
package contract

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/library"
	"fairdeal/internal/service"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
)

var (
	baseURL  = flag.String("url", "", "the service to test")
	wait     = flag.Duration("wait", 0, "how long to wait for it to start")
	revealed = flag.Bool("revealed", false, "the service does not withhold solutions")
	noCDN    = flag.Bool("no-cdn", false, "the service is the functions alone, with no bucket for their files")
)

// document is the service's OpenAPI document, against which every answer is checked.
var document struct {
	Paths   map[string]map[string]operation
	schemas *jsonschema.Compiler
}

type operation struct {
	OperationID string
	Responses   map[string]struct {
		Content map[string]struct {
			Schema struct {
				Ref string `json:"$ref"`
			}
			Example  json.RawMessage
			Examples map[string]any
		}
	}
}

// What the tests have seen answered, by operation and by error code.
var seenOperations, seenCodes = map[string]bool{}, map[string]bool{}

func TestMain(m *testing.M) {
	flag.Parse()
	if *baseURL = strings.TrimRight(*baseURL, "/"); *baseURL == "" {
		*baseURL = startServer(proofs.Source()).URL
	}
	err := loadDocument()
	for deadline := time.Now().Add(*wait); err != nil && time.Now().Before(deadline); err = loadDocument() {
		time.Sleep(time.Second)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "no OpenAPI document:", err)
		os.Exit(1)
	}
	status := m.Run()
	if missed := uncovered(); status == 0 && flag.Lookup("test.run").Value.String() == "" && missed != nil {
		fmt.Fprintln(os.Stderr, "the suite never saw:", missed)
		status = 1
	}
	os.Exit(status)
}

// startServer's clock starts at noon on a day with a past, so no test depends on the real date.
func startServer(sources ...library.Source) *httptest.Server {
	catalog, err := library.Open(sources...)
	if err != nil {
		panic(err)
	}
	env := &api.Env{
		Catalog: catalog, Log: slog.New(slog.DiscardHandler), PublicURL: "https://deals.example.com",
		Now: func() time.Time { return time.Date(2026, 10, 10, 12, 0, 0, 0, time.UTC) },
	}
	return httptest.NewServer(api.NewHandler(env, service.All()))
}

func loadDocument() error {
	response, err := http.Get(*baseURL + "/openapi.json")
	if err != nil {
		return err
	}
	text, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close(), json.Unmarshal(text, &document)); err != nil {
		return err
	} else if len(document.Paths) == 0 {
		return errors.New(response.Status)
	}
	whole, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	document.schemas = jsonschema.NewCompiler()
	document.schemas.AssertFormat()
	return errors.Join(err, document.schemas.AddResource("openapi.json", whole))
}

func uncovered() (missed []string) {
	for _, methods := range document.Paths {
		for _, op := range methods {
			if !seenOperations[op.OperationID] {
				missed = append(missed, op.OperationID)
			}
		}
	}
	for _, kind := range api.Kinds {
		if !seenCodes[string(kind.Code)] {
			missed = append(missed, string(kind.Code))
		}
	}
	return missed
}

type answer struct {
	status int
	header http.Header
	body   []byte
	json   any
}

// at returns the value at a dotted path of the JSON.
func (a answer) at(path string) any {
	value := a.json
	for step := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		list, _ := value.([]any)
		if i, err := strconv.Atoi(step); err == nil && i < len(list) {
			value = list[i]
		} else {
			value = object[step]
		}
	}
	return value
}

func (a answer) text(path string) string { return fmt.Sprint(a.at(path)) }

func (a answer) list(path string) []any {
	list, _ := a.at(path).([]any)
	return list
}

func get(t *testing.T, path string) answer {
	t.Helper()
	return succeed(t, http.MethodGet, path, "")
}

func post(t *testing.T, path string, body any) answer {
	t.Helper()
	return succeed(t, http.MethodPost, path, marshal(t, body))
}

func succeed(t *testing.T, method, path, body string) answer {
	t.Helper()
	a := call(t, method, *baseURL, path, body)
	require.Equal(t, http.StatusOK, a.status, "%s %s: %.300s", method, path, a.body)
	return a
}

type object = map[string]any

func marshal(t *testing.T, value any) string {
	text, err := json.Marshal(value)
	require.NoError(t, err)
	return string(text)
}

// call makes a request, with headers as names and values in turn, and checks what holds of every answer.
func call(t *testing.T, method, base, path, body string, headers ...string) answer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, base+path, strings.NewReader(body))
	require.NoError(t, err)
	request.Header.Set("Origin", "https://game.example.com")
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Add(pair[0], pair[1])
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	require.NoError(t, err)
	a := answer{status: response.StatusCode, header: response.Header}
	a.body, err = io.ReadAll(response.Body)
	require.NoError(t, errors.Join(err, response.Body.Close()))

	where := method + " " + path[:min(len(path), 100)]
	assert.Equal(t, "*", a.header.Get("Access-Control-Allow-Origin"), where)
	if method == http.MethodPost || a.status >= 500 {
		assert.Equal(t, "no-store", a.header.Get("Cache-Control"), where)
	} else if a.header.Get("Cache-Control") != "no-store" {
		assert.NotEmpty(t, a.header.Get("ETag"), where)
	}
	mediaType, _, _ := mime.ParseMediaType(a.header.Get("Content-Type"))
	if len(a.body) > 0 && strings.HasSuffix(mediaType, "json") {
		a.json, err = jsonschema.UnmarshalJSON(bytes.NewReader(a.body))
		require.NoError(t, err, where)
		requireSafeNumbers(t, a.json)
	}
	if len(a.body) > 0 {
		checkAgainstDocument(t, request, a, mediaType)
	}
	return a
}

// requireSafeNumbers sees that JSON.parse would round no integer.
func requireSafeNumbers(t *testing.T, value any) {
	switch value := value.(type) {
	case json.Number:
		number, err := value.Float64()
		require.True(t, err == nil && number < 1<<53 && number > -(1<<53), "JavaScript would round %s", value)
	case []any:
		for _, item := range value {
			requireSafeNumbers(t, item)
		}
	case object:
		requireSafeNumbers(t, slices.Collect(maps.Values(value)))
	}
}

var parameter = regexp.MustCompile(`\{\w+\}`)

// operationFor finds the documented operation that matches with the fewest parameters.
func operationFor(request *http.Request) (best operation, found bool) {
	fewest := 100
	for template, methods := range document.Paths {
		op, ok := methods[strings.ToLower(request.Method)]
		matches, _ := path.Match(parameter.ReplaceAllString(template, "*"), request.URL.EscapedPath())
		if count := strings.Count(template, "{"); ok && matches && count < fewest {
			best, found, fewest = op, true, count
		}
	}
	return best, found
}

func checkAgainstDocument(t *testing.T, request *http.Request, a answer, mediaType string) {
	t.Helper()
	ref := ""
	if mediaType == "application/problem+json" {
		ref, seenCodes[a.text("code")] = "#/components/schemas/Problem", true
		assert.Equal(t, strconv.Itoa(a.status), a.text("status"))
	}
	if op, found := operationFor(request); found {
		media, documented := op.Responses[strconv.Itoa(a.status)].Content[mediaType]
		require.True(t, documented, "%s does not document %d %s", op.OperationID, a.status, mediaType)
		if ref = media.Schema.Ref; a.status == http.StatusOK {
			seenOperations[op.OperationID] = true
		} else {
			assert.Contains(t, media.Examples, a.text("code"), op.OperationID)
		}
	}
	if a.json != nil && ref != "" {
		validate(t, ref, a.json)
	}
}

func validate(t *testing.T, ref string, value any) {
	t.Helper()
	schema, err := document.schemas.Compile("openapi.json" + ref)
	require.NoError(t, err)
	require.NoError(t, schema.Validate(value))
}

// today returns the service's date, having waited out the last minute of a day.
func today(t *testing.T) time.Time {
	t.Helper()
	now, err := time.Parse(time.RFC3339, get(t, "/v1/status").text("time"))
	require.NoError(t, err)
	day := now.Add(time.Minute).Truncate(24 * time.Hour)
	if day.After(now) {
		time.Sleep(day.Sub(now) + time.Second)
	}
	return day
}

// pastDaily returns a daily whose solution is not withheld, as one is when its deal comes round again.
func pastDaily(t *testing.T, variant string) answer {
	t.Helper()
	if first := get(t, "/v1/daily/"+variant+"/2026-06-15"); first.at("seed") != get(t, "/v1/daily/"+variant).at("seed") {
		return first
	}
	return get(t, "/v1/daily/"+variant+"/2026-06-16")
}

// variants are the built-in ones that have dailies, as a path names them.
var variants = func() (names []string) {
	for _, v := range solitaire.Variants().Dailies() {
		names = append(names, v.Game()+"/"+v.Name())
	}
	return names
}()

const (
	code = "0049875TJ66MY"
	deal = "/v1/deals/klondike/turn-1/" + code
)
