package search

import "unsafe"

// A Queue is a priority queue for small whole costs, with a stack for each cost: a push takes
// constant time, and of equally cheap items the newest comes first. Its zero value is empty.
//
// The stacks are lists through one slice, so pushes of any cost write next to each other.
type Queue[T any] struct {
	links    []queueLink[T]
	tops     []int32 // by cost: a place in links, counted from 1
	cheapest int     // no stack below this one holds anything
	popped   int32   // the place of the latest item to leave
}

type queueLink[T any] struct {
	item  T
	below int32
}

// Reset empties the queue.
func (q *Queue[T]) Reset() { q.links, q.tops, q.cheapest = q.links[:0], q.tops[:0], 0 }

// Bytes is the memory that the queue takes. A pop frees none.
func (q *Queue[T]) Bytes() int { return len(q.links) * int(unsafe.Sizeof(queueLink[T]{})) }

// Push adds an item. Its cost must not be negative.
func (q *Queue[T]) Push(cost int, item T) {
	if cost >= len(q.tops) {
		q.tops = append(q.tops, make([]int32, cost+1-len(q.tops))...)
	}
	q.links = append(q.links, queueLink[T]{item, q.tops[cost]})
	q.tops[cost], q.cheapest = int32(len(q.links)), min(q.cheapest, cost)
}

// Pop removes a cheapest item; ok is false if there is none.
func (q *Queue[T]) Pop() (item T, ok bool) {
	for ; q.cheapest < len(q.tops); q.cheapest++ {
		if top := q.tops[q.cheapest]; top != 0 {
			link := &q.links[top-1]
			q.tops[q.cheapest], q.popped = link.below, top
			return link.item, true
		}
	}
	return item, false
}

// Postpone puts an item in place of the one that Pop has just returned, at a cost that is higher by more.
// Unlike Push, it adds no link.
func (q *Queue[T]) Postpone(more int, item T) {
	cost := q.cheapest + more
	if cost >= len(q.tops) {
		q.tops = append(q.tops, make([]int32, cost+1-len(q.tops))...)
	}
	q.links[q.popped-1], q.tops[cost] = queueLink[T]{item, q.tops[cost]}, q.popped
}
