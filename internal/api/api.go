// Package api is what every route shares: errors, limits, CORS, HEAD, ETags, caching and logs, each in one
// place. The routes are in the packages below it, and the pages in package pages.
//
// A route turns a Request into a Reply or an error, and never touches the response itself.
package api

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
)

// An Env is all that the routes know of the world.
type Env struct {
	Catalog *library.Catalog
	Now     func() time.Time
	Log     *slog.Logger
	// PublicURL is the origin of absolute links, as ParsePublicURL returns it.
	PublicURL string
	// RevealSolutions serves today's solutions before the day ends.
	RevealSolutions bool
	// OriginSecret, if set, must come with every request as OriginSecretHeader.
	OriginSecret string
}

// OriginSecretHeader is what the CDN adds to a request, so that callers cannot go round it.
const OriginSecretHeader = "X-Origin-Secret"

// ParsePublicURL reads an origin, forgiving a final slash.
func ParsePublicURL(text string) (string, error) {
	origin := strings.TrimRight(strings.TrimSpace(text), "/")
	u, err := url.Parse(origin)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || !strings.EqualFold(origin, u.Scheme+"://"+u.Host) {
		return "", fmt.Errorf("%.80q is not a public URL: give a scheme and a host with no path, as in https://deals.example.com", text)
	}
	return u.Scheme + "://" + u.Host, nil
}

// A Request is one call of a route. The clock is read once for it, so it cannot straddle midnight.
type Request struct {
	*Env
	HTTP  *http.Request
	Body  []byte // of a POST
	Time  time.Time
	Today date.Date
	Route string // its pattern, for the log
}

// A Reply is a route's answer.
type Reply struct {
	Status      int // 200 if zero
	ContentType string
	Body        []byte
	Lifetime    Lifetime
	Header      map[string]string // beyond those that every answer gets

	// ETag is made from the Body if it is empty. With one, Render may stand in for the Body, and is called only for a
	// caller that does not hold that tag.
	ETag   string
	Render func() ([]byte, error)
}

// A Route answers one method on one path pattern of http.ServeMux. One for GET answers HEAD too.
type Route struct {
	Method, Path string
	Handle       func(*Request) (Reply, error)
	// Remember keeps the route's replies for the day. It suits a busy route with few possible paths, whose
	// reply depends on nothing but its path and the date.
	Remember bool
	// Heavy marks a route on which a request can take more than 5 ms. Such requests take turns on the processors, so
	// that a flood of them cannot fill the memory, and template.yaml must give them the heavy throttle.
	Heavy bool

	// NotFound, if any route has one, answers each GET that no route takes, given the error that it would get.
	NotFound func(*Request, error) (Reply, error)

	Op *Op // nil for a route that is no part of the JSON API
}
