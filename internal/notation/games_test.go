package notation

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/solitaire"
)

// everyGame has the built-in variants and the tutorial's.
func everyGame(t testing.TB) (all solitaire.Catalogue) {
	paths, err := filepath.Glob("../../games/*.json")
	require.NoError(t, err)
	for _, path := range append(paths, "../../games/testdata/harbour.json") {
		if text, err := os.ReadFile(path); assert.NoError(t, err) && filepath.Base(path) != "index.json" {
			variants, err := Game(string(text), path)
			require.NoError(t, err)
			all = append(all, variants...)
		}
	}
	return all
}

func TestEveryGameReadsBackFromItsText(t *testing.T) {
	for _, v := range everyGame(t) {
		for _, moves := range []int{0, 15} {
			want := played(v.Rules(), moves).Position
			p, err := want.PositionIn(v)
			require.NoError(t, err)
			forms := []string{v.Title() + ": 0000000000001\n" + Text(p)}
			if board, err := Board(p); err == nil {
				forms = append(forms, board)
			}
			for _, text := range forms {
				if want.StockPasses > 1 || moves > 0 && v.Spec().MaxPasses > 1 {
					text += "stock_passes " + string(rune('0'+want.StockPasses))
				}
				again, err := Position(text, v, nil, Settings{})
				require.NoError(t, err, text)
				assert.Equal(t, want, again.Snapshot(), text)
			}
		}
	}
}

// asPySol writes an opening as the generators of PySol and Freecell Solver do.
func asPySol(l solitaire.Layout) (text string) {
	label := func(name string, cards []card.Card) {
		if len(cards) > 0 {
			text += name + ": " + card.Spell(cards) + "\n"
		}
	}
	label("Talon", l.Stock)
	label("Foundations", l.Waste)
	label("Reserve", l.Reserve)
	for _, c := range l.Cells {
		if c != nil {
			label("Freecells", []card.Card{*c})
		}
	}
	for _, c := range l.Foundations {
		text += "Foundations: " + c.Suit().String() + "-" + c.Rank().String() + "\n"
	}
	for _, pile := range l.Tableau {
		for _, c := range pile.Cards[:pile.FaceDown] {
			text += "<" + c.String() + "> "
		}
		text += card.Spell(pile.Cards[pile.FaceDown:]) + "\n"
	}
	return text + card.Spell(l.Slots)
}

func TestEveryGameReadsFromPySolsText(t *testing.T) {
	for _, v := range everyGame(t) {
		p, err := Position(asPySol(v.Deal(1)), v, nil, Settings{})
		require.NoError(t, err, v)
		assert.Equal(t, v.Opening(1).Snapshot(), p.Snapshot(), v)
	}
	_, err := Position(asPySol(classic.Yukon.Deal(1)), nil, solitaire.Find, Settings{})
	assert.ErrorContains(t, err, "add --game")
}

func TestAPositionsRulesAreUnderstoodOrRefused(t *testing.T) {
	p := classic.KlondikeTurn3.Opening(1)
	p.Replay(slices.Repeat([]solitaire.Move{solitaire.Draw}, 19))
	table := p.Snapshot()
	table.StockPasses = 0
	data, err := json.Marshal(table)
	require.NoError(t, err)
	bare := strings.Replace(strings.Replace(string(data), `"house_rules":{},"stock_passes":0,`, "", 1), "{", "", 1)

	for _, members := range []string{
		`"max_passes": 3, "stock_passes": 3`, `"houseRules": {"maxPasses": 3}, "stockPasses": 3`, `"house_rules": {"max_passes": 3}, "passes": 3`,
		`"scoring": "vegas", "stock-passes": 3`, `"options": {"max-passes": "3"}, "pass": 3`,
	} {
		p, err := Position("{"+members+","+bare, nil, solitaire.Find, Settings{})
		require.NoError(t, err, members)
		assert.Equal(t, []int{3, 3}, []int{p.Rules().Spec().MaxPasses, p.StockPasses()}, members)
	}
	for members, want := range map[string]string{
		`"max_passes": 3`: "give stock_passes", `"passes": 3`: "write stock_passes or max_passes",
		`"max_pases": 3`: "if it means max_passes", `"stock_pass": 3`: "if it means stock_passes", `"house_rule": {}`: "if it means house_rules",
		`"max_passes": 3, "house_rules": {"max_passes": 9}`: "two values",
	} {
		_, err := Position("{"+members+","+bare, nil, solitaire.Find, Settings{})
		assert.ErrorContains(t, err, want, members)
	}
	p, err = Position(strings.ReplaceAll("{"+bare, "face_down", "faceDown"), nil, solitaire.Find, Settings{})
	require.NoError(t, err)
	assert.Equal(t, table.Tableau, p.Tableau())
}

