package library_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api/apitest"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
)

func TestASealNeedsRenewingUnlessAVersionFollowsAtOnce(t *testing.T) {
	const first, end = date.FirstDaily, date.FirstDaily + 100
	year := apitest.Corpus{Variant: sealed.Variant, Number: 1, Count: 100, Cutover: first, Secret: "secret"}
	for _, test := range []struct {
		next, today, lastDay date.Date
		state                library.SealState
	}{
		{0, end - 31, end - 1, library.SealSecret},
		{0, end - 30, end - 1, library.SealEnding},
		{0, end - 1, end - 1, library.SealEnding},
		{0, end, end - 1, library.SealEnded},
		{end, end - 1, end - 1, library.SealSecret},
		{end - 10, end - 11, end - 11, library.SealSecret},
		{end + 1, end - 1, end - 1, library.SealEnding},
		{end + 1, end, end - 1, library.SealEnded},
		{end + 1, end + 1, 0, ""},
	} {
		sources := []library.Source{year.Source(t)}
		if test.next != 0 {
			sources = append(sources, apitest.Corpus{Variant: year.Variant, Number: 2, Count: 1, Cutover: test.next}.Source(t))
		}
		catalog, err := library.Open(sources...)
		require.NoError(t, err)
		want := []library.SealStatus{}
		if test.state != "" {
			want = append(want, library.SealStatus{Game: "yukon", Variant: "default", Corpus: 1, LastDay: test.lastDay, State: test.state})
		}
		assert.Equal(t, want, catalog.Seals(test.today), "%+v", test)
	}
}
