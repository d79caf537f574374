package cli

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"fairdeal/internal/api"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/service"
)

// A reloader serves the libraries that a directory holds now, so that a restart changes no daily. It looks before each
// request, since a version that was added just before midnight must be in force at midnight.
type reloader struct {
	seeds seedsFlag

	mutex    sync.Mutex
	env      *api.Env
	handler  http.Handler
	manifest os.FileInfo // as it was when it was last read
	dealt    date.Date   // the last day on which a request was answered
	refusal  string      // why the directory was last refused, if it was
	retry    time.Time   // when to read a refused directory again, as a copy into it may not have ended
}

const reloadRetry = 5 * time.Second

func newReloader(seeds seedsFlag, env *api.Env) (*reloader, error) {
	r := &reloader{seeds: seeds, env: env, dealt: date.Of(env.Now())}
	r.manifest = r.stat()
	catalog, err := r.load()
	if err == nil {
		r.use(catalog)
	}
	return r, err
}

// stat returns nil if there is no manifest.
func (r *reloader) stat() os.FileInfo {
	info, _ := os.Stat(filepath.Join(r.seeds.dir, library.ManifestFile)) // load says what is wrong
	return info
}

func (r *reloader) load() (*library.Catalog, error) {
	catalog, err := r.seeds.open()
	if err != nil {
		return nil, err
	}
	return catalog, catalog.Load()
}

// use makes a new handler, since one remembers answers.
func (r *reloader) use(catalog *library.Catalog) {
	env := *r.env
	env.Catalog = catalog
	r.env, r.handler = &env, api.NewHandler(&env, service.All())
}

func (r *reloader) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	handler, _ := r.current()
	handler.ServeHTTP(w, request)
}

func (r *reloader) current() (http.Handler, *api.Env) {
	if r.seeds.dir == "" { // the built-in libraries never change
		return r.handler, r.env
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	now, was := r.env.Now(), r.manifest
	r.manifest = r.stat()
	unchanged := was == nil && r.manifest == nil || os.SameFile(was, r.manifest) && was.ModTime().Equal(r.manifest.ModTime()) && was.Size() == r.manifest.Size()
	if !unchanged || r.refusal != "" && now.After(r.retry) {
		r.reload(now)
	}
	r.dealt = date.Of(now)
	return r.handler, r.env
}

func (r *reloader) reload(now time.Time) {
	catalog, err := r.load()
	if err == nil {
		err = r.env.Catalog.CheckKeeps(catalog, r.dealt)
	}
	if err != nil {
		if err.Error() != r.refusal {
			r.env.Log.Error("the libraries have changed, and the old ones are still served: fix this before a restart", "error", err)
		}
		r.refusal, r.retry = err.Error(), now.Add(reloadRetry)
		return
	}
	r.refusal = ""
	r.use(catalog)
	r.env.Log.Info("the libraries have changed, and the new ones are served", "manifest_sha256", catalog.ManifestSHA256())
	catalog.WarnOfSeals(r.env.Log, date.Of(now))
}

// watchSeals warns of a seal that needs renewing, now and as each day begins, until ctx ends.
func (r *reloader) watchSeals(ctx context.Context) {
	for {
		_, env := r.current()
		now := env.Now()
		env.Catalog.WarnOfSeals(env.Log, date.Of(now))
		select {
		case <-time.After(date.Of(now).End().Sub(now)):
		case <-ctx.Done():
			return
		}
	}
}
