package api

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
)

func etagOf(body []byte) string {
	sum := sha256.Sum256(body)
	return `"` + hex.EncodeToString(sum[:16]) + `"`
}

// settle gives a reply its tag, and then either makes it a 304 or sees that it has its body.
func (reply Reply) settle(r *http.Request) (_ Reply, err error) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		reply.Lifetime = Never
	}
	if reply.Status = cmp.Or(reply.Status, http.StatusOK); reply.Lifetime != Never && reply.ETag == "" {
		reply.ETag = etagOf(reply.Body)
	}
	if reply.Status == http.StatusOK && reply.Lifetime != Never && holdsETag(r, reply.ETag) {
		reply.Status, reply.Body = http.StatusNotModified, nil
	} else if reply.Render != nil {
		if reply.Body, err = reply.Render(); err != nil {
			return Reply{}, err
		}
	}
	return reply, nil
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
