// Package pages has the pages: templates, and the scripts and styles that are built from js/site. Nothing on a page
// comes from another origin, and its policy forbids that.
package pages

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"net/http"
	"sync"

	"fairdeal/internal/api"
)

//go:embed templates
var templates embed.FS

const htmlType = "text/html; charset=utf-8"

var pageHeader = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"worker-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
	"Referrer-Policy": "no-referrer",
}

// A page is what the layout needs, and the content of one template.
type page struct {
	Title, Description string
	Path               string // the canonical one
	Image              string // for link previews
	Script, Style      string // its own, among the assets
	NoIndex            bool
	Content            any

	Origin   string
	lasting  string // the address that will always show this game, if Path will not
	lifetime api.Lifetime
	movedTo  string // if set, the answer is a redirect to this address
	refusal  error  // the page is shown all the same, with this error's status
}

// Link is the page's whole address, to share.
func (p page) Link() string { return p.Origin + cmp.Or(p.lasting, p.Path) }

// Assets is the address of this release's files, up to their names.
func (page) Assets() string { return "/assets/" + release() + "/" }

// A view is a template in the layout. It is parsed when it is first shown, so it adds nothing to a cold start.
type view func() *template.Template

func newView(names ...string) view {
	return sync.OnceValue(func() *template.Template {
		files := []string{"templates/layout.html", "templates/parts.html"}
		for _, name := range names {
			files = append(files, "templates/"+name+".html")
		}
		return template.Must(template.ParseFS(templates, files...))
	})
}

// reply returns a page with its refusal, if it has one, for the log.
func (v view) reply(r *api.Request, p page) (api.Reply, error) {
	if p.movedTo != "" {
		return api.Reply{Status: http.StatusFound, Header: map[string]string{"Location": p.movedTo}}, nil
	}
	var body bytes.Buffer
	p.Origin = r.PublicURL
	if err := v().Execute(&body, p); err != nil {
		return api.Reply{}, err
	}
	reply := api.Reply{ContentType: htmlType, Body: body.Bytes(), Lifetime: p.lifetime}
	if p.refusal != nil {
		reply = api.ProblemOf(p.refusal).Reply(htmlType, body.Bytes())
	}
	reply.Header = pageHeader
	return reply, p.refusal
}

// route serves a page, or its error as a page with the API's status.
func route(path string, v view, build func(*api.Request) (page, error)) api.Route {
	return api.Route{Method: http.MethodGet, Path: path, NotFound: notFound, Handle: func(r *api.Request) (api.Reply, error) {
		p, err := build(r)
		if err != nil || p.refusal != nil {
			if reply, ok := redirect(r); ok {
				return reply, nil
			}
		}
		if err == nil {
			return v.reply(r, p)
		}
		return errorView.reply(r, errorPage(err))
	}}
}
