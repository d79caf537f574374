package library_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api/apitest"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/solitaire"
)

func only(t testing.TB, corpus apitest.Corpus) *library.Library {
	catalog, err := library.Open(corpus.Source(t))
	require.NoError(t, err)
	return catalog.All()[0]
}

func choose(t testing.TB, v *solitaire.Variant, level library.Level, house solitaire.HouseRules) library.Choice {
	rules, err := v.With(house)
	require.NoError(t, err)
	return library.Choice{Rules: rules, Difficulty: level}
}

func TestASelectionIsItsEntriesInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	grades := make([]library.Grade, 1000)
	for i := range grades {
		// One pass is rare, so that some of its selections skip whole blocks.
		grades[i] = library.Grade{
			Level: library.Levels[random.IntN(5)], Proof: library.Needs{Passes: uint8(2 + random.IntN(4)), Returns: random.IntN(4) == 0},
			Strict: library.Needs{Passes: uint8(1 + min(random.IntN(20), 2)), Returns: random.IntN(4) == 0}, HasStrict: random.IntN(2) == 0,
		}
	}
	lib := only(t, apitest.Corpus{Variant: classic.KlondikeTurn3, Number: 1, Count: len(grades), Grade: func(i int) library.Grade { return grades[i] }})
	for level := library.Easy; level <= library.AnyLevel; level++ {
		for passes := range 10 {
			house := solitaire.HouseRules{MaxPasses: new(1 + passes/2), FoundationReturns: new(passes%2 == 0)}
			var want, got []int
			for i, g := range grades {
				byProof := int(g.Proof.Passes) <= *house.MaxPasses && (*house.FoundationReturns || !g.Proof.Returns)
				byStrict := g.HasStrict && int(g.Strict.Passes) <= *house.MaxPasses && (*house.FoundationReturns || !g.Strict.Returns)
				if (level == library.AnyLevel || level == g.Level) && (byProof || byStrict) {
					want = append(want, i)
				}
			}
			selection, err := lib.Select(choose(t, lib.Variant, level, house))
			require.NoError(t, err)
			for place := range selection.Count {
				entry, err := selection.Entry(place)
				require.NoError(t, err)
				got = append(got, entry.Index)
			}
			assert.Equal(t, want, got, "%s, %s", level, house)
		}
	}
}

func TestASelectionUsesTheNewestOpenRatedVersion(t *testing.T) {
	easy := func(int) library.Grade { return library.Grade{Level: library.Easy} }
	var sources []library.Source
	for i, corpus := range []apitest.Corpus{{}, {Grade: easy}, {}, {Grade: easy, Secret: "secret"}, {Grade: easy}} {
		corpus.Variant, corpus.Number, corpus.Count, corpus.Cutover = classic.Yukon, i+1, 1, date.FirstDaily+date.Date(2*i)
		sources = append(sources, corpus.Source(t))
	}
	catalog, err := library.Open(sources...)
	require.NoError(t, err)
	choice := choose(t, classic.Yukon, library.Easy, solitaire.HouseRules{})
	for days, want := range []int{0, 0, 2, 2, 2, 2, 2, 2, 5} {
		selection, err := catalog.Select(choice, date.FirstDaily+date.Date(days))
		if want == 0 {
			assert.ErrorIs(t, err, library.ErrEmptySelection)
		} else if assert.NoError(t, err) {
			assert.Equal(t, want, selection.Library.Corpus, "day %d", days)
		}
	}
	choice.Difficulty = library.Hard
	_, err = catalog.Select(choice, date.FirstDaily+8)
	assert.ErrorIs(t, err, library.ErrEmptySelection)
}

func TestARuleAtItsDefaultIsNoChoice(t *testing.T) {
	for v, house := range map[*solitaire.Variant]solitaire.HouseRules{
		classic.FreeCell: {FreeCells: new(4), FoundationReturns: new(false)}, classic.Pyramid: {MaxPasses: new(3)},
		classic.Yukon: {FoundationReturns: new(true)}, classic.TriPeaks: {MaxPasses: new(1)},
	} {
		assert.True(t, choose(t, v, 0, house).IsPlain(), v)
		assert.Equal(t, "difficulty=any", choose(t, v, library.AnyLevel, house).Parameters())
	}
}
