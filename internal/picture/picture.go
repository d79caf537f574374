// Package picture draws a deal's opening layout, as SVG and as PNG.
//
// Both formats render one scene, built from the same outlines. Ranks are drawn as pen strokes,
// so a picture needs no font and looks the same everywhere. A face-down card is never named in
// either format.
package picture

import (
	"slices"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// Distances on the table, in the units of cardWidth and cardHeight.
const (
	margin     = 16
	gap        = 10
	column     = cardWidth + gap
	secondRow  = cardHeight + 2*gap
	faceUpStep = 52 // leaves a card's rank and suit showing
	hiddenStep = 16
	slotStep   = 62
	stockStep  = 14
)

// A scene is what lies on the table, in the order of painting.
type scene struct {
	width, height int
	pieces        []piece
}

// A piece is a figure with its top left corner at x, y.
type piece struct {
	figure figure
	x, y   int
}

// Size returns the width and height of the layout's SVG, so that a page can keep room for it.
func Size(v *solitaire.Variant, l solitaire.Layout) (width, height int) {
	s := arrange(v, l)
	return s.width, s.height
}

// arrange lays out any game: a row for the stock, the cells and the foundations; any reserve; and then the piles. A game
// that is played onto its waste has that below, and one of slots has its stock in the corner if there is room.
func arrange(v *solitaire.Variant, l solitaire.Layout) *scene {
	s, spec := new(scene), v.Spec()
	across := (len(l.Tableau) + v.PileRows() - 1) / v.PileRows()
	if spec.Builds() {
		across = max(across, s.topRow(v, l, across))
		s.piles(v, l, s.reserve(spec, l, across, secondRow), across)
		return s
	}
	s.slots(v, l)
	s.piles(v, l, 0, across)
	if spec.Goal == solitaire.ToPairs && len(l.Reserve) == 0 && s.clearCorner() {
		s.talon(spec, l, 0, 0)
		return s
	}
	across = max((s.width-2*margin+gap)/column, 2+spec.FreeCells)
	s.talon(spec, l, (across-2-spec.FreeCells)/2, s.reserve(spec, l, across, s.below()))
	return s
}

// below is where the next row begins.
func (s *scene) below() int { return s.height - 2*margin + 2*gap }

// put lays a figure down and grows the table to hold it.
func (s *scene) put(f figure, x, y int) {
	s.pieces = append(s.pieces, piece{f, margin + x, margin + y})
	s.width = max(s.width, x+cardWidth+2*margin)
	s.height = max(s.height, y+cardHeight+2*margin)
}

// talon lays out the stock, the waste and the cells from a column on, and returns the column after them.
func (s *scene) talon(spec *solitaire.Spec, l solitaire.Layout, at, y int) int {
	put := func(f figure) {
		s.put(f, at*column, y)
		at++
	}
	switch {
	case len(l.Stock) == 0:
	case spec.DealsOntoPiles:
		deals := min((len(l.Stock)+spec.Draw-1)/spec.Draw, column/stockStep)
		for deal := range deals {
			s.put(back, at*column+deal*stockStep, y)
		}
		at += min(deals, 2)
	case spec.Goal == solitaire.ToPairs: // the stock's top card is in play
		put(figure(l.Stock[0]))
		put(space)
	case spec.Builds():
		put(back)
		at++ // the waste's place
	default:
		put(back)
	}
	if len(l.Waste) > 0 {
		put(figure(l.Waste[len(l.Waste)-1]))
	}
	for cell := range spec.FreeCells {
		if cell < len(l.Cells) && l.Cells[cell] != nil {
			put(figure(*l.Cells[cell]))
		} else {
			put(space)
		}
	}
	return at
}

// topRow has the foundations on the right, and returns its width in columns.
func (s *scene) topRow(v *solitaire.Variant, l solitaire.Layout, piles int) int {
	used, foundations := s.talon(v.Spec(), l, 0, 0), card.Suits*v.Spec().Decks
	if used == 2 && v.Spec().HasWaste() && piles == foundations+1 {
		used-- // an empty waste is not drawn, and needs no column of its own
	}
	across := max(piles, used+foundations)
	for i := range foundations {
		f := foundation
		if i < len(l.Foundations) {
			f = figure(l.Foundations[i])
		} else if v.HasBaseRank() {
			f = baseRank + figure(l.Foundations[0].Rank())
		}
		s.put(f, (across-foundations+i)*column, 0)
	}
	return across
}

// reserve lays an open reserve out in rows from y, and returns the y below it. A stacked one lies beside the piles.
func (s *scene) reserve(spec *solitaire.Spec, l solitaire.Layout, across, y int) int {
	if len(l.Reserve) == 0 {
		return y
	} else if spec.ReserveStacked {
		for depth := range min(len(l.Reserve)-1, 3) {
			s.put(back, 0, y+depth*hiddenStep/2)
		}
		s.put(figure(l.Reserve[len(l.Reserve)-1]), 0, y+min(len(l.Reserve)-1, 3)*hiddenStep/2)
		if spec.Builds() && across > len(l.Tableau) {
			return y
		}
		return s.below()
	}
	rows := (len(l.Reserve) + across - 1) / across
	for i, c := range l.Reserve {
		s.put(figure(c), i%across*column, y+i/across*faceUpStep)
	}
	return y + (rows-1)*faceUpStep + secondRow
}

// piles lie in the middle of a table that is so many columns across, or on the right to leave room for a stacked reserve.
func (s *scene) piles(v *solitaire.Variant, l solitaire.Layout, top, across int) {
	inRow := max((len(l.Tableau)+v.PileRows()-1)/v.PileRows(), 1)
	left := (across - inRow) * column / 2
	if v.Spec().ReserveStacked && v.Spec().Builds() {
		left *= 2
	}
	for row := range slices.Chunk(l.Tableau, inRow) {
		for i, pile := range row {
			y := top
			for depth, c := range pile.Cards {
				f, step := figure(c), faceUpStep
				if depth < pile.FaceDown {
					f, step = back, hiddenStep
				}
				s.put(f, left+i*column, y)
				y += step
			}
		}
		top = s.below()
	}
}

// slots lets the cards of a row touch if all are face up, or slivers of the pips beneath would show between them.
func (s *scene) slots(v *solitaire.Variant, l solitaire.Layout) {
	shapes, step := v.Slots(), cardWidth
	for slot := range shapes {
		if v.SlotFaceDown(l.Slots, slot) {
			step = column
		}
	}
	for slot, shape := range shapes {
		f := figure(l.Slots[slot])
		if v.SlotFaceDown(l.Slots, slot) {
			f = back
		}
		s.put(f, shape.Column*step/2, shape.Row*slotStep)
	}
}

// clearCorner moves what lies on the table a little to the right, if that leaves the corner to the stock and the waste.
func (s *scene) clearCorner() bool {
	const shift = 2 * gap
	if slices.ContainsFunc(s.pieces, func(p piece) bool { return p.x+shift < margin+2*column && p.y < margin+cardHeight }) {
		return false
	}
	for i := range s.pieces {
		s.pieces[i].x += shift
	}
	s.width += shift
	return true
}
