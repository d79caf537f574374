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
	"fairdeal/locales"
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
	HasTable           bool // which then loads its own messages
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

// A translation is a page in one of the languages.
type translation struct {
	locales.Language
	Href      string // names its language even if that is English, so that the browser remembers the choice
	Canonical string
}

// Translations lists the page in each language. One with no address of its own offers the home page.
func (p page) Translations() (all []translation) {
	for _, language := range locales.Languages() {
		all = append(all, translation{language, inLanguage(cmp.Or(p.Path, "/"), language), p.Origin + wording{language}.href(p.Path)})
	}
	return all
}

// A view is a template in the layout, for each of its languages. Each is parsed when it is first shown, so it adds
// nothing to a cold start.
type view struct {
	names      []string // of its templates
	messages   []string // the catalogue's files that its script needs, besides those that all do
	translated bool
	parsed     sync.Map // a *template.Template for a wording
}

func (v *view) template(w wording) *template.Template {
	parsed, ok := v.parsed.Load(w)
	if !ok {
		files := []string{"templates/layout.html", "templates/parts.html"}
		for _, name := range v.names {
			files = append(files, "templates/"+name+".html")
		}
		messages := template.JS(w.JSON(append([]string{"site", "house"}, v.messages...)...)) //nolint:gosec // it is escaped for HTML
		funcs := template.FuncMap{"messages": func() template.JS { return messages }, "translatable": func() bool { return v.translated }}
		parsed = template.Must(template.New("layout.html").Funcs(w.funcs()).Funcs(funcs).ParseFS(templates, files...))
		v.parsed.Store(w, parsed)
	}
	return parsed.(*template.Template)
}

// reply returns a page with its refusal, if it has one, for the log.
func (v *view) reply(r *api.Request, p page) (api.Reply, error) {
	w := inEnglish
	if v.translated {
		w = wordingOf(r)
	}
	if p.movedTo != "" {
		return api.Reply{Status: http.StatusFound, Header: map[string]string{"Location": w.href(p.movedTo)}}, nil
	}
	var body bytes.Buffer
	p.Origin = r.PublicURL
	if err := v.template(w).Execute(&body, p); err != nil {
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
func route(path string, v *view, build func(*api.Request) (page, error)) api.Route {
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
		return errorView.reply(r, errorPage(wordingOf(r), err))
	}}
}
