package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/klauspost/compress/zlib"

	"fairdeal/solitaire"
)

// The size of a PNG in pixels, which is what link previews ask for.
const (
	PNGWidth  = 1200
	PNGHeight = 630
)

// PNG draws an opening layout of the variant, as large as fits and centred.
func PNG(v *solitaire.Variant, l solitaire.Layout) ([]byte, error) {
	canvas := canvases.Get().(*canvas)
	defer canvases.Put(canvas)
	clear(canvas.rows) // to felt
	zoom, pieces := arrange(v, l).fit()
	sheet := sheetAt(zoom)
	for _, p := range pieces {
		sheet.sprite(p.figure).paste(&canvas.table, image.Pt(p.x, p.y))
	}
	return canvas.encode()
}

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

// A canvas is a table whose pixels lie as a PNG file has them, each row after a byte of 0 that means "no filter".
// Compressing is most of a picture's cost, and package image/png is tied to a slower compressor.
type canvas struct {
	rows       []byte
	table      image.Paletted
	compressor *zlib.Writer
}

var canvases = sync.Pool{New: func() any {
	const stride = 1 + PNGWidth
	rows := make([]byte, stride*PNGHeight)
	compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // only a bad level fails
	return &canvas{rows, image.Paletted{Pix: rows[1:], Stride: stride, Rect: image.Rect(0, 0, PNGWidth, PNGHeight)}, compressor}
}}

// encode writes the four chunks of an indexed-colour file, as RFC 2083 has them.
func (c *canvas) encode() ([]byte, error) {
	var pixels bytes.Buffer
	c.compressor.Reset(&pixels)
	_, err := c.compressor.Write(c.rows)
	if err := errors.Join(err, c.compressor.Close()); err != nil {
		return nil, fmt.Errorf("compressing the picture: %w", err)
	}
	const bitsPerPixel, indexedColour = 8, 3
	size := binary.BigEndian.AppendUint64(nil, PNGWidth<<32|PNGHeight)
	var colours []byte
	for _, colour := range palette() {
		rgb := colour.(color.RGBA)
		colours = append(colours, rgb.R, rgb.G, rgb.B)
	}
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(size, bitsPerPixel, indexedColour, 0, 0, 0))
	file = appendChunk(file, "PLTE", colours)
	file = appendChunk(file, "IDAT", pixels.Bytes())
	return appendChunk(file, "IEND", nil), nil
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
