package enginetest

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// This file makes games of random rules, and positions of them with so few cards left that Exhaustive can decide them.

type dice struct{ *rand.Rand }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// SmallPosition returns the position of a number, in a game with one of some goals.
func SmallPosition(number int, goals ...solitaire.Goal) *solitaire.Position {
	d := dice{rand.New(rand.NewPCG(uint64(number), 1))}
	v := randomVariant(d, pick(d, goals...))
	for {
		// A few have more cards in some place than the game deals there, or hold a finished run.
		if p, err := scatter(d, v).PositionIn(v); err == nil && !p.Won() {
			return p
		}
	}
}

func randomVariant(d dice, goal solitaire.Goal) *solitaire.Variant {
	file := map[string]any{"game": "random", "goal": goal.String()}
	decks, piles, others := pick(d, 1, 1, 1, 2), 2+d.IntN(3), 0
	builds := goal == solitaire.ToFoundations || goal == solitaire.ToRuns
	if file["decks"] = decks; builds {
		file["build"] = pick(d, "other-colour", "other-colour", "other-colour", "same-colour", "same-suit", "same-suit", "any-suit", "any-suit", "none")
		file["move"], file["space"] = pick(d, "card", "card", "run", "run", "suit-run", "any"), pick(d, "any", "any", "king", "none")
		file["up_or_down"] = d.oneIn(6)
	}
	if goal != solitaire.ToPairs {
		file["wrap"], file["free_cells"] = d.oneIn(4), pick(d, 0, 0, 0, 1, 1, 2)
	}
	if d.oneIn(3) {
		stacked := d.oneIn(2)
		if file["reserve"], file["reserve_stacked"], others = 4, stacked, 4; stacked && builds {
			file["reserve_fills_spaces"] = d.oneIn(2)
		}
	}
	if d.oneIn(2) || !builds && d.oneIn(2) {
		file["stock"], others = 12, others+12
		if builds && d.oneIn(2) {
			file["draw"], file["deal_over_spaces"] = "piles", d.oneIn(2)
		} else if goal != solitaire.ToWaste {
			if file["max_passes"] = pick[any](d, 1, 2, 3, "unlimited", "unlimited"); builds {
				file["draw"] = pick(d, 1, 1, 2, 3)
			}
		}
	}
	switch goal {
	case solitaire.ToFoundations:
		if file["foundation_returns"] = d.oneIn(3); d.oneIn(4) {
			file["foundation_start"], others = "dealt", others+1
		}
	case solitaire.ToRuns:
		file["suits"] = pick(d, 1, 2, 4)
	case solitaire.ToWaste:
		others++
	}
	if !builds && d.oneIn(3) {
		file["slots"], file["stock"] = []string{" #   #", "# # # #", " # # # #", "#   # #"}, 52*decks-13-others%12
		if goal == solitaire.ToPairs && file["max_passes"] == nil {
			file["max_passes"] = 2
		}
	} else {
		sizes, faceDown := make([]int, piles), slices.Repeat([]int{2}, piles)
		for i := range 52*decks - others {
			sizes[i%piles]++
		}
		file["piles"], file["face_down"] = sizes, faceDown
	}
	return must(solitaire.ParseGame(must(json.Marshal(file))))[0]
}

// scatter takes most cards out of play, as the goal does, and deals the rest anywhere.
func scatter(d dice, v *solitaire.Variant) solitaire.Snapshot {
	s, spec := v.Opening(0).Snapshot(), v.Spec()
	cards := leftInPlay(d, v, &s)
	d.Shuffle(len(cards), func(a, b int) { cards[a], cards[b] = cards[b], cards[a] })
	take := func(most int) (taken []card.Card) {
		count := min(d.IntN(most+1), len(cards))
		taken, cards = cards[:count:count], cards[count:]
		return taken
	}
	if spec.Reserve > 0 {
		s.Reserve = nil
		for _, c := range take(spec.Reserve) {
			s.Reserve = append(s.Reserve, &c)
		}
		if !spec.ReserveStacked {
			s.Reserve = append(s.Reserve, make([]*card.Card, spec.Reserve-len(s.Reserve))...)
		}
	}
	if s.Stock = take(min(spec.Stock, 7)); spec.Recycles() {
		drawn := d.IntN(len(s.Stock) + 1)
		s.Waste, s.Stock, s.StockPasses = s.Stock[:drawn], s.Stock[drawn:], 1+d.IntN(max(spec.MaxPasses, 1))
	}
	for i := range s.Cells {
		if held := take(1); len(held) > 0 {
			s.Cells[i] = &held[0]
		}
	}
	clear(s.Slots)
	clear(s.Tableau)
	for i, c := range cards {
		if s.Slots == nil {
			pile := &s.Tableau[d.IntN(len(s.Tableau))]
			pile.Cards = append(pile.Cards, c)
			pile.FaceDown = min(len(pile.Cards)-1, pick(d, 0, 0, 1, 2))
		} else if i < len(s.Slots) {
			s.Slots[i] = &c
		}
	}
	return s
}

func leftInPlay(d dice, v *solitaire.Variant, s *solitaire.Snapshot) (cards []card.Card) {
	deck := v.FreshDeck()
	switch v.Spec().Goal {
	case solitaire.ToFoundations:
		base := card.Ace
		if s.Foundations = nil; v.HasBaseRank() {
			base = card.Rank(1 + d.IntN(13))
			s.BaseRank = base
		}
		long := d.oneIn(5) // one whole suit, for the rules that link the highest rank to the lowest
		for i, suit := range slices.Collect(slices.Chunk(deck, 13)) {
			suit, home := slices.Concat(suit[base-1:], suit[:base-1]), 13-d.IntN(7/v.Spec().Decks+1)
			if long {
				home = min(i, 1) * (13 - d.IntN(2))
			}
			if cards = append(cards, suit[home:]...); home > 0 {
				s.Foundations = append(s.Foundations, suit[home-1])
			}
		}
	case solitaire.ToRuns:
		runs := pick(d, 1, 1, 1, 2)
		cards, s.RunsRemoved = deck[:13*runs], new(len(deck)/13-runs)
	case solitaire.ToWaste:
		// The cards are of a few neighbouring ranks, or most positions would be lost at once.
		d.Shuffle(len(deck), func(a, b int) { deck[a], deck[b] = deck[b], deck[a] })
		from := card.Rank(d.IntN(13))
		slices.SortStableFunc(deck, func(a, b card.Card) int { return int((b.Rank()+from)%13/5) - int((a.Rank()+from)%13/5) })
		left := 5 + d.IntN(9)
		cards, s.Waste = deck[len(deck)-left:], deck[:len(deck)-left]
	case solitaire.ToPairs:
		for _, suit := range slices.Collect(slices.Chunk(deck, 13))[:4] {
			for low := range 2 + d.IntN(2) {
				if !d.oneIn(3) {
					cards = append(cards, suit[low], suit[11-low])
				}
			}
			if d.oneIn(4) {
				cards = append(cards, suit[12])
			}
		}
	}
	return cards
}

// SmallPositions returns the first so many of SmallPosition, times the flag -effort.
func SmallPositions(count int, goals ...solitaire.Goal) []*solitaire.Position {
	positions := make([]*solitaire.Position, Scaled(count))
	for i := range positions {
		positions[i] = SmallPosition(i, goals...)
	}
	return positions
}
