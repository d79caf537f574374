package pages

import (
	"embed"
	"net/http"
	"path"
	"time"

	"fairdeal/internal/api"
)

// assets holds what `make generate` builds from js/.
//
//go:embed assets
var assets embed.FS

var assetTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

// assetHeader lets a worker import the engine. Firefox holds a worker's imports to its own script's policy.
var assetHeader = map[string]string{"Content-Security-Policy": "default-src 'none'; script-src 'self'"}

func get(path string, handle func(*api.Request) (api.Reply, error)) api.Route {
	return api.Route{Method: http.MethodGet, Path: path, Handle: handle}
}

// fileRoutes returns what the pages fetch.
func fileRoutes() []api.Route {
	return []api.Route{
		get("/assets/{name}", func(r *api.Request) (api.Reply, error) { return asset(r.HTTP.PathValue("name")) }),
		get("/v1/fairdeal.js", func(*api.Request) (api.Reply, error) { return asset("fairdeal.js") }),
		get("/v1/puzzles.js", func(*api.Request) (api.Reply, error) { return asset("puzzles.js") }),
		get("/v1/table.js", func(*api.Request) (api.Reply, error) { return asset("table.js") }),
		get("/clock", clock),
	}
}

// asset lasts as long as the pages, so that after an upgrade both change together.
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
