package api

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strconv"
	"strings"
	"sync"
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
	}
}

func etagOf(body []byte) string {
	sum := sha256.Sum256(body)
	return `"` + hex.EncodeToString(sum[:16]) + `"`
}

// holdsETag reports whether the caller has the answer already. A CDN that compresses makes tags weak, and a
// gateway may split the list.
func holdsETag(r *http.Request, etag string) bool {
	for _, list := range r.Header.Values("If-None-Match") {
		for held := range strings.SplitSeq(list, ",") {
			if held = strings.TrimSpace(held); held == "*" || strings.TrimPrefix(held, "W/") == etag {
				return true
			}
		}
	}
	return false
}

// A memory holds the replies of the routes that ask to be remembered.
type memory struct {
	mutex   sync.RWMutex
	replies map[memoryKey]Reply
}

type memoryKey struct {
	today date.Date
	path  string
}

// maxRemembered bounds a memory: names are read in any letter case, so callers can make up many paths.
const maxRemembered = 256

func (m *memory) recall(key memoryKey) (Reply, bool) {
	m.mutex.RLock()
	defer m.mutex.RUnlock()
	reply, ok := m.replies[key]
	return reply, ok
}

func (m *memory) keep(key memoryKey, reply Reply) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.replies == nil || len(m.replies) == maxRemembered {
		m.replies = map[memoryKey]Reply{}
	}
	m.replies[key] = reply
}
