package picture

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"sync"

	"fairdeal/solitaire"
)

// The size of a PNG in pixels, which is what link previews ask for.
const (
	PNGWidth  = 1200
	PNGHeight = 630
)

// PNG draws an opening layout of the variant, as large as fits and centred.
func PNG(v *solitaire.Variant, l solitaire.Layout) ([]byte, error) {
	table := image.NewPaletted(image.Rect(0, 0, PNGWidth, PNGHeight), palette())
	zoom, pieces := arrange(v, l).fit()
	sheet := sheetAt(zoom)
	for _, p := range pieces {
		sheet.sprite(p.figure).paste(table, image.Pt(p.x, p.y))
	}
	var file bytes.Buffer
	err := encoder.Encode(&file, table)
	return file.Bytes(), err
}

var encoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(bufferPool)}

// A bufferPool keeps compressors, which take a megabyte each.
type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer) // the encoder makes one for nil
	return buffer
}

func (p *bufferPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }

// fit returns the pixels to a unit at which the scene fills a PNG, and the pieces' places in pixels.
func (s *scene) fit() (zoom float64, pieces []piece) {
	zoom = min(PNGWidth/float64(s.width), PNGHeight/float64(s.height))
	pixels := func(units int) int { return int(math.Round(float64(units) * zoom)) }
	left, top := (PNGWidth-pixels(s.width))/2, (PNGHeight-pixels(s.height))/2
	for _, p := range s.pieces {
		pieces = append(pieces, piece{p.figure, left + pixels(p.x), top + pixels(p.y)})
	}
	return zoom, pieces
}
