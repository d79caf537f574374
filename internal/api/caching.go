package api

import (
	"net/http"
	"strconv"
	"time"

	"fairdeal/internal/date"
)

// A Lifetime is how long caches may keep an answer.
type Lifetime int

// The lifetimes.
const (
	Never         Lifetime = iota
	UntilMidnight          // in UTC, for all that depends on today
	ADay
	Forever // for what is named by its bytes
)

// setCaching writes the headers of a lifetime, for an answer about today that leaves at the given time.
func setCaching(header http.Header, lifetime Lifetime, today date.Date, now time.Time) {
	switch lifetime {
	case Never:
		header["Cache-Control"] = []string{"no-store"}
	case UntilMidnight:
		// Seconds are rounded down. Date and Expires let a browser stop at midnight whatever cache it came
		// through, and the last directive keeps CloudFront from serving yesterday's when the origin fails.
		seconds := max(int(today.End().Sub(now)/time.Second), 0)
		header["Cache-Control"] = []string{"public, max-age=" + strconv.Itoa(seconds) + ", must-revalidate, stale-if-error=0"}
		header["Expires"] = []string{today.End().Format(http.TimeFormat)}
		header["Date"] = []string{now.UTC().Format(http.TimeFormat)}
	case ADay:
		header["Cache-Control"] = []string{"public, max-age=86400"}
	case Forever:
		header["Cache-Control"] = []string{"public, max-age=31536000, immutable"}
	}
}
