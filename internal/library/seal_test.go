package library_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api/apitest"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/vectors"
)

// sealedVectors come from a second implementation, written from RFC 6962.
type sealedVectors struct {
	Versions []struct {
		Game, Variant, Label, Root string
		Cutover                    date.Date
		Entries                    []struct {
			Code seed.Seed
			Leaf string
			Path []string
		}
	}
	// Each plan's library keeps every candidate of its label, with these levels and passes.
	Plans []struct {
		Game, Variant, Label, Root string
		Cutover                    date.Date
		Plan                       *library.Plan
		Levels, Passes, Positions  []int
		LastLeaf                   string `json:"last_leaf"`
	}
}

func TestPlansMatchTheVectors(t *testing.T) {
	plans := vectors.Load[sealedVectors](t, "sealed.json").Plans
	require.NotEmpty(t, plans)
	for _, want := range plans {
		v, err := solitaire.Find(want.Game, want.Variant)
		require.NoError(t, err)
		catalog, err := library.Open(apitest.Corpus{
			Variant: v, Number: 1, Count: len(want.Levels), Cutover: want.Cutover, Secret: want.Label, Plan: want.Plan,
			Grade: func(i int) library.Grade {
				return library.Grade{Level: library.Level(want.Levels[i]), Proof: library.Needs{Passes: uint8(want.Passes[i])}}
			},
		}.Source(t))
		require.NoError(t, err)
		var inclusion library.Inclusion
		for leaf, position := range want.Positions {
			day := want.Cutover + date.Date(leaf/6)
			pick, err := library.Daily(catalog, library.Choice{Rules: v.Rules(), Difficulty: library.Level(leaf % 6)}, day, day)
			require.NoError(t, err)
			inclusion, err = pick.Inclusion()
			require.NoError(t, err)
			assert.Equal(t, []any{position, leaf, want.Root}, []any{pick.Index, inclusion.Index, inclusion.Root})
		}
		assert.Equal(t, want.LastLeaf, inclusion.Leaf)
	}
}

func TestSealsMatchTheVectors(t *testing.T) {
	for _, want := range vectors.Load[sealedVectors](t, "sealed.json").Versions {
		v, err := solitaire.Find(want.Game, want.Variant)
		require.NoError(t, err)
		lib := only(t, apitest.Corpus{Variant: v, Number: 1, Count: len(want.Entries), Cutover: want.Cutover, Secret: want.Label})
		for i, wanted := range want.Entries {
			entry, err := lib.Entry(i)
			require.NoError(t, err)
			require.Equal(t, wanted.Code, entry.Seed)
			inclusion, err := entry.Inclusion()
			require.NoError(t, err)
			assert.Equal(t, library.Inclusion{Root: want.Root, Count: lib.Count, Index: i, Leaf: wanted.Leaf, Path: wanted.Path}, inclusion)
		}
	}
}

var sealed = apitest.Corpus{Variant: classic.Yukon, Number: 1, Count: 11, Cutover: date.FirstDaily, Secret: "secret"}

func TestAnyChangeFailsAPath(t *testing.T) {
	other := func(text string) string { return map[bool]string{true: "1", false: "0"}[text[0] == '0'] + text[1:] }
	lib := only(t, sealed)
	for i := range lib.Count {
		entry, err := lib.Entry(i)
		require.NoError(t, err)
		sound, err := entry.Inclusion()
		require.NoError(t, err)
		for name, change := range map[string]func(*library.Inclusion){
			"code":       func(p *library.Inclusion) { p.Leaf = strings.Replace(p.Leaf, entry.Seed.String(), "0049875TJ66MY", 1) },
			"date":       func(p *library.Inclusion) { p.Leaf = strings.Replace(p.Leaf, "2026-", "2027-", 1) },
			"index":      func(p *library.Inclusion) { p.Index = (i + 1) % p.Count },
			"root":       func(p *library.Inclusion) { p.Root = other(p.Root) },
			"hash":       func(p *library.Inclusion) { p.Path[i%len(p.Path)] = other(p.Path[i%len(p.Path)]) },
			"order":      func(p *library.Inclusion) { slices.Reverse(p.Path) },
			"short path": func(p *library.Inclusion) { p.Path = p.Path[1:] },
			"long path":  func(p *library.Inclusion) { p.Path = append(p.Path, p.Root) },
			"no hex":     func(p *library.Inclusion) { p.Path[0] = "banana" },
		} {
			changed := sound
			changed.Path = slices.Clone(sound.Path)
			change(&changed)
			assert.Error(t, changed.Check(), "%s of leaf %d", name, i)
		}
	}
}

func TestASealedVersionIsSecretUntilItIsOver(t *testing.T) {
	const last = date.FirstDaily + 10
	next := apitest.Corpus{Variant: sealed.Variant, Number: 2, Count: 1}
	for cutover, over := range map[date.Date]date.Date{last + 100: last + 1, last - 4: last - 4} {
		next.Cutover = cutover
		catalog, err := library.Open(sealed.Source(t), next.Source(t))
		require.NoError(t, err)
		for today := date.FirstDaily - 1; today < last+3; today++ {
			assert.Equal(t, today < over, catalog.Secret(catalog.All()[0], today), today)
			for i := range sealed.Count {
				_, found, err := catalog.Find(sealed.Variant, sealed.Seed(i), today)
				require.NoError(t, err)
				assert.Equal(t, today >= min(over, sealed.Cutover+date.Date(i)), found, "entry %d on %s", i, today)
			}
		}
	}
}

func TestOnlyASealNeedsTheSecondFormat(t *testing.T) {
	records := []library.Record{{Ratings: library.RatingFiles{Version: 1}}, {Seal: library.Seal{Root: "00"}}}
	for count, want := range map[int]string{1: `"format": 1,`, 2: `"format": 2,`} {
		text, err := library.EncodeManifest(records[:count])
		require.NoError(t, err)
		assert.Contains(t, string(text), want)
	}
}
