package resource

import (
	"cmp"
	"errors"
	"time"

	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/paths"
	"fairdeal/solitaire"
)

// A Day is a daily's place in the calendar.
type Day struct {
	Date   date.Date `json:"date"`
	Number int       `json:"number" doc:"The first daily is number 1."`
	EndsAt time.Time `json:"ends_at" doc:"The next 00:00:00 UTC."`
}

// NewDay describes a date.
func NewDay(day date.Date) Day { return Day{day, library.DailyNumber(day), day.End()} }

// A Selection describes the deals that an answer was drawn from.
type Selection struct {
	Difficulty library.Level        `json:"difficulty" doc:"A level, or any."`
	HouseRules solitaire.HouseRules `json:"house_rules"`
	Count      int                  `json:"count"`
}

// NewSelection describes a selection. It returns nil for nil.
func NewSelection(s *library.Selection) *Selection {
	if s == nil {
		return nil
	}
	return &Selection{cmp.Or(s.Choice.Difficulty, library.AnyLevel), s.Choice.Rules.House(), s.Count}
}

// A Daily is a date's deal.
type Daily struct {
	Day
	Corpus    int        `json:"corpus" doc:"The version of the library that it came from."`
	Secret    bool       `json:"secret" doc:"Whether it could not be known before its day, since it comes from a sealed version."`
	Selection *Selection `json:"selection,omitempty" doc:"If a difficulty or a house rule was given."`
	Deal
}

// NewDaily deals a date's pick. Its links are dated, so they hold after midnight.
func NewDaily(pick library.Pick) (Daily, error) {
	deal, err := LibraryDeal(pick.Entry, pick.Choice)
	v, query := pick.Library.Variant, Query(pick.Choice)
	deal.Links.Self = "/v1/daily/" + v.Game() + "/" + v.Name() + "/" + pick.Date.String() + query
	deal.Links.Page = paths.Archive(v.Page(), pick.Date) + query
	deal.Links.Verifier = extend(paths.VerifyDaily(v, pick.Date), query)
	return Daily{NewDay(pick.Date), pick.Library.Corpus, pick.Secret(), NewSelection(pick.Selection), deal}, err
}

// Dailies is every variant's deal for a date.
type Dailies struct {
	Date    date.Date `json:"date"`
	Dailies []Daily   `json:"dailies"`
}

// NewDailies deals a date's dailies as of today: of a level, or with none the plain ones.
func NewDailies(catalog *library.Catalog, level library.Level, day, today date.Date) (Dailies, error) {
	all := Dailies{Date: day}
	for _, v := range catalog.Dailies(day) {
		pick, err := library.Daily(catalog, library.Choice{Rules: v.Rules(), Difficulty: level}, day, today)
		if errors.Is(err, library.ErrEmptySelection) && !v.BuiltIn() {
			continue // an operator's game that has no levels must not cost the others theirs
		} else if err != nil {
			return Dailies{}, err
		}
		one, err := NewDaily(pick)
		if err != nil {
			return Dailies{}, err
		}
		all.Dailies = append(all.Dailies, one)
	}
	return all, nil
}
