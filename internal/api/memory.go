package api

import (
	"sync"

	"fairdeal/internal/date"
)

// Once keeps the first reply that a handler gives, for a route whose reply depends on nothing in the request.
func Once(handle func(*Request) (Reply, error)) func(*Request) (Reply, error) {
	var mutex sync.Mutex
	var kept *Reply
	return func(r *Request) (Reply, error) {
		mutex.Lock()
		defer mutex.Unlock()
		if kept == nil {
			reply, err := handle(r)
			if err != nil {
				return reply, err
			}
			reply.ETag, kept = etagOf(reply.Body), &reply
		}
		return *kept, nil
	}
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

// handle answers from memory if it can.
func (m *memory) handle(r *Request, route *Route) (Reply, error) {
	if !route.Remember || r.HTTP.URL.RawQuery != "" {
		return route.Handle(r)
	}
	key := memoryKey{r.Today, r.HTTP.URL.Path}
	if reply, ok := m.recall(key); ok {
		return reply, nil
	}
	reply, err := route.Handle(r)
	if err == nil {
		reply.ETag = etagOf(reply.Body)
		m.keep(key, reply)
	}
	return reply, err
}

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
