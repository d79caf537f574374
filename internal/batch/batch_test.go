package batch

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func naturals(yield func(int) bool) {
	for i := 0; yield(i); {
		i++
	}
}

func TestResultsComeInOrderThoughTheFirstIsLast(t *testing.T) {
	lastDone := make(chan struct{})
	results := Map(t.Context(), slices.Values([]int{0, 1, 2, 3}), 2, func() func(context.Context, int) int {
		return func(_ context.Context, i int) int {
			switch i {
			case 0:
				<-lastDone
			case 3:
				close(lastDone)
			}
			return i * i
		}
	})
	assert.Equal(t, []int{0, 1, 4, 9}, slices.Collect(results))
}

func TestWorkThatWasCutShortIsNeverYielded(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []int
	for i := range Map(ctx, naturals, 3, func() func(context.Context, int) int {
		return func(ctx context.Context, i int) int {
			if i >= 2 {
				<-ctx.Done()
			}
			return i
		}
	}) {
		if got = append(got, i); i == 1 {
			cancel()
		}
	}
	assert.Equal(t, []int{0, 1}, got)
}