// asSolvitaire describes some of our games in Solvitaire's words.
var asSolvitaire = map[string]string{
	"freecell-default":           `{"cells": {"count": 4}, "tableau piles": {"build policy": "red-black"}}`,
	"eight-off-default":          `{"cells": {"count": 8, "pre-filled": 4}, "tableau piles": {"build policy": "same-suit", "spaces policy": "kings"}}`,
	"beleaguered-castle-default": `{"foundations": {"initial cards": "all"}}`,
	"forty-thieves-default":      `{"two decks": true, "stock": {"size": 64}, "tableau piles": {"count": 10, "build policy": "same-suit"}}`,
	"flower-garden-default":      `{"reserve": {"size": 16}, "foundations": {"removable": true}, "tableau piles": {"count": 6}}`,
	"black-hole-default":         `{"hole": {"present": true}, "foundations": {"present": false}, "tableau piles": {"count": 17, "build policy": "no-build"}}`,
	"golf-default": `{"hole": {"present": true, "base card": "random", "build loops": false}, "foundations": {"present": false},
		"stock": {"size": 16, "deal type": "hole"}, "tableau piles": {"count": 7, "build policy": "no-build"}}`,
	"klondike-turn-3": `{"stock": {"size": 24, "deal count": 3, "redeal": true}, "foundations": {"removable": true}, "tableau piles": {"count": 7,
		"diagonal deal": true, "face up cards": "top", "build policy": "red-black", "spaces policy": "kings", "move built group": "partial-if-card-above-buildable"}}`,
	"spiderette-default": `{"stock": {"size": 24, "deal type": "tableau piles"}, "foundations": {"only complete pile moves": true},
		"tableau piles": {"count": 7, "diagonal deal": true, "face up cards": "top", "move built group": "yes", "move built group policy": "same-suit"}}`,
	"canfield-default": `{"stock": {"size": 34, "deal count": 3, "redeal": true}, "reserve": {"size": 13, "stacked": true},
		"foundations": {"initial cards": "one", "base card": "random"},
		"tableau piles": {"count": 4, "build policy": "red-black", "move built group": "yes", "spaces policy": "auto-reserve-then-any"}}`,
}

func asSolvitairesDeal(t *testing.T, l solitaire.Layout) string {
	file := map[string]any{"reserve": l.Reserve, "foundations": l.Foundations}
	var piles [][]string
	for _, pile := range l.Tableau {
		piles = append(piles, strings.Fields(strings.ToLower(card.Spell(pile.Cards[:pile.FaceDown]))+" "+card.Spell(pile.Cards[pile.FaceDown:])))
	}
	slices.Reverse(l.Stock)
	file["tableau piles"], file["stock"], file["cells"] = piles, l.Stock, l.Cells
	if len(l.Waste) > 0 {
		file["hole"] = l.Waste[0]
	}
	text, err := json.Marshal(file)
	require.NoError(t, err)
	return strings.NewReplacer(`"A`, `"1`, `"T`, `"10`, `"K`, `"13`).Replace(string(text))
}

func TestSolvitairesRulesAndDeals(t *testing.T) {
	found := 0
	for _, want := range everyGame(t) {
		text, described := asSolvitaire[want.String()]
		if !described {
			continue
		}
		variants, err := Game(text, "rules/My Game.json")
		require.NoError(t, err, want)
		v := variants[0]
		assert.Equal(t, []any{"my-game", *want.Spec(), true}, []any{v.Game(), *v.Spec(), v.DealsAs(want.Rules())}, want)
		p, err := Position(asSolvitairesDeal(t, v.Deal(1)), v, nil, Settings{})
		require.NoError(t, err, want)
		assert.Equal(t, v.Opening(1).Snapshot(), p.Snapshot(), want)
		found++
	}
	assert.Equal(t, len(asSolvitaire), found)
}

