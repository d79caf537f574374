package date

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNoZoneShiftsTheDate(t *testing.T) {
	last := FirstDaily.End().Add(-time.Nanosecond)
	for _, hours := range []int{-12, 0, 14} {
		zone := time.FixedZone("", hours*60*60)
		assert.Equal(t, "2026-06-15", Of(last.In(zone)).String())
		assert.Equal(t, "2026-06-16", Of(last.Add(time.Nanosecond).In(zone)).String())
	}
}

func TestParse(t *testing.T) {
	day, err := Parse("2026-6-15")
	require.NoError(t, err)
	assert.Equal(t, FirstDaily, day)
	for _, text := range []string{"06/07/2026", "2026-02-30", "26-06-15", "2026-06", ""} {
		_, err := Parse(text)
		assert.ErrorContains(t, err, "YYYY-MM-DD", text)
	}
}

func TestALeapFebruary(t *testing.T) {
	month, err := ParseMonth("2028-2")
	require.NoError(t, err)
	assert.Equal(t, [2]string{"2028-02-01", "2028-02-29"}, [2]string{month.First.String(), month.Last.String()})
}

func FuzzDate(f *testing.F) {
	for _, text := range []string{"2026-06-15", "2026-6-5", "0000-01-01", "9999-12-31", "2026-02-30"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if day, err := Parse(text); err == nil {
			again, err := Parse(day.String())
			require.NoError(t, err)
			require.Equal(t, day, again)
			require.True(t, day.Month().First <= day && day <= day.Month().Last)
		}
	})
}
