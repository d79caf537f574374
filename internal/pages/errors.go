package pages

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"fairdeal/internal/api"
	"fairdeal/internal/date"
	"fairdeal/internal/paths"
)

var errorView = &view{names: []string{"error"}, translated: true}

// An advice is an error with what its page says and offers.
type advice struct {
	error
	Text   string
	Detail string // the API's words
	Offers []link // the likeliest first
	Find   string // if set, the game for which the page's script may look for a deal on the device
	// ValidAt, if set, is when the address will begin to work. The page then reloads itself.
	ValidAt time.Time
}

func (a advice) Unwrap() error { return a.error }

type link struct{ Text, Href string }

// errorPage gives the API's own account of an error, which is in English, unless it has advice in its place.
func errorPage(w wording, err error) page {
	problem := api.ProblemOf(err)
	content, _ := errors.AsType[advice](err)
	if content.Text == "" {
		content.Detail = sentence(problem.Detail)
		if w != inEnglish {
			content.Text = w.sayOr(w.say("advice.other"), "advice."+string(problem.Code))
		}
	}
	content.Offers = append(content.Offers, link{w.say("day.see_all"), paths.Home})
	return page{Title: w.sayOr(w.say("error.other"), "error."+string(problem.Code)), NoIndex: true, Content: content, refusal: err}
}

// firstDaily is empty in English, where the page has the API's own words.
func (w wording) firstDaily(day date.Date) string {
	if w == inEnglish {
		return ""
	}
	return w.say("advice.first_daily", "date", w.date(day))
}

// sentence gives an error's text a capital and a full stop. A parameter's name, such as max_passes, keeps its spelling.
func sentence(text string) string {
	if first, _, _ := strings.Cut(text, " "); strings.Contains(first, "_") {
		return text + "."
	}
	return capital(text) + "."
}

const punctuation = ".,;:!?)]'"

// redirect leads from a faulty address to the page that it plainly means, if there is one.
func redirect(r *api.Request) (api.Reply, bool) {
	// A link that ends a sentence may have taken its punctuation along.
	if query := r.HTTP.URL.RawQuery; strings.TrimRight(query, punctuation) != query {
		location := "?" + strings.TrimRight(query, punctuation)
		return api.Reply{Status: http.StatusFound, Header: map[string]string{"Location": location}}, true
	}
	meant := paths.Guess(r.HTTP.URL.Path, r.Catalog.Variants())
	if meant == "" || meant == r.HTTP.URL.EscapedPath() {
		return api.Reply{}, false
	}
	return api.Reply{Status: http.StatusMovedPermanently, Lifetime: api.ADay, Header: map[string]string{"Location": withQuery(meant, r.HTTP.URL.Query())}}, true
}

// notFound answers a GET that no route takes. Unless it is a daily's page, a program keeps the API's JSON,
// and a browser gets a page. No cache keeps either, so the CDN need not have Accept in its key.
func notFound(r *api.Request, refusal error) (api.Reply, error) {
	if handle, ok := dailyAt(r); ok {
		return handle(r)
	} else if reply, ok := redirect(r); ok {
		return reply, nil
	}
	if !strings.Contains(strings.Join(r.HTTP.Header.Values("Accept"), ","), "text/html") {
		return api.Reply{}, refusal
	}
	w := wordingOf(r)
	lost := advice{error: refusal, Text: w.say("advice.not_found")}
	if strings.HasPrefix(r.HTTP.URL.Path, "/v1") {
		lost.Offers = []link{{w.say("offer.routes"), paths.Docs}}
	}
	return errorView.reply(r, errorPage(w, lost))
}