// asSolvitairePrints writes a deal as --deal-only does: a list or "" for each place, and ## for a card that is face down.
func asSolvitairePrints(t *testing.T, s solitaire.Snapshot) string {
	list := func(cards ...card.Card) any {
		if len(cards) == 0 {
			return ""
		}
		return cards
	}
	each := func(places []*card.Card) (lists []any) {
		for _, c := range places {
			if lists = append(lists, ""); c != nil {
				lists[len(lists)-1] = list(*c)
			}
		}
		return lists
	}
	var piles []any
	for _, pile := range s.Tableau {
		piles = append(piles, list(pile.Cards...))
	}
	slices.Reverse(s.Stock)
	text, err := json.Marshal(map[string]any{
		"tableau piles": piles, "cells": each(s.Cells), "reserve": each(s.Reserve), "stock": list(s.Stock...), "waste": "",
		"foundations": []any{"", list(s.Foundations...)},
	})
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "??", "##")
}

func TestTheDealsThatSolvitairePrints(t *testing.T) {
	for _, v := range everyGame(t) {
		switch v.Game() {
		case "freecell", "eight-off", "canfield", "king-albert", "forty-thieves", "simple-simon":
			p, err := Position(asSolvitairePrints(t, v.Opening(1).Snapshot()), v, nil, Settings{})
			require.NoError(t, err, v)
			assert.Equal(t, v.Opening(1).Snapshot(), p.Snapshot(), v)
		case "klondike":
			want := v.Opening(1).View().Snapshot()
			text := asSolvitairePrints(t, v.Opening(1).View().Snapshot())
			view, err := View(text, v, nil, Settings{})
			require.NoError(t, err, v)
			assert.Equal(t, want, view.Snapshot(), v)
			_, err = Position(text, v, nil, Settings{})
			assert.ErrorContains(t, err, "give every card")
		}
	}
}

func TestWhatNoGameFileCanSayIsRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		`{"sequences": {"count": 4}}`: "sequences", `{"accordion": {"size": 52}}`: "accordion", `{"max rank": 8}`: "max rank",
		`{"tableau piles": {"spaces policy": "auto-waste-then-stock"}}`: "spaces policy: no game file can say",
		`{"tableau piles": {"move built group": "whole-pile"}}`:         "move built group",
		`{"foundations": {"base card": "7"}}`:                           "base card",
		`{"hole": {"present": true}}`:                                   "hole with foundations",
		`{"tableau piles": {"cuont": 7}}`:                               `unknown field "cuont"`,
		`{"tableau piles": {"count": "7"}}`:                             "count cannot be a JSON string",
		`{"stock": {"size": 50}}`:                                       "2 cards are left for 8 piles",
		`{"cells": {"count": 9}}`:                                       "free_cells",
		`{"piles": [52]}`:                                               "game",
	} {
		_, err := Game(text, "a.json")
		assert.ErrorContains(t, err, want, text)
	}
}

func FuzzSolvitairesRules(f *testing.F) {
	for _, text := range asSolvitaire {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if variants, err := Game(text, "a.json"); err == nil {
			_, err := variants[0].Opening(1).Snapshot().PositionIn(variants[0])
			require.NoError(t, err)
		}
	})
}

func FuzzPositionOfAnyGame(f *testing.F) {
	games := everyGame(f)
	for i, v := range games {
		f.Add(uint(i), Text(v.Opening(1)))
		f.Add(uint(i), `{"tableau piles": [["AS"]], "foundations": ["1H", "2H"], "hole": "3C", "reserve": ["4D"], "cells": [""]}`)
	}
	f.Fuzz(func(t *testing.T, game uint, text string) {
		if p, err := Position(text, games[game%uint(len(games))], nil, Settings{}); err == nil {
			for _, move := range p.LegalMoves() {
				require.NoError(t, p.Clone().Play(move))
			}
		}
	})
}

func TestAMicrosoftDealAsPeopleWriteIt(t *testing.T) {
	for _, text := range []string{"11982", "ms11982", "#11982", "MS 11982", "Game #11,982", "ms-11982"} {
		number, err := MicrosoftDeal(text)
		require.NoError(t, err, text)
		assert.EqualValues(t, 11982, number, text)
	}
	for _, text := range []string{"ms", "1,2", "1-2", "#0", "617a"} {
		_, err := MicrosoftDeal(text)
		assert.Error(t, err, text)
	}
}
