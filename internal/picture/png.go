package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"

	"fairdeal/internal/solitaire"
)

// The size of a PNG in pixels, which is what link previews ask for.
const (
	PNGWidth  = 1200
	PNGHeight = 630
)

// PNG draws an opening layout of the variant, as large as fits and centred.
func PNG(v *solitaire.Variant, l solitaire.Layout) ([]byte, error) {
	s := arrange(v, l)
	zoom := min(PNGWidth/float64(s.width), PNGHeight/float64(s.height))
	pixels := func(units int) int { return int(math.Round(float64(units) * zoom)) }
	corner := image.Pt(PNGWidth-pixels(s.width), PNGHeight-pixels(s.height)).Div(2)

	table := image.NewRGBA(image.Rect(0, 0, PNGWidth, PNGHeight))
	draw.Draw(table, table.Rect, image.NewUniform(felt), image.Point{}, draw.Src)
	masks := map[mark]*image.Alpha{}
	for _, p := range s.pieces {
		at := corner.Add(image.Pt(pixels(p.x), pixels(p.y)))
		for _, m := range p.figure.marks() {
			mask, ok := masks[m]
			if !ok {
				mask = rasterize(m, zoom)
				masks[m] = mask
			}
			draw.DrawMask(table, mask.Rect.Add(at), image.NewUniform(m.colour), image.Point{}, mask, mask.Rect.Min, draw.Over)
		}
	}

	var b bytes.Buffer
	if err := png.Encode(&b, table); err != nil {
		return nil, fmt.Errorf("encoding the picture: %w", err)
	}
	return b.Bytes(), nil
}
