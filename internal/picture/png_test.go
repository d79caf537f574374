package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

func decodePNG(t *testing.T, v *solitaire.Variant, s seed.Seed) *image.RGBA {
	data, err := PNG(v, v.Deal(s))
	require.NoError(t, err)
	decoded, err := png.Decode(bytes.NewReader(data))
	require.NoError(t, err)
	require.Equal(t, image.Rect(0, 0, 1200, 630), decoded.Bounds())
	table := image.NewRGBA(decoded.Bounds())
	draw.Draw(table, table.Rect, decoded, image.Point{}, draw.Src)
	return table
}

func TestPNGPaintsEveryPartOfTheTable(t *testing.T) {
	for v, want := range map[*solitaire.Variant][]color.RGBA{
		classic.FreeCell:    {felt, feltDark, paper, black, red, gold}, // all 52 faces
		classic.Spider1Suit: {felt, blue, paper, black},
	} {
		area := map[color.RGBA]int{}
		for p := range slices.Chunk(decodePNG(t, v, sample).Pix, 4) {
			area[color.RGBA{p[0], p[1], p[2], p[3]}]++
		}
		for _, colour := range want {
			assert.Greater(t, area[colour], 500, "%v: %s", v, hex(colour))
		}
	}
}

func TestPNGIsCloseToAPaintingInFullColour(t *testing.T) {
	for _, v := range solitaire.Variants() {
		want := image.NewRGBA(image.Rect(0, 0, PNGWidth, PNGHeight))
		draw.Draw(want, want.Rect, image.NewUniform(felt), image.Point{}, draw.Src)
		zoom, pieces := arrange(v, v.Deal(sample)).fit()
		for _, p := range pieces {
			painted := sheetAt(zoom).paint(p.figure)
			draw.Draw(want, painted.Rect.Add(image.Pt(p.x, p.y)), painted, image.Point{}, draw.Over)
		}
		far := 0
		for i, got := range decodePNG(t, v, sample).Pix {
			if max(got, want.Pix[i])-min(got, want.Pix[i]) > 24 {
				far++
			}
		}
		assert.Less(t, far, 100, v)
	}
}

func TestEachCardIsDrawnOnce(t *testing.T) {
	v := classic.FreeCell
	decodePNG(t, v, sample)
	layout := v.Deal(seed.Of("another"))
	// Painting one card takes more allocations than this, in the growth of its rows alone.
	assert.Less(t, testing.AllocsPerRun(3, func() { _, _ = PNG(v, layout) }), 400.0)
}
