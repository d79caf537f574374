package picture

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"
	"strconv"
	"strings"

	"golang.org/x/image/vector"
)

// A point is x + yi, which makes sums and scaling plain arithmetic.
type point = complex128

// curveSteps is how many straight lines stand for a curve. More would not show at a card's size.
const curveSteps = 12

// rasterize returns the pixels that a mark covers, counted from its figure's corner.
func rasterize(m mark, zoom float64) *image.Alpha {
	lines := flatten(m.shape.path)
	radius := m.shape.pen * m.scale * zoom / 2
	var bounds image.Rectangle
	for _, line := range lines {
		for i, p := range line {
			line[i] = (p*complex(m.scale, 0) + complex(m.x, m.y)) * complex(zoom, 0)
			bounds = bounds.Union(around(line[i], radius))
		}
	}
	mask := image.NewAlpha(bounds)
	if radius == 0 {
		fill(mask, lines)
		return mask
	}
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			trace(mask, line[i-1], line[i], radius)
		}
	}
	return mask
}

// around returns a square of pixels that holds a disc and its soft edge.
func around(p point, radius float64) image.Rectangle {
	x, y := int(real(p)), int(imag(p))
	return image.Rect(x, y, x+1, y+1).Inset(-int(radius) - 2)
}

func fill(mask *image.Alpha, lines [][]point) {
	r := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	local := func(p point) (x, y float32) {
		return float32(real(p)) - float32(mask.Rect.Min.X), float32(imag(p)) - float32(mask.Rect.Min.Y)
	}
	for _, line := range lines {
		r.MoveTo(local(line[0]))
		for _, p := range line[1:] {
			r.LineTo(local(p))
		}
		r.ClosePath()
	}
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

// trace covers the pixels within radius of the line from a to b. Package vector only fills.
func trace(mask *image.Alpha, a, b point, radius float64) {
	box := around(a, radius).Union(around(b, radius))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			centre := complex(float64(x)+0.5, float64(y)+0.5)
			along := clamp(real((centre - a) / (b - a)))
			distance := cmplx.Abs(centre - a - (b-a)*complex(along, 0))
			cover := uint8(math.Round(0xff * clamp(radius+0.5-distance)))
			mask.SetAlpha(x, y, color.Alpha{A: max(cover, mask.AlphaAt(x, y).A)})
		}
	}
}

func clamp(x float64) float64 { return min(max(x, 0), 1) }

// flatten turns a shape's path into runs of points, one for each M.
func flatten(path string) [][]point {
	fields := strings.Fields(path)
	next := func() string {
		field := fields[0]
		fields = fields[1:]
		return field
	}
	number := func() float64 {
		n, err := strconv.ParseFloat(next(), 64)
		if err != nil {
			panic("picture: bad path " + path) // Paths are constants, and the tests draw them all.
		}
		return n
	}
	nextPoint := func() point { return complex(number(), number()) }

	var lines [][]point
	for len(fields) > 0 {
		command := next()
		if command == "M" {
			lines = append(lines, nil)
		}
		line := &lines[len(lines)-1]
		switch command {
		case "M", "L":
			*line = append(*line, nextPoint())
		case "C":
			*line = appendCurve(*line, nextPoint(), nextPoint(), nextPoint())
		case "Z":
			*line = append(*line, (*line)[0])
		}
	}
	return lines
}

// appendCurve continues a line along a cubic Bézier curve.
func appendCurve(line []point, b, c, d point) []point {
	a := line[len(line)-1]
	for step := 1; step <= curveSteps; step++ {
		t := complex(float64(step)/curveSteps, 0)
		u := 1 - t
		line = append(line, u*u*u*a+3*u*u*t*b+3*u*t*t*c+t*t*t*d)
	}
	return line
}
