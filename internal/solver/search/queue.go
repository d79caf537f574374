package search

// A Queue is a priority queue for small whole costs, with a stack for each cost: a push takes
// constant time, and of equally cheap items the newest comes first. Its zero value is empty.
type Queue[T any] struct {
	buckets  [][]T
	cheapest int // no bucket below this one holds anything
}

// Reset empties the queue.
func (q *Queue[T]) Reset() {
	for ; q.cheapest < len(q.buckets); q.cheapest++ {
		q.buckets[q.cheapest] = q.buckets[q.cheapest][:0]
	}
}

// Push adds an item. Its cost must not be negative.
func (q *Queue[T]) Push(cost int, item T) {
	for cost >= len(q.buckets) {
		q.buckets = append(q.buckets, nil)
	}
	q.buckets[cost] = append(q.buckets[cost], item)
	q.cheapest = min(q.cheapest, cost)
}

// Pop removes a cheapest item; ok is false if there is none.
func (q *Queue[T]) Pop() (item T, ok bool) {
	for ; q.cheapest < len(q.buckets); q.cheapest++ {
		if bucket := q.buckets[q.cheapest]; len(bucket) > 0 {
			q.buckets[q.cheapest] = bucket[:len(bucket)-1]
			return bucket[len(bucket)-1], true
		}
	}
	return item, false
}
