package deals

import (
	"maps"
	"math/rand/v2"
	"slices"

	"fairdeal/internal/api"
	"fairdeal/internal/api/input"
	"fairdeal/internal/date"
	"fairdeal/internal/library"
	"fairdeal/internal/resource"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

type randomInput struct {
	input.ChoicePath
	SolvableOnly bool `json:"solvable_only" near:"solvable,winnable,winnableonly,proven" doc:"Draw from the libraries of proven deals, less the dailies of today and the coming year. A difficulty or a house rule implies it, even one that changes nothing."`
	Count        int  `json:"count" default:"1" minimum:"1" maximum:"100"`
}

// A DealList holds distinct deals.
type DealList struct {
	Deals     []resource.Deal     `json:"deals"`
	Selection *resource.Selection `json:"selection,omitempty" doc:"If a difficulty or a house rule was given."`
}

func randomRoute() api.Route {
	return api.Operation(api.Op{
		ID: "getRandomDeals", Path: "/v1/random/{game}/{variant}", Tag: "Deals", Summary: "Random deals", Heavy: true,
		Errors: input.ChoiceErrors,
	}, func(r *api.Request, in *randomInput) (DealList, error) {
		choice, err := in.Choice(r)
		switch {
		case err != nil:
			return DealList{}, err
		case in.Query == input.ChoiceQuery{} && !in.SolvableOnly:
			return anyDeals(r, choice, in.Count)
		case choice.IsPlain():
			return provenDeals(r, choice, openVersions(r.Catalog.Versions(choice.Rules.Variant())), in.Count)
		}
		selection, err := r.Catalog.Select(choice, r.Today)
		if err != nil {
			return DealList{}, err
		}
		list, err := provenDeals(r, choice, pool{selection.Count, selection.Entry}, in.Count)
		list.Selection = resource.NewSelection(selection)
		return list, err
	})
}

func anyDeals(r *api.Request, plain library.Choice, count int) (list DealList, err error) {
	for drawn := map[seed.Seed]bool{}; len(list.Deals) < count; {
		if code := seed.Random(); !drawn[code] {
			deal, err := resource.NewDeal(r.Catalog, resource.Ref{Variant: plain.Rules.Variant(), Seed: code}, plain, r.Today)
			if err != nil {
				return DealList{}, err
			}
			drawn[code], list.Deals = true, append(list.Deals, deal)
		}
	}
	return list, nil
}

// provenDeals keeps back the coming plain dailies, whose solutions are one link away, and today's in every selection,
// whose solutions are withheld. A small pool gives up the latter if it must, and then all but today's plain daily.
func provenDeals(r *api.Request, choice library.Choice, from pool, count int) (DealList, error) {
	const year = 366
	v := choice.Rules.Variant()
	chosen, err := r.Catalog.ChosenDailies(v, r.Today)
	if err != nil {
		return DealList{}, err
	}
	var entries []library.Entry
	for _, try := range []struct {
		days   date.Date
		chosen map[seed.Seed]bool
		enough int
	}{{year, chosen, count}, {year, nil, 1}, {0, nil, 1}} {
		kept, err := dailySeeds(r.Catalog, v, r.Today, r.Today+try.days)
		if err != nil {
			return DealList{}, err
		}
		maps.Copy(kept, try.chosen)
		if entries, err = from.draw(kept, count); err != nil {
			return DealList{}, err
		} else if len(entries) >= try.enough {
			break
		}
	}
	if len(entries) < count {
		return DealList{}, api.InvalidRequest.Errorf("the libraries have %d deals to draw from, besides the dailies that are kept back: ask for no more", len(entries))
	}
	list := DealList{Deals: make([]resource.Deal, count)}
	for i, entry := range entries {
		var err error
		if list.Deals[i], err = resource.LibraryDeal(entry, choice); err != nil {
			return DealList{}, err
		}
	}
	return list, nil
}

func dailySeeds(catalog *library.Catalog, v *solitaire.Variant, first, last date.Date) (map[seed.Seed]bool, error) {
	seeds := make(map[seed.Seed]bool, last-first+1)
	for day := max(first, catalog.FirstDay(v)); day <= last; day++ {
		pick, err := library.PlainDaily(catalog, v, day, last)
		if err != nil {
			return nil, err
		}
		seeds[pick.Seed] = true
	}
	return seeds, nil
}

// A pool is a list of proven deals.
type pool struct {
	count int
	entry func(index int) (library.Entry, error)
}

// openVersions joins the entries of all the versions that were not added sealed.
func openVersions(versions []*library.Library) (all pool) {
	open := slices.DeleteFunc(slices.Clone(versions), func(lib *library.Library) bool { return lib.Sealed() })
	for _, lib := range open {
		all.count += lib.Count
	}
	all.entry = func(index int) (library.Entry, error) {
		rest := open
		for index >= rest[0].Count {
			index, rest = index-rest[0].Count, rest[1:]
		}
		return rest[0].Entry(index)
	}
	return all
}

// draw returns up to count entries whose seeds are not yet taken, and takes them. It shuffles the pool, but only as
// far as it needs to.
func (p pool) draw(taken map[seed.Seed]bool, count int) (entries []library.Entry, err error) {
	moved := map[int]int{} // how far the entry at each place lay from it before the shuffle
	for left := p.count; left > 0 && len(entries) < count; left-- {
		place := rand.IntN(left)
		index := place + moved[place]
		moved[place] = left - 1 + moved[left-1] - place
		entry, err := p.entry(index)
		if err != nil {
			return nil, err
		}
		if !taken[entry.Seed] {
			taken[entry.Seed], entries = true, append(entries, entry)
		}
	}
	return entries, nil
}
