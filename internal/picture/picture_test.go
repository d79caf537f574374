package picture

import (
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

var sample = seed.Of("picture")

// everyShape has the built-in games, and some that use the words in other ways.
func everyShape(t *testing.T) solitaire.Catalogue {
	all := solitaire.Variants()
	paths, err := filepath.Glob("../../games/*.json")
	require.NoError(t, err)
	files := []string{
		`{"game": "a", "goal": "pairs", "piles": [4, 4, 4, 4, 4, 4], "reserve": 4, "stock": 24}`,
		`{"game": "b", "goal": "pairs", "slots": ["# # # # # #", "# # # # # #"], "stock": 40}`,
		`{"game": "c", "goal": "waste", "piles": [10, 10, 10, 10, 9], "pile_rows": 3, "free_cells": 2, "cells_filled": 2}`,
		`{"game": "d", "goal": "waste", "slots": ["# # # # #", " # # # #"], "reserve": 15, "reserve_stacked": true, "stock": 27}`,
		`{"game": "e", "decks": 2, "piles": [1, 1], "reserve": 20, "reserve_stacked": true, "stock": 81, "draw": "piles", "foundation_start": "dealt"}`,
		`{"game": "f", "piles": [6, 6, 6, 6, 6, 6], "reserve": 16, "reserve_stacked": true}`,
	}
	for _, path := range paths {
		if text, err := os.ReadFile(path); assert.NoError(t, err) && filepath.Base(path) != "index.json" && !slices.Contains(solitaire.Games(), strings.TrimSuffix(filepath.Base(path), ".json")) {
			files = append(files, string(text))
		}
	}
	for _, file := range files {
		variants, err := solitaire.ParseGame([]byte(file))
		require.NoError(t, err)
		all = append(all, variants...)
	}
	return all
}

// split returns the cards that a player sees at the start, and where the others lie.
func split(v *solitaire.Variant, l solitaire.Layout) (shown []string, hidden []*card.Card) {
	sort := func(cards []card.Card, isHidden func(i int) bool) {
		for i, c := range cards {
			if isHidden(i) {
				hidden = append(hidden, &cards[i])
			} else {
				shown = append(shown, c.String())
			}
		}
	}
	for _, pile := range l.Tableau {
		sort(pile.Cards, func(i int) bool { return i < pile.FaceDown })
	}
	sort(l.Slots, func(i int) bool { return v.SlotFaceDown(l.Slots, i) })
	sort(l.Waste, func(int) bool { return false })
	sort(l.Stock, func(i int) bool { return v.Spec().Goal != solitaire.ToPairs || i > 0 })
	sort(l.Foundations, func(int) bool { return false })
	sort(l.Reserve, func(i int) bool { return v.Spec().ReserveStacked && i < len(l.Reserve)-1 })
	for _, c := range l.Cells {
		if c != nil {
			shown = append(shown, c.String())
		}
	}
	return shown, hidden
}

func TestSVGShowsExactlyTheFaceUpCards(t *testing.T) {
	for _, v := range everyShape(t) {
		layout := v.Deal(sample)
		var document struct {
			Width  int `xml:"width,attr"`
			Height int `xml:"height,attr"`
			Uses   []struct {
				Href string `xml:"href,attr"`
				X    int    `xml:"x,attr"`
				Y    int    `xml:"y,attr"`
			} `xml:"use"`
		}
		require.NoError(t, xml.Unmarshal(SVG(v, layout), &document), v)

		width, height := Size(v, layout)
		assert.Equal(t, image.Pt(width, height), image.Pt(document.Width, document.Height), v)
		var drawn []string
		for _, use := range document.Uses {
			assert.True(t, image.Rect(use.X, use.Y, use.X+cardWidth, use.Y+cardHeight).In(image.Rect(0, 0, width, height)), v)
			if name, ok := strings.CutPrefix(use.Href, "#card-"); ok {
				drawn = append(drawn, name)
			}
		}
		shown, _ := split(v, layout)
		assert.ElementsMatch(t, shown, drawn, v)
	}
}

func TestHiddenCardsLeaveNoTrace(t *testing.T) {
	for _, v := range everyShape(t) {
		layout := v.Deal(sample)
		changed := v.Deal(sample)
		_, hidden := split(v, changed)
		for _, c := range hidden {
			*c = card.New(card.Ace, card.Clubs)
		}
		assert.Equal(t, SVG(v, layout), SVG(v, changed), v)
	}
}

func TestEveryReferenceIsDefinedOnce(t *testing.T) {
	freeCell := string(SVG(classic.FreeCell, classic.FreeCell.Deal(sample)))
	var ids []string
	for _, match := range regexp.MustCompile(` id="([^"]+)"`).FindAllStringSubmatch(freeCell, -1) {
		assert.NotContains(t, ids, match[1])
		ids = append(ids, match[1])
	}
	for _, match := range regexp.MustCompile(`href="#([^"]+)"`).FindAllStringSubmatch(freeCell, -1) {
		assert.Contains(t, ids, match[1])
	}
	assert.Equal(t, 52, strings.Count(freeCell, `id="card-`))
}

func TestNothingHidesARankOrASuitAndEmptyPlacesLieClear(t *testing.T) {
	const rankAndSuit = 48 // down from a card's top edge
	area := func(p piece, height int) image.Rectangle { return image.Rect(p.x, p.y, p.x+cardWidth, p.y+height) }
	for _, v := range everyShape(t) {
		pieces := arrange(v, v.Deal(sample)).pieces
		for i, lower := range pieces {
			for _, upper := range pieces[i+1:] {
				switch {
				case lower.figure > back || upper.figure > back:
					assert.False(t, area(lower, cardHeight).Overlaps(area(upper, cardHeight)), "%v: %s meets %s", v, upper.figure.id(), lower.figure.id())
				case lower.figure < back:
					assert.False(t, area(lower, rankAndSuit).Overlaps(area(upper, cardHeight)), "%v: %s hides %s", v, upper.figure.id(), lower.figure.id())
				}
			}
		}
	}
}

func TestRasterizeCoversTheRightArea(t *testing.T) {
	for s, want := range map[shape]float64{
		{path: "M 0 0 L 10 0 L 10 20 L 0 20 Z"}: 200,
		{path: "M 0 0 L 30 40", pen: 4}:         50*4 + 3.14*2*2,
	} {
		const zoom = 3
		var area float64
		for _, alpha := range rasterize(whole(&s, black), zoom).Pix {
			area += float64(alpha) / 0xff
		}
		assert.InEpsilon(t, want, area/zoom/zoom, 0.01, s.path)
	}
}

// A link's preview and a page that keeps room for the picture both count on it.
func TestReleasedPicturesStayAsTheyAre(t *testing.T) {
	hash := sha256.New()
	for _, v := range []*solitaire.Variant{
		classic.KlondikeTurn1, classic.KlondikeDouble, classic.FreeCell, classic.Spider2Suit, classic.Yukon, classic.Pyramid, classic.TriPeaks,
	} {
		hash.Write(SVG(v, v.Deal(1)))
	}
	assert.Equal(t, "4ef518424bec43cd", fmt.Sprintf("%.8x", hash.Sum(nil)))
}
