package picture

import (
	"encoding/xml"
	"image"
	"regexp"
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
	sort(l.Slots, func(i int) bool { return v == classic.TriPeaks && i < 18 })
	sort(l.Waste, func(int) bool { return false })
	sort(l.Stock, func(i int) bool { return v != classic.Pyramid || i > 0 })
	return shown, hidden
}

func TestSVGShowsExactlyTheFaceUpCards(t *testing.T) {
	for _, v := range solitaire.Variants() {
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
	for _, v := range solitaire.Variants() {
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
	for _, v := range solitaire.Variants() {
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
