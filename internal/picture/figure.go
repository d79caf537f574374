package picture

import (
	"image/color"

	"fairdeal/card"
)

const (
	cardWidth  = 100
	cardHeight = 140
)

var (
	felt     = color.RGBA{0x17, 0x59, 0x45, 0xff}
	feltDark = color.RGBA{0x12, 0x4b, 0x3a, 0xff}
	feltLine = color.RGBA{0x4a, 0x8a, 0x74, 0xff}
	paper    = color.RGBA{0xff, 0xfd, 0xf7, 0xff}
	edge     = color.RGBA{0x6f, 0x7a, 0x72, 0xff}
	black    = color.RGBA{0x1b, 0x1f, 0x24, 0xff}
	red      = color.RGBA{0xc4, 0x1e, 0x2f, 0xff}
	gold     = color.RGBA{0xd9, 0xa0, 0x2b, 0xff}
	cream    = color.RGBA{0xf8, 0xec, 0xcb, 0xff}
	blue     = color.RGBA{0x27, 0x46, 0x85, 0xff}
	paleBlue = color.RGBA{0x7f, 0x9b, 0xd1, 0xff}
)

// A figure is something the size of a card: a card's face, numbered as the card is, or one of these.
type figure uint8

const (
	back figure = 64 + iota
	space
	foundation
	baseRank // plus a rank: an empty foundation that starts there
)

// id names the figure in an SVG.
func (f figure) id() string {
	switch f {
	case back:
		return "back"
	case space:
		return "space"
	case foundation:
		return "foundation"
	}
	if f > baseRank {
		return "base-" + card.Rank(f-baseRank).String()
	}
	return "card-" + card.Card(f).String()
}

// A mark is a shape in one colour, scaled and then moved to x, y within a figure.
type mark struct {
	shape       *shape
	colour      color.RGBA
	x, y, scale float64
}

func whole(s *shape, colour color.RGBA) mark { return mark{s, colour, 0, 0, 1} }

// marks returns the figure's drawing, in the order of painting.
func (f figure) marks() []mark {
	switch f {
	case back:
		return []mark{whole(&outline, edge), whole(&inside, paper), whole(&backPanel, blue), whole(&lattice, paleBlue)}
	case space:
		return []mark{whole(&outline, feltLine), whole(&inside, feltDark)}
	case foundation:
		return append(space.marks(), mark{&ring, feltLine, 50, 70, 1})
	}
	if f > baseRank {
		return append(space.marks(), mark{&ranks[f-baseRank-1], feltLine, 31, 45, 1.6})
	}
	return face(card.Card(f))
}

// face puts a large rank and suit along the top edge, where they show in a fanned pile and can
// be read on a phone, over one big pip or a court card's crown.
func face(c card.Card) []mark {
	ink, suit := black, &suits[c.Suit()]
	if c.Red() {
		ink = red
	}
	marks := []mark{
		whole(&outline, edge),
		whole(&inside, paper),
		{&ranks[c.Rank()-card.Ace], ink, 13, 12, 1},
		{suit, ink, 56, 9, 0.37},
	}
	if c.Rank() < card.Jack {
		return append(marks, mark{suit, ink, 18, 63, 0.64})
	}
	return append(marks,
		whole(&courtPanel, cream),
		mark{&crowns[c.Rank()-card.Jack], gold, 20, 68, 1},
		mark{suit, ink, 39, 95, 0.22},
	)
}
