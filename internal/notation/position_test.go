package notation

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/solitaire"
)

func TestBoards(t *testing.T) {
	clean := boardText(t, solitaire.MicrosoftDeal(617).Opening())
	forms := asSaved(t, clean)
	forms["as typed"] = strings.NewReplacer("T", "10", "S", "♠", "H", "♥️", "D", "♦", "C", "♣").Replace(clean)
	forms["Freecell Solver's"] = "-=-=-=-=-=-\n\nFoundations: H-0 C-0 D-0 S-0 \nFreecells:                \n" +
		regexp.MustCompile(`(?m)^\w`).ReplaceAllString(clean, ": $0")
	for name, file := range forms {
		p, err := Position(read(t, file), nil, solitaire.Find, Settings{})
		require.NoError(t, err, name)
		assert.Equal(t, classic.FreeCell.Rules(), p.Rules())
		assert.Equal(t, solitaire.MicrosoftDeal(617).Layout().Tableau, p.Tableau(), name)
	}
}

func TestLayoutJSONAloneOrInsideADeal(t *testing.T) {
	for _, v := range solitaire.Variants() {
		for named, value := range map[*solitaire.Variant]any{
			v: v.Deal(1), nil: map[string]any{"game": v.Game(), "variant": v.Name(), "layout": v.Deal(1)},
		} {
			clean, err := json.MarshalIndent(value, "", " ")
			require.NoError(t, err)
			for name, file := range asSaved(t, string(clean)) {
				file = strings.ReplaceAll(file, "NULL", "null") // an empty cell, which in capitals is not JSON
				p, err := Position(read(t, file), named, solitaire.Find, Settings{})
				require.NoError(t, err, name)
				assert.Equal(t, v.Opening(1).Snapshot(), p.Snapshot())
			}
		}
	}
}

func TestBadLayoutsNameTheirFault(t *testing.T) {
	clean := boardText(t, solitaire.MicrosoftDeal(617).Opening())
	for file, want := range map[string]string{
		strings.Replace(clean, "AD", "7D", 1):                     "line 2: 7D is doubled, having been on line 1: change one to the card that is missing (AD)",
		strings.Replace(clean, "AD ", "", 1):                      "missing: AD",
		"\n" + strings.Replace(clean, "AD", "1D", 1):              `line 3: "1D" is not a card`,
		"Foundations: H-A\n" + clean:                              "AH is doubled, having been on line 1",
		sample(t, "bad-header.txt"):                               `line 1: "none" is not a foundation`,
		"Freecells: none\n" + clean:                               `line 1: "none" is not a card`,
		sample(t, "fc-solve/mid-game-default.txt"):                "a second board begins here",
		strings.ReplaceAll(firstPicture(t), "  ", " "):            "line 8: its cards do not stand below",
		strings.Replace(sample(t, "mid-game.txt"), ": \n", "", 1): "a colon alone for an empty one",
		`{"verdict": "winnable"}`:                                 `no "tableau"`,
		`{"tableau": [], "house_rules": {"cells": 2}}`:            `house_rules cannot have "cells"`,
		strings.Replace(clean, "\n", " ", 1):                      "7 tableau piles",
		"AS 2S 3S 4S 5S 6S 7S 8S\n":                               "a pile a line",
		"":                                                        "no cards",
		"{\n\"tableau\": [\n{]}":                                  "line 3: the JSON is broken",
		"{\n\"tableau\": 7}":                                      "tableau cannot be a JSON number",
		`{"tableau": [{"cards": ["ZZ"]}]}`:                        `"ZZ" is not a card`,
	} {
		_, err := Position(file, classic.FreeCell, solitaire.Find, Settings{})
		assert.ErrorContains(t, err, want)
	}
}

// firstPicture is mid-game.txt as Freecell Solver draws it.
func firstPicture(t *testing.T) string {
	picture, _, _ := strings.Cut(sample(t, "fc-solve/mid-game-default.txt"), "=====")
	return picture
}

func TestOtherFormsOfAnOpening(t *testing.T) {
	for _, name := range []string{"rows-as-on-screen.txt", "tableau-piles.json"} {
		for form, file := range asSaved(t, sample(t, name)) {
			file = strings.Replace(file, "tableau\tpiles", "tableau piles", 1)
			p, err := Position(read(t, file), nil, solitaire.Find, Settings{})
			require.NoError(t, err, "%s, %s", name, form)
			assert.Equal(t, board(t, "board.txt").Snapshot(), p.Snapshot(), "%s, %s", name, form)
		}
	}
}

