package service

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
)

// A Server answers every route, from the libraries that a directory holds now, so that a restart changes no daily. It
// looks before each request, since a version that was added just before midnight must be in force at midnight.
type Server struct {
	open func() (*library.Catalog, error)
	dir  string

	mutex    sync.Mutex
	env      *api.Env
	handler  http.Handler
	manifest os.FileInfo // as it was when it was last read
	dealt    date.Date   // the last day on which a request was answered
	refusal  string      // why the directory was last refused, if it was
	retry    time.Time   // when to read a refused directory again, as a copy into it may not have ended
}

const reloadRetry = 5 * time.Second

// NewServer checks the libraries that open gives, and opens them again whenever the manifest in dir changes.
func NewServer(env *api.Env, dir string, open func() (*library.Catalog, error)) (*Server, error) {
	s := &Server{open: open, dir: dir, env: env, dealt: date.Of(env.Now())}
	s.manifest = s.stat()
	catalog, err := s.load()
	if err == nil {
		s.use(catalog)
	}
	return s, err
}

// stat returns nil if there is no manifest.
func (s *Server) stat() os.FileInfo {
	info, _ := os.Stat(filepath.Join(s.dir, library.ManifestFile)) // load says what is wrong
	return info
}

func (s *Server) load() (*library.Catalog, error) {
	catalog, err := s.open()
	if err != nil {
		return nil, err
	}
	return catalog, catalog.Load()
}

// use makes a new handler, since one remembers answers.
func (s *Server) use(catalog *library.Catalog) {
	env := *s.env
	env.Catalog = catalog
	s.env, s.handler = &env, api.NewHandler(&env, All())
}

func (s *Server) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	handler, _ := s.current()
	handler.ServeHTTP(w, request)
}

// Env returns what the server knows now.
func (s *Server) Env() *api.Env {
	_, env := s.current()
	return env
}

func (s *Server) current() (http.Handler, *api.Env) {
	if s.dir == "" { // the built-in libraries never change
		return s.handler, s.env
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	now, was := s.env.Now(), s.manifest
	s.manifest = s.stat()
	unchanged := was == nil && s.manifest == nil || os.SameFile(was, s.manifest) && was.ModTime().Equal(s.manifest.ModTime()) && was.Size() == s.manifest.Size()
	if !unchanged || s.refusal != "" && now.After(s.retry) {
		s.reload(now)
	}
	s.dealt = date.Of(now)
	return s.handler, s.env
}

func (s *Server) reload(now time.Time) {
	catalog, err := s.load()
	if err == nil {
		err = s.env.Catalog.CheckKeeps(catalog, s.dealt)
	}
	if err != nil {
		if err.Error() != s.refusal {
			s.env.Log.Error("the libraries have changed, and the old ones are still served: fix this before a restart", "error", err)
		}
		s.refusal, s.retry = err.Error(), now.Add(reloadRetry)
		return
	}
	s.refusal = ""
	s.use(catalog)
	s.env.Log.Info("the libraries have changed, and the new ones are served", "manifest_sha256", catalog.ManifestSHA256())
	catalog.WarnOfSeals(s.env.Log, date.Of(now))
}

// WatchSeals warns of a seal that needs renewing, now and as each day begins, until ctx ends.
func (s *Server) WatchSeals(ctx context.Context) {
	for {
		env := s.Env()
		now := env.Now()
		env.Catalog.WarnOfSeals(env.Log, date.Of(now))
		select {
		case <-time.After(date.Of(now).End().Sub(now)):
		case <-ctx.Done():
			return
		}
	}
}
