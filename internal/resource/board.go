package resource

import (
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/puzzle"
	"fairdeal/internal/puzzle/boards"
)

// OnDate returns the origin of a puzzle's daily, if the date has one as of today.
func OnDate(name string, day, today date.Date) (boards.Origin, error) {
	origin := boards.Origin{Seed: puzzle.DailySeed(name, day), Date: day.String(), Number: library.DailyNumber(day), EndsAt: day.End(), Secret: new(false)}
	return origin, library.CheckDate(day, today)
}