func TestABoardInMidGame(t *testing.T) {
	p := board(t, "mid-game.txt")
	assert.Equal(t, []string{"JS 3D -- 2D", "3H 4S", "", "8H 7S 6D 5C"},
		[]string{card.Spell(p.Cells()), card.Spell(p.FoundationTops()), card.Spell(p.Tableau()[2].Cards), card.Spell(p.Tableau()[6].Cards)})
	for name, file := range asSaved(t, boardText(t, p)) {
		again, err := Position(read(t, file), nil, solitaire.Find, Settings{})
		require.NoError(t, err, name)
		assert.Equal(t, p.Snapshot(), again.Snapshot(), name)
	}
	drawn, err := Position(firstPicture(t), nil, solitaire.Find, Settings{})
	require.NoError(t, err)
	assert.Equal(t, p.Tableau(), drawn.Tableau())
	assert.Equal(t, "JS 3D 2D --", card.Spell(drawn.Cells()))
}

func TestSolvitairesKlondike(t *testing.T) {
	want := classic.KlondikeTurn3.Opening(1)
	want.Replay([]solitaire.Move{solitaire.Draw})
	var piles [][]string
	for _, pile := range want.Tableau() {
		piles = append(piles, strings.Fields(strings.ToLower(card.Spell(pile.Cards[:pile.FaceDown]))+" "+pile.Top().String()))
	}
	stock := slices.Clone(want.Stock())
	slices.Reverse(stock)
	file, err := json.Marshal(map[string]any{"tableau piles": piles, "stock": stock, "waste": want.Waste(), "foundations": [][]string{{}}})
	require.NoError(t, err)
	p, err := Position(string(file), classic.KlondikeTurn3, solitaire.Find, Settings{})
	require.NoError(t, err)
	assert.Equal(t, want.Snapshot(), p.Snapshot())
	_, err = Position(string(file), nil, solitaire.Find, Settings{})
	assert.ErrorContains(t, err, "add --game")
}

// played returns the report of a game of random moves.
func played(rules solitaire.Rules, moves int) solitaire.ScoredReport {
	p, random := rules.Opening(1), rand.New(rand.NewPCG(1, 2))
	for legal := p.LegalMoves(); len(legal) > 0 && moves > 0; legal, moves = p.LegalMoves(), moves-1 {
		p.Replay(legal[random.IntN(len(legal)):][:1])
	}
	return p.ReplayScored(nil)
}

func TestAPositionAloneOrInsideAReplay(t *testing.T) {
	for _, v := range solitaire.Variants() {
		report := played(v.Rules(), 60)
		for _, value := range []any{report, report.Position} {
			clean, err := json.MarshalIndent(value, "", " ")
			require.NoError(t, err)
			forms := asSaved(t, string(clean))
			forms["with points"] = regexp.MustCompile(`: \d+`).ReplaceAllString(string(clean), "$0.0")
			for name, file := range forms {
				if name != "upper" { // NULL is not JSON
					p, err := Position(read(t, file), nil, solitaire.Find, Settings{})
					require.NoError(t, err, name)
					assert.Equal(t, report.Position, p.Snapshot(), name)
				}
			}
		}
	}
}

func TestHouseRulesTakeThePlaceOfAPositions(t *testing.T) {
	p, err := classic.KlondikeTurn3.Opening(1).With(solitaire.HouseRules{MaxPasses: new(2), FoundationReturns: new(false)})
	require.NoError(t, err)
	file, err := json.Marshal(p.ReplayScored(slices.Repeat([]solitaire.Move{solitaire.Draw}, 9)))
	require.NoError(t, err)
	looser, err := Position(string(file), nil, solitaire.Find, Settings{House: solitaire.HouseRules{MaxPasses: new(5)}})
	require.NoError(t, err)
	assert.Equal(t, "max_passes=5,foundation_returns=false", looser.Rules().House().String())
	_, err = Position(string(file), nil, solitaire.Find, Settings{House: solitaire.HouseRules{MaxPasses: new(1)}})
	assert.ErrorContains(t, err, "on pass 2, but max_passes is 1")
}

func FuzzPosition(f *testing.F) {
	for _, name := range []string{"board.txt", "mid-game.txt", "rows-as-on-screen.txt", "tableau-piles.json"} {
		f.Add(sample(f, name))
	}
	f.Add(sample(f, "fc-solve/mid-game-default.txt")[:420])
	for _, v := range solitaire.Variants() {
		file, err := json.Marshal(played(v.Rules(), 30))
		require.NoError(f, err)
		f.Add(string(file))
	}
	f.Fuzz(func(t *testing.T, file string) {
		p, err := Position(read(t, file[:min(len(file), MaxFileSize)]), nil, solitaire.Find, Settings{})
		if err != nil {
			return
		}
		saved, err := json.Marshal(p.Snapshot())
		require.NoError(t, err)
		again, err := Position(string(saved), nil, solitaire.Find, Settings{})
		require.NoError(t, err)
		require.Equal(t, p.LegalMoves(), again.LegalMoves())
		for _, move := range p.LegalMoves() {
			require.NoError(t, p.Clone().Play(move))
		}
	})
}
