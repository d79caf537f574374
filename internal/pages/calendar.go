package pages

import (
	"cmp"
	"errors"
	"net/url"
	"time"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/paths"
	"fairdeal/internal/resource"
)

// A dated is what every daily page shows of its date.
type dated struct {
	resource.Day
	Today date.Date

	root  string    // the page of today's
	first date.Date // if its dailies began later than the others
	// choices are the level, size or rules of the daily, without those at their defaults. A page that takes any sets
	// them, and every link to another day keeps them.
	choices url.Values
}

func newDated(root string, day, today date.Date) *dated {
	return &dated{Day: resource.NewDay(day), Today: today, root: root}
}

func (d *dated) IsToday() bool { return d.Date == d.Today }

// Series is the address of today's daily with these choices. The browser keeps a calendar's marks under it.
func (d *dated) Series() string { return withQuery(d.root, d.choices) }

// Earlier and Later link to the months on either side, if they have dailies.
func (d *dated) Earlier() string { return d.link(d.Date.Month().First - 1) }
func (d *dated) Later() string   { return d.link(d.Date.Month().Last + 1) }

// SameDay returns another daily's page for this date.
func (d *dated) SameDay(root string) string {
	if d.IsToday() {
		return root
	}
	return paths.Archive(root, d.Date)
}

// link is empty for a day with no daily.
func (d *dated) link(to date.Date) string {
	if library.CheckDate(to, d.Today) != nil || to < d.first {
		return ""
	}
	return withQuery(paths.Archive(d.root, to), d.choices)
}

func withQuery(path string, query url.Values) string {
	if len(query) == 0 {
		return path
	}
	return path + "?" + query.Encode()
}

type calendarDay struct {
	Date    date.Date
	Number  int // 0 outside the month
	Link    string
	IsShown bool
}

// Weeks are always six, so that nothing moves when the month is turned.
func (d *dated) Weeks() (weeks [6][7]calendarDay) {
	month := d.Date.Month()
	cell := int(month.First.Start().Weekday()-time.Monday+7) % 7
	for each := month.First; each <= month.Last; each, cell = each+1, cell+1 {
		weeks[cell/7][cell%7] = calendarDay{each, each.Start().Day(), d.link(each), each == d.Date}
	}
	return weeks
}

// adviseOfDate offers the nearest day of the same game, with the same choices.
func adviseOfDate(r *api.Request, root string, day date.Date, err error) advice {
	w, query := wordingOf(r), r.HTTP.URL.Query()
	a := advice{error: err, Offers: []link{{w.say("offer.latest"), withQuery(root, query)}}}
	switch {
	case errors.Is(err, library.ErrBeforeShip):
		a.Text, a.Offers = w.firstDaily(date.FirstDaily), []link{{w.say("offer.first"), withQuery(paths.Archive(root, date.FirstDaily), query)}}
	case errors.Is(err, library.ErrFutureDate):
		a.Text, a.ValidAt = w.say("advice.comes_on", "date", w.date(day)), day.Start()
	}
	return a
}

// datedRoutes serves a daily's page and its archive. Only the former is for search engines.
func datedRoutes(root string, v *view, build func(*api.Request, *dated) (page, error)) []api.Route {
	show := func(r *api.Request) (page, error) {
		written := r.HTTP.PathValue("date")
		day, err := input.DatePath{Date: cmp.Or(written, r.Today.String())}.Day(r.Today)
		if err != nil {
			return page{}, adviseOfDate(r, root, day, err)
		}
		d := newDated(root, day, r.Today)
		p, err := build(r, d)
		if p.Path, p.lasting, p.lifetime = d.Series(), d.link(day), api.UntilMidnight; written != "" {
			p.Path, p.NoIndex = d.link(day), true
		}
		return p, err
	}
	return []api.Route{route(root, v, show), route(root+"/{date}", v, show)}
}
