package library

import (
	"cmp"
	"errors"

	"fairdeal/internal/date"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// This file says which deals are being played today, so that their lines can be kept back.

// IsWithheld reports whether a deal is one of today's dailies, to a caller who asks for it under a choice. The
// selections go through one library at different speeds, so a day's daily in one was often an earlier day's in another.
// A caller who names that other selection has had the line since then, and keeps it.
func IsWithheld(catalog *Catalog, entry Entry, choice Choice, today date.Date) (bool, error) {
	v := entry.Library.Variant
	if today < catalog.FirstDay(v) {
		return false, nil
	}
	if lib := entry.Library; lib.Schedule == Planned { // no other library has its deals, and none of its tracks another's
		leaf, err := entry.leafIndex()
		return leaf >= 0 && catalog.versionOn(v, today) == lib && leaf/tracks == lib.Plan.dayOf(int(today-lib.Cutover)), err
	}
	if plain, err := PlainDaily(catalog, v, today, today); err != nil || plain.Seed == entry.Seed {
		return err == nil, err
	}
	chosen, err := catalog.ChosenDailies(v, today)
	if err != nil || !chosen[entry.Seed] || choice.IsPlain() {
		return chosen[entry.Seed], err
	}
	own, err := Daily(catalog, choice, today, today)
	if errors.Is(err, ErrEmptySelection) {
		return true, nil
	} else if err != nil {
		return false, err
	}
	wrapped := int(today-own.Library.Cutover) >= own.Selection.Count
	isPast := own.Library == entry.Library && own.Selection.admits(entry.Index) && (entry.Index < own.Index || wrapped && entry.Index != own.Index)
	return !isPast, nil
}

// ChosenDailies returns a date's daily in every selection of a variant. The caller must not change the set.
func (c *Catalog) ChosenDailies(v *solitaire.Variant, day date.Date) (map[seed.Seed]bool, error) {
	lib := c.selectedFrom(v, day)
	if lib == nil {
		return nil, nil
	} else if kept, ok := lib.selections.Load(day); ok {
		return kept.(map[seed.Seed]bool), nil
	}
	ratings, ratingsErr := lib.RatingsBytes()
	seeds, err := lib.Bytes()
	if err := cmp.Or(ratingsErr, err); err != nil {
		return nil, err
	}
	chosen := map[seed.Seed]bool{}
	for _, index := range dailyIndexes(ratings, lib.Count, int(day-lib.Cutover)) {
		chosen[seedAt(seeds, index)] = true
	}
	lib.selections.Store(day, chosen)
	return chosen, nil
}

// dailyIndexes finds the entry that each filter gives on a day. There are hundreds of filters, but only as many kinds
// of grade, so it judges each kind once and not each entry.
func dailyIndexes(ratings []byte, count, days int) (indexes []int) {
	var kinds []Grade
	var sizes []int
	var most Needs
	kindOf, known := make([]int32, count), map[Grade]int32{}
	for i := range kindOf {
		g := gradeAt(ratings, i)
		g.Rating = 0
		kind, ok := known[g]
		if !ok {
			kind, known[g] = int32(len(kinds)), int32(len(kinds))
			kinds, sizes = append(kinds, g), append(sizes, 0)
			most.Passes, most.Cells = max(most.Passes, g.Proof.Passes, g.Strict.Passes), max(most.Cells, g.Proof.Cells, g.Strict.Cells)
		}
		kindOf[i] = kind
		sizes[kind]++
	}
	admitted := make([]bool, len(kinds))
	for _, f := range filtersUpTo(most) {
		size := 0
		for kind, g := range kinds {
			if admitted[kind] = f.admits(g); admitted[kind] {
				size += sizes[kind]
			}
		}
		for i, ahead := 0, days%max(size, 1); size > 0 && ahead >= 0; i++ {
			if admitted[kindOf[i]] {
				if ahead--; ahead < 0 {
					indexes = append(indexes, i)
				}
			}
		}
	}
	return indexes
}

func filtersUpTo(most Needs) (filters []filter) {
	for passes := range int(most.Passes) + 1 {
		for cells := range most.Cells + 1 {
			for level := Easy; level <= AnyLevel; level++ {
				filters = append(filters, filter{level, Needs{uint8(passes), cells, false}}, filter{level, Needs{uint8(passes), cells, true}})
			}
		}
	}
	return filters
}
