package main

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"

	"fairdeal/card"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

// A check is a game file, or a position in one, that has had a part changed, and whether Go still takes it.
type check struct {
	File     json.RawMessage `json:"file"`
	Position json.RawMessage `json:"position,omitempty"`
	Valid    bool            `json:"valid"`
}

const checksPerVariant = 60

var (
	fileWords = []string{
		"goal", "decks", "suits", "piles", "slots", "face_down", "kings_to_bottom", "free_cells", "cells_filled", "reserve", "reserve_stacked", "pile_rows",
		"reserve_fills_spaces", "foundation_start", "waste_start", "stock", "draw", "max_passes", "deal_over_spaces", "build", "up_or_down", "wrap", "move",
		"space", "foundation_returns", "score", "vegas", "title", "game", "variants", "colour",
	}
	fileValues = []any{
		nil, true, false, -1, 0, 1, 2, 4, 9, 100, 1.5, "", "piles", "Unlimited", "covered", "dealt", "aces", "runs", "waste", "pairs", "any", "same_color", "AS",
		[]int{}, []int{26, 26}, []string{"##"}, map[string]int{}, map[string]int{"win": 1}, map[string]int{"loss": 1},
	}
)

func changedFile(v *solitaire.Variant, random *rand.Rand) check {
	var words map[string]any
	must(0, json.Unmarshal([]byte(v.File()), &words))
	word := pick(random, fileWords)
	if random.IntN(3) == 0 {
		word = pick(random, slices.Sorted(maps.Keys(words)))
	}
	if slices.Contains(fileWords, word) { // the others are for the service's pages alone
		words[word] = pick(random, fileValues)
	}
	file := must(json.Marshal(words))
	_, err := solitaire.ParseGame(file)
	return check{File: file, Valid: err == nil}
}

func changedPosition(v *solitaire.Variant, random *rand.Rand) check {
	p := v.Opening(seed.Seed(random.Int64()))
	enginetest.Stray(p, random, random.IntN(40))
	s := p.Snapshot()
	lists := []*[]card.Card{&s.Stock, &s.Waste, &s.Foundations}
	for i := range s.Tableau {
		lists = append(lists, &s.Tableau[i].Cards)
	}
	switch from, to := pick(random, lists), pick(random, lists); {
	case random.IntN(4) == 0:
		s.StockPasses = random.IntN(5)
	case random.IntN(3) == 0 && len(s.Tableau) > 0:
		s.Tableau[random.IntN(len(s.Tableau))].FaceDown += 1 - random.IntN(3)
	case random.IntN(3) == 0 && len(s.Slots) > 0:
		a, b := random.IntN(len(s.Slots)), random.IntN(len(s.Slots))
		s.Slots[a], s.Slots[b] = s.Slots[b], s.Slots[a]
	case len(*from) > 0:
		moved := (*from)[len(*from)-1]
		*from = (*from)[:len(*from)-1]
		*to = append(*to, moved)
	}
	_, err := s.PositionIn(v)
	return check{json.RawMessage(v.File()), must(json.Marshal(s)), err == nil}
}
