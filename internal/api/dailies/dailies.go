// Package dailies has the JSON routes of the daily function.
package dailies

import (
	"reflect"
	"slices"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/resource"
	"fairdeal/seed"
)

const tag = "Dailies"

// Routes returns the routes.
func Routes() []api.Route {
	dated := slices.Concat(input.ChoiceErrors, input.DateErrors)
	return []api.Route{
		api.Operation(api.Op{
			ID: "listDailies", Path: "/v1/daily", Tag: tag, Summary: "All of today's dailies",
			Description: "It takes a difficulty. House rules belong to one game, so they are refused here.",
			Lifetime:    api.UntilMidnight, Remember: true, Errors: []api.Code{api.EmptySelection, api.NoLibrary},
			Refused: reflect.TypeFor[input.HouseQuery](),
		}, listDailies),
		api.Operation(api.Op{
			ID: "getDaily", Path: "/v1/daily/{game}/{variant}", Tag: tag, Summary: "Today's daily",
			Description: "Everyone gets the same proven deal from 00:00:00 UTC until ends_at. " +
				"A difficulty or a house rule gives another daily, from the deals that have that level and are proven under those rules.",
			Lifetime: api.UntilMidnight, Remember: true, Errors: input.ChoiceErrors,
		}, func(r *api.Request, in *input.ChoicePath) (resource.Daily, error) {
			return dailyOn(r, new(in.Today(r)))
		}),
		api.Operation(api.Op{
			ID: "getDatedDaily", Path: "/v1/daily/{game}/{variant}/{date}", Tag: tag, Summary: "The daily of a date",
			Lifetime: api.ADay, Remember: true, Errors: dated,
		}, dailyOn),
		api.Operation(api.Op{
			ID: "getCalendar", Path: "/v1/calendar/{game}/{variant}/{month}", Tag: tag, Summary: "A month's dailies",
			Description: "Only the days that are out.", Lifetime: api.UntilMidnight, Errors: dated,
		}, calendar),
	}
}

func listDailies(r *api.Request, in *input.ChoiceQuery) (resource.Dailies, error) {
	level, err := in.Level()
	if err != nil {
		return resource.Dailies{}, err
	} else if in.HouseQuery != (input.HouseQuery{}) {
		return resource.Dailies{}, api.InvalidRequest.Errorf("house rules belong to one game: give them to /v1/daily/{game}/{variant}")
	}
	return resource.NewDailies(r.Catalog, level, r.Today, r.Today)
}

func dailyOn(r *api.Request, in *input.DailyPath) (resource.Daily, error) {
	pick, err := in.Pick(r)
	if err != nil {
		return resource.Daily{}, err
	}
	return resource.NewDaily(pick)
}

type monthPath struct {
	input.ChoicePath
	Month string `path:"month" example:"2026-06" doc:"YYYY-MM."`
}

// A Calendar lists a month's dailies.
type Calendar struct {
	Days      []CalendarDay       `json:"days"`
	Selection *resource.Selection `json:"selection,omitempty" doc:"That of the last day, if a difficulty or a house rule was given."`
	month     date.Month
}

// A CalendarDay is one daily.
type CalendarDay struct {
	Date   date.Date `json:"date"`
	Number int       `json:"number"`
	Seed   seed.Seed `json:"seed"`
	Secret bool      `json:"secret" doc:"Whether it could not be known before its day."`
}

// Lifetime is longer for a month that is over, which gains no more days.
func (c Calendar) Lifetime(r *api.Request) api.Lifetime {
	if c.month.Last < r.Today {
		return api.ADay
	}
	return api.UntilMidnight
}

func calendar(r *api.Request, in *monthPath) (Calendar, error) {
	choice, err := in.Choice(r)
	if err != nil {
		return Calendar{}, err
	}
	month, err := date.ParseMonth(in.Month)
	if err != nil {
		return Calendar{}, api.InvalidDate.Blame(err)
	}
	// In a month with no day that is out, the first that is tried gives the error.
	first := min(max(month.First, r.Catalog.FirstDay(choice.Rules.Variant())), month.Last)
	answer := Calendar{month: month}
	for day := first; day == first || day <= min(month.Last, r.Today); day++ {
		pick, err := library.Daily(r.Catalog, choice, day, r.Today)
		if err != nil {
			return Calendar{}, err
		}
		answer.Days = append(answer.Days, CalendarDay{day, library.DailyNumber(day), pick.Seed, pick.Secret()})
		answer.Selection = resource.NewSelection(pick.Selection)
	}
	return answer, nil
}
