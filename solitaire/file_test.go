package solitaire_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/games"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

const tutorialFile = "../games/testdata/harbour.json"

func parseFile(t testing.TB, name string) solitaire.Catalogue {
	file, err := os.ReadFile(name)
	require.NoError(t, err)
	variants, err := solitaire.ParseGame(file)
	require.NoError(t, err, name)
	return variants
}

func TestTheTutorialShowsItsFile(t *testing.T) {
	file, err := os.ReadFile(tutorialFile)
	require.NoError(t, err)
	page, err := os.ReadFile("../docs/game-files.md")
	require.NoError(t, err)
	assert.Contains(t, string(page), string(file))
	assert.Contains(t, strings.Join(strings.Fields(strings.ReplaceAll(string(page), "\n>", "\n")), " "), parseFile(t, tutorialFile)[0].Summary())
}

func TestAFileAsPeopleTypeItIsTheSameGame(t *testing.T) {
	clean, err := solitaire.ParseGame([]byte(`{"game": "a", "piles": [26, 26], "build": "same-colour", "face_down": "covered"}`))
	require.NoError(t, err)
	typed, err := solitaire.ParseGame([]byte("\ufeff{\r\n\t\"game\": \"a\", \"piles\": [26, 26], \"build\": \"Same Color\", \"face_down\": \"Covered\", \"stock\": null}\r\n"))
	require.NoError(t, err)
	assert.Equal(t, clean[0].Spec(), typed[0].Spec())
	assert.True(t, clean[0].DealsAs(typed[0].Rules()))
}

func TestABadFileGetsTheFieldAndTheCause(t *testing.T) {
	const piles, pairs = `"game": "a", "piles": [26, 26], `, `"game": "a", "goal": "pairs", `
	for words, want := range map[string]string{
		`"piles": [52]`:               "file.game: it must be a string",
		`"game": "My Game"`:           `file.game: "My Game" cannot be part of an address`,
		`"game": "a"`:                 "file.piles: it must be a list of 1 to 20 numbers",
		`"game": "a", "piles": [52],`: "not JSON: look for a missing or spare comma",
		`"game": "a", "piles": [` + strings.Repeat("1,", 20) + `32]`: "file.piles: it must be a list of 1 to 20",
		`"game": "a", "piles": [52, 0]`:                              "file.piles: a pile has no card",
		`"game": "a", "piles": [[1, 1], [50]]`:                       "file.piles[1]: it must be",
		`"game": "a", "piles": [7, "7"]`:                             "file.piles[1]: it must be a whole number from 0 to 52",
		piles + `"stock": 3`:                                         "the cards add up to 55 (piles 52, stock 3), but the deck has 52",
		piles + `"cells": 4`:                                         `file: it has no "cells": use game, variants`,
		piles + `"decks": 1, "decks": 1`:                             `it has "decks" twice`,
		piles + `"decks": 3`:                                         "file.decks: it must be a whole number from 1 to 2",
		piles + `"build": "up"`:                                      `file.build: "up" is unknown: use one of other-colour,`,
		piles + `"draw": 3`:                                          "file.draw: it needs a stock",
		piles + `"suits": 2`:                                         `file.suits: it needs the goal "runs"`,
		piles + `"face_down": [26, 0]`:                               "file.face_down: pile 1 would have no card face up",
		piles + `"face_down": "all"`:                                 `file.face_down: "all" is unknown`,
		piles + `"score": {"bonus": 1}`:                              `file.score: it has no "bonus"`,
		piles + `"page": "//example.org/daily"`:                      "file.page:",
		piles + `"title": "a\nb"`:                                    "file.title: it must be one line",
		piles + `"variants": {"b": {"decks": 2}}`:                    "file.variants.b: the cards add up to 52 (piles 52), but the deck has 104",
		piles + `"variants": {}`:                                     "file.variants: it must be an object of 1 to 32",
		piles + `"summary": "` + strings.Repeat("x", 1<<16) + `"`:    "more than 64 KiB",
		pairs + `"slots": ["##"]`:                                    "file.slots: two cards of row 1 overlap",
		pairs + `"slots": ["# O"]`:                                   "file.slots: row 1 has 'O'",
		pairs + `"slots": ["#"], "stock": 51, "space": "any"`:        `file.space: it needs the goal "foundations" or "runs"`,
	} {
		_, err := solitaire.ParseGame([]byte("{" + words + "}"))
		assert.ErrorContains(t, err, want)
	}
}

// FuzzGameFile holds that whatever is accepted can be dealt, explained and played, and read again from Variant.File.
func FuzzGameFile(f *testing.F) {
	for _, v := range everyVariant(f) {
		f.Add(v.File())
	}
	f.Fuzz(func(t *testing.T, file string) {
		variants, err := solitaire.ParseGame([]byte(file))
		if err != nil {
			return
		}
		again, err := solitaire.ParseGame([]byte(variants[0].File()))
		require.NoError(t, err)
		random := rand.New(rand.NewPCG(1, 1))
		for i, v := range variants {
			require.True(t, v.DealsAs(again[i].Rules()))
			require.NotEmpty(t, v.Summary())
			p := v.Opening(seed.Seed(len(file)))
			for legal, n := p.LegalMoves(), 0; len(legal) > 0 && n < 40; legal, n = p.LegalMoves(), n+1 {
				require.NoError(t, p.Play(legal[random.IntN(len(legal))]))
			}
			_, err := p.Snapshot().PositionIn(v)
			require.NoError(t, err)
		}
	})
}

func TestEachListedGameHasItsOwnFileAndPage(t *testing.T) {
	pages := map[string]bool{}
	for _, v := range solitaire.Variants().Dailies() {
		assert.False(t, pages[v.Page()], v.Page())
		pages[v.Page()] = true
	}
	assert.Equal(t, games.Names(), solitaire.Variants().Games())
}
