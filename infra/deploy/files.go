package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"fairdeal/internal/api"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/service"
)

// A file is an answer that the CDN takes from the bucket, and not from a function.
type file struct {
	body                                   []byte
	contentType, disposition, cacheControl string
}

// files are a build's, by path.
type files map[string]file

// prefix is where they go in the bucket. It changes when any of them does, so a deploy changes them all at once.
func (f files) prefix() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(hash, "%q %q %q %q %x\n", name, f[name].contentType, f[name].disposition, f[name].cacheControl, sha256.Sum256(f[name].body))
	}
	return fmt.Sprintf("%s%.8x", filesDir, hash.Sum(nil))
}

const filesDir = "files/"

// patterns are the CDN's path patterns that lead to the bucket.
type patterns []string

func readPatterns(checkout fs.FS) (found patterns, err error) {
	var template struct {
		Resources struct {
			Distribution struct {
				Properties struct {
					Config struct {
						Behaviors []struct {
							Pattern string `yaml:"PathPattern"`
							Origin  string `yaml:"TargetOriginId"`
						} `yaml:"CacheBehaviors"`
					} `yaml:"DistributionConfig"`
				} `yaml:"Properties"`
			} `yaml:"Distribution"`
		} `yaml:"Resources"`
	}
	text, err := fs.ReadFile(checkout, "infra/cdn.yaml")
	if err == nil {
		err = yaml.Unmarshal(text, &template)
	}
	for _, behavior := range template.Resources.Distribution.Properties.Config.Behaviors {
		if behavior.Origin == "files" {
			found = append(found, behavior.Pattern)
		}
	}
	return found, err
}

func (p patterns) match(name string) bool {
	return slices.ContainsFunc(p, func(pattern string) bool {
		dir, wild := strings.CutSuffix(pattern, "*")
		return name == pattern || wild && strings.HasPrefix(name, dir)
	})
}

// mention finds what may be a file's name in a page, a script or a style sheet.
var mention = regexp.MustCompile(`[\w./-]+\.(?:js|css|svg|png|wasm|json|woff2)\b`)

// collectFiles asks the service's own handler for its open libraries, and for every file that its pages lead to. One
// that is missed still reaches players, since the CDN falls back on a function.
func collectFiles(catalog *library.Catalog, bucket patterns) (files, error) {
	routes := service.All()
	handler := api.NewHandler(&api.Env{Catalog: catalog, Now: time.Now, Log: slog.New(slog.DiscardHandler)}, routes)
	queue := append(libraryPaths(catalog), fixedPaths(routes)...)
	for _, v := range catalog.Dailies(date.Of(time.Now())) {
		queue = append(queue, v.Page())
	}
	found, asked := files{}, map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		name := queue[0]
		if asked[name] {
			continue
		}
		asked[name] = true
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, name, nil))
		if answer.Code >= http.StatusInternalServerError {
			return nil, fmt.Errorf("this build answers %s with status %d", name, answer.Code)
		} else if answer.Code != http.StatusOK {
			continue
		}
		f := newFile(answer)
		if bucket.match(name) {
			found[name] = f
		}
		if strings.HasPrefix(f.contentType, "text/") || strings.HasSuffix(f.contentType, "json") {
			queue = append(queue, mentioned(name, f.body, bucket)...)
		}
	}
	return found, nil
}

// libraryPaths leaves out every sealed version, even one that is over, so that no wrong clock can publish a secret.
func libraryPaths(catalog *library.Catalog) (paths []string) {
	for _, lib := range catalog.All() {
		if name := fmt.Sprintf("/v1/libraries/%s/%s/%d", lib.Game, lib.Record.Variant, lib.Corpus); !lib.Sealed() {
			paths = append(paths, name, name+"/ratings")
		}
	}
	return paths
}

// fixedPaths are those of the pages and scripts that have no wildcard.
func fixedPaths(routes []api.Route) (paths []string) {
	for _, route := range routes {
		if name := strings.TrimSuffix(route.Path, "{$}"); route.Op == nil && route.Method == http.MethodGet && !strings.Contains(name, "{") {
			paths = append(paths, name)
		}
	}
	return paths
}

func mentioned(in string, text []byte, bucket patterns) (paths []string) {
	joined := strings.ReplaceAll(string(text), "\\\n", "") // the bundler breaks long lines, even within a string
	for _, name := range mention.FindAllString(joined, -1) {
		if !path.IsAbs(name) {
			name = path.Join(path.Dir(in), name)
		}
		if bucket.match(name) {
			paths = append(paths, name)
		}
	}
	return paths
}

func newFile(answer *httptest.ResponseRecorder) file {
	header := answer.Header()
	f := file{answer.Body.Bytes(), header.Get("Content-Type"), header.Get("Content-Disposition"), header.Get("Cache-Control")}
	if header.Get("Expires") != "" { // a stored header cannot say "until midnight"
		f.cacheControl = "public, max-age=3600"
	}
	return f
}
