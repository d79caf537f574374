package picture

import (
	"bytes"
	"fmt"
	"html"
	"image/color"

	"fairdeal/solitaire"
)

// SVG draws an opening layout of the variant. The document has no script, style or outside
// reference, so it shows under any Content-Security-Policy.
func SVG(v *solitaire.Variant, l solitaire.Layout) []byte {
	s := arrange(v, l)
	figures := make([]figure, len(s.pieces))
	for i, p := range s.pieces {
		figures[i] = p.figure
	}

	var b bytes.Buffer
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" role="img">`+"\n", s.width, s.height)
	fmt.Fprintf(&b, "<title>%s: the opening layout</title>\n", html.EscapeString(v.Title()))
	define(&b, figures)
	fmt.Fprintf(&b, `<rect width="%d" height="%d" fill="%s"/>`+"\n", s.width, s.height, hex(felt))
	for _, p := range s.pieces {
		fmt.Fprintf(&b, `<use href="#%s" x="%d" y="%d"/>`+"\n", p.figure.id(), p.x, p.y)
	}
	b.WriteString("</svg>\n")
	return b.Bytes()
}

// define writes each figure, and each shape that the figures use, once.
func define(b *bytes.Buffer, figures []figure) {
	b.WriteString("<defs>\n")
	defined := map[string]bool{}
	isNew := func(id string) bool {
		known := defined[id]
		defined[id] = true
		return !known
	}
	for _, f := range figures {
		if !isNew(f.id()) {
			continue
		}
		marks := f.marks()
		for _, m := range marks {
			if isNew(m.shape.id) {
				writeShape(b, m.shape)
			}
		}
		fmt.Fprintf(b, `<g id="%s">`, f.id())
		for _, m := range marks {
			writeMark(b, m)
		}
		b.WriteString("</g>\n")
	}
	b.WriteString("</defs>\n")
}

func writeShape(b *bytes.Buffer, s *shape) {
	fmt.Fprintf(b, `<path id="%s" d="%s"`, s.id, s.path)
	if s.pen > 0 {
		fmt.Fprintf(b, ` fill="none" stroke-width="%g" stroke-linecap="round" stroke-linejoin="round"`, s.pen)
	}
	b.WriteString("/>\n")
}

func writeMark(b *bytes.Buffer, m mark) {
	paint := "fill"
	if m.shape.pen > 0 {
		paint = "stroke"
	}
	fmt.Fprintf(b, `<use href="#%s" %s="%s"`, m.shape.id, paint, hex(m.colour))
	if m != whole(m.shape, m.colour) {
		fmt.Fprintf(b, ` transform="translate(%g %g) scale(%g)"`, m.x, m.y, m.scale)
	}
	b.WriteString("/>")
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
