package library

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/solitaire"
)

func TestALibraryThatMeetsTheDemandFillsItsPlanFromAnyWeekday(t *testing.T) {
	v, levels := classic.KlondikeTurn3, rapid.SampledFrom(Levels)
	rapid.Check(t, func(t *rapid.T) {
		plan := &Plan{Days: rapid.IntRange(1, 16).Draw(t, "days"), HouseRules: solitaire.HouseRules{MaxPasses: new(3)}}
		if rapid.Bool().Draw(t, "ramped") {
			plan.Ramp = rapid.SliceOfN(levels, week, week).Draw(t, "ramp")
		}
		demand, err := plan.Demand(v)
		require.NoError(t, err)
		ratings := NewRatings()
		for i := 0; demand.Total() > 0; i++ {
			grade := Grade{Level: Levels[i%len(Levels)], Proof: Needs{Passes: 3}}
			if i < 100 { // the rest end the run, however rapid shrinks these
				grade = Grade{Level: levels.Draw(t, "level"), Proof: Needs{Passes: rapid.Uint8Range(1, 4).Draw(t, "passes")}}
			}
			demand.Offer(grade)
			ratings = AppendGrade(ratings, grade)
		}
		lastIsNeeded := false
		for cutover := date.FirstDaily; cutover < date.FirstDaily+week; cutover++ { // from a Monday
			positions, err := plan.assign(v, cutover, ratings)
			require.NoError(t, err)
			require.Len(t, slices.Compact(slices.Sorted(slices.Values(positions))), 6*plan.Days, "no deal is used twice")
			for leaf, position := range positions {
				grade, want := gradeAt(ratings, int(position)), Level(leaf%6)
				require.LessOrEqual(t, grade.Proof.Passes, uint8(3))
				if want == 0 && plan.Ramp != nil {
					want = plan.Ramp[(int(cutover-date.FirstDaily)+leaf/6)%7]
				}
				require.True(t, want.Includes(grade.Level))
			}
			_, err = plan.assign(v, cutover, ratings[:len(ratings)-gradeSize])
			lastIsNeeded = lastIsNeeded || err != nil
		}
		require.True(t, lastIsNeeded)
	})
}

func TestAPlanServesItsOwnRulesAndLooserOnes(t *testing.T) {
	type house = solitaire.HouseRules
	for _, test := range []struct {
		v          *solitaire.Variant
		own, asked house
		serves     bool
	}{
		{classic.KlondikeTurn3, house{}, house{}, true},
		{classic.KlondikeTurn3, house{}, house{MaxPasses: new(99)}, false},
		{classic.KlondikeTurn3, house{MaxPasses: new(3)}, house{}, true},
		{classic.KlondikeTurn3, house{MaxPasses: new(3)}, house{MaxPasses: new(3)}, true},
		{classic.KlondikeTurn3, house{MaxPasses: new(3)}, house{MaxPasses: new(4)}, true},
		{classic.KlondikeTurn3, house{MaxPasses: new(3)}, house{MaxPasses: new(2)}, false},
		{classic.KlondikeTurn3, house{MaxPasses: new(3)}, house{FoundationReturns: new(false)}, false},
		{classic.FreeCell, house{FreeCells: new(2)}, house{FreeCells: new(3)}, true},
		{classic.FreeCell, house{}, house{FreeCells: new(3)}, false},
		{classic.Pyramid, house{}, house{}, true},
		{classic.Pyramid, house{}, house{MaxPasses: new(2)}, false},
	} {
		rules, err := test.v.With(test.asked)
		require.NoError(t, err)
		assert.Equal(t, test.serves, (&Plan{Days: 1, HouseRules: test.own}).serves(rules), "%s: %s, asked for %s", test.v, test.own, test.asked)
	}
}

func FuzzParseRamp(f *testing.F) {
	f.Add("easy, Easy,medium medium,hard,expert,master")
	f.Add("any,easy,easy,easy,easy,easy,easy")
	f.Fuzz(func(t *testing.T, text string) {
		if ramp, err := ParseRamp(text); err == nil {
			require.Len(t, ramp, 7)
			require.Subset(t, Levels, ramp)
		}
	})
}
