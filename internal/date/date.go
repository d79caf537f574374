// Package date counts days of the UTC calendar, where no time zone can shift them.
package date

import (
	"fmt"
	"strings"
	"time"
)

// A Date is a UTC day, counted from 1970-01-01. Dates compare and subtract as integers.
type Date int

const secondsPerDay = 24 * 60 * 60

// FirstDaily is 2026-06-15, the date of daily number 1.
const FirstDaily Date = 20619

// Of returns the UTC date of an instant.
func Of(instant time.Time) Date {
	return Date(instant.Truncate(secondsPerDay*time.Second).Unix() / secondsPerDay)
}

// Parse reads YYYY-MM-DD, forgiving a month or day of one digit.
func Parse(text string) (Date, error) {
	day, err := time.Parse("2006-1-2", strings.TrimSpace(text))
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a date: write a day of the calendar as YYYY-MM-DD, as in %s", text, FirstDaily)
	}
	return Of(day), nil
}

// Start is the day's first instant.
func (d Date) Start() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// End is the first instant of the next day.
func (d Date) End() time.Time { return (d + 1).Start() }

// String returns YYYY-MM-DD.
func (d Date) String() string { return d.Start().Format(time.DateOnly) }

// MarshalText writes YYYY-MM-DD.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a date as Parse does.
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = Parse(string(text))
	return err
}

// A Month is a month of the UTC calendar.
type Month struct{ First, Last Date }

// Month returns the month that holds d.
func (d Date) Month() Month {
	first := d + 1 - Date(d.Start().Day())
	return Month{first, Of(first.Start().AddDate(0, 1, -1))}
}

// ParseMonth reads YYYY-MM, forgiving a month of one digit.
func ParseMonth(text string) (Month, error) {
	first, err := time.Parse("2006-1", strings.TrimSpace(text))
	if err != nil {
		return Month{}, fmt.Errorf("%.20q is not a month: write YYYY-MM, as in %s", text, FirstDaily.Month())
	}
	return Of(first).Month(), nil
}

// String returns YYYY-MM.
func (m Month) String() string { return m.First.Start().Format("2006-01") }
