package pages

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"net/http"
	"path"
	"sync"
	"time"

	"fairdeal/internal/api"
	"fairdeal/internal/pages/coach"
	"fairdeal/locales"
)

// assets holds what `make generate` builds from js/.
//
//go:embed assets
var assets embed.FS

var assetTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
	".png": "image/png", ".webmanifest": "application/manifest+json",
}

// assetHeader lets a worker import the engine. Firefox holds a worker's imports to its own script's policy.
var assetHeader = map[string]string{"Content-Security-Policy": "default-src 'none'; script-src 'self'"}

func get(path string, handle func(*api.Request) (api.Reply, error)) api.Route {
	return api.Route{Method: http.MethodGet, Path: path, Handle: handle}
}

// fileRoutes returns what the pages fetch.
func fileRoutes() []api.Route {
	routes := []api.Route{
		get("/assets/{name}", func(r *api.Request) (api.Reply, error) { return asset(r.HTTP.PathValue("name")) }),
		get("/v1/fairdeal.js", func(*api.Request) (api.Reply, error) { return asset("fairdeal.js") }),
		get("/v1/puzzles.js", func(*api.Request) (api.Reply, error) { return asset("puzzles.js") }),
		get("/v1/table.js", func(*api.Request) (api.Reply, error) { return asset("table.js") }),
		get("/v1/tutor.js", func(*api.Request) (api.Reply, error) { return asset("tutor.js") }),
		get("/assets/{release}/{name}", releasedAsset),
		get("/manifest.webmanifest", func(*api.Request) (api.Reply, error) { return asset("manifest.webmanifest") }),
		get("/sw.js", serviceWorker),
		get("/clock", clock),
	}
	for _, language := range locales.Languages()[1:] {
		name := "messages-" + string(language) + ".js"
		routes = append(routes, get("/v1/"+name, func(*api.Request) (api.Reply, error) { return asset(name) }))
	}
	return routes
}

// release names this build's assets and coach by their bytes. Pages ask for assets under it, so no cache can mix two builds.
var release = sync.OnceValue(func() string {
	hash := sha256.New()
	hash.Write([]byte(coach.Script()))
	files, _ := assets.ReadDir("assets") // what is embedded can be read
	for _, file := range files {
		content, _ := assets.ReadFile("assets/" + file.Name())
		hash.Write(content)
	}
	return hex.EncodeToString(hash.Sum(nil)[:6])
})

// releasedAsset also answers a page of another release, which a cache may still hold, but not for keeps.
func releasedAsset(r *api.Request) (api.Reply, error) {
	reply, err := asset(r.HTTP.PathValue("name"))
	if reply.Lifetime = api.Never; r.HTTP.PathValue("release") == release() {
		reply.Lifetime = api.Forever
	}
	return reply, err
}

// serviceWorker has the release in its bytes, which is how a browser learns of a new one.
func serviceWorker(*api.Request) (api.Reply, error) {
	reply, err := asset("service-worker.js")
	reply.Body = append([]byte(`const RELEASE = "`+release()+`";`+"\n"), reply.Body...)
	// WebKit holds a request that is passed on for the coach's worker to worker-src.
	reply.Header = map[string]string{"Content-Security-Policy": "default-src 'none'; connect-src 'self'; worker-src 'self'"}
	return reply, err
}

func asset(name string) (api.Reply, error) {
	body, err := assets.ReadFile("assets/" + name)
	if err != nil {
		return api.Reply{}, api.NotFound.Errorf("there is no such asset: reload the page that asked for it")
	}
	return api.Reply{ContentType: assetTypes[path.Ext(name)], Body: body, Lifetime: api.UntilMidnight, Header: assetHeader}, nil
}

// clock tells a page the time. A cache may keep the answer all day, since the page adds its Age.
func clock(r *api.Request) (api.Reply, error) {
	body := `{"time":"` + r.Time.UTC().Format(time.RFC3339Nano) + `"}`
	return api.Reply{ContentType: "application/json", Body: []byte(body), Lifetime: api.UntilMidnight}, nil
}
