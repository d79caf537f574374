// Package coach serves the WebAssembly modules to browsers, as files that `make generate` built. It links no solver, and
// reads nothing before its first request.
package coach

import (
	"bytes"
	"compress/gzip"
	"embed"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"

	"fairdeal/internal/api"
)

// files holds each file gzipped, under a name that has a hash of its bytes.
//
//go:embed files
var files embed.FS

// scripts is apart, so that a function whose pages only name the script does not carry the modules.
//
//go:embed files/coach-*.js.gz
var scripts embed.FS

const scriptType = "text/javascript; charset=utf-8"

// workerPolicy lets the worker fetch and compile a module. A worker obeys its own script's policy, and not its page's.
const workerPolicy = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'"

var contentTypes = map[string]string{".js": scriptType, ".wasm": "application/wasm"}

// Routes returns the coach's lasting address, and the files that it leads to.
func Routes() []api.Route {
	return []api.Route{
		{Method: http.MethodGet, Path: "/v1/coach.js", Handle: entry},
		{Method: http.MethodGet, Path: "/v1/coach/{file}", Handle: file, Heavy: true},
	}
}

// Script returns the name of the coach's script, which changes with any of its files, or "" if the build has none.
func Script() string {
	names, _ := fs.Glob(scripts, "files/*") // only a bad pattern is an error
	if len(names) != 1 {
		return ""
	}
	return strings.TrimSuffix(path.Base(names[0]), ".gz")
}

// entry is never cached, since an upgrade takes away the files that the old one named.
func entry(*api.Request) (api.Reply, error) {
	script := Script()
	if script == "" {
		return api.Reply{}, errors.New("this build has no coach: run make generate")
	}
	return api.Reply{ContentType: scriptType, Body: []byte(`export { Coach } from "./coach/` + script + `";` + "\n")}, nil
}

func file(r *api.Request) (api.Reply, error) {
	name := r.HTTP.PathValue("file")
	packed, err := files.ReadFile("files/" + name + ".gz")
	if err != nil {
		return api.Reply{}, api.NotFound.Errorf("the coach has no such file: reload the page, so that it imports /v1/coach.js again")
	}
	reply := api.Reply{
		ContentType: contentTypes[path.Ext(name)], Lifetime: api.Forever, ETag: `"` + name + `"`,
		Header: map[string]string{"Vary": "Accept-Encoding", "Content-Security-Policy": workerPolicy},
	}
	if acceptsGzip(r.HTTP) {
		reply.Body, reply.ETag, reply.Header["Content-Encoding"] = packed, `"`+name+`.gz"`, "gzip"
	} else {
		reply.Render = func() ([]byte, error) { return unpack(packed) }
	}
	return reply, nil
}

func unpack(packed []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

// acceptsGzip reads every value of the header, since a gateway may split the list.
func acceptsGzip(r *http.Request) bool {
	for item := range strings.SplitSeq(strings.ToLower(strings.Join(r.Header.Values("Accept-Encoding"), ",")), ",") {
		if coding, weight, _ := strings.Cut(strings.ReplaceAll(item, " ", ""), ";q="); coding == "gzip" {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}
