// Package picture draws a deal's opening layout, as SVG and as PNG.
//
// Both formats render one scene, built from the same outlines. Ranks are drawn as pen strokes,
// so a picture needs no font and looks the same everywhere. A face-down card is never named in
// either format.
package picture

import (
	"fairdeal/card"
	"fairdeal/internal/classic"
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

func arrange(v *solitaire.Variant, l solitaire.Layout) *scene {
	s := new(scene)
	switch v.Spec().Goal {
	case solitaire.ToPairs:
		s.pyramid(l)
	case solitaire.ToWaste:
		s.triPeaks(l)
	default:
		s.topRow(v, l)
		s.tableau(l.Tableau)
	}
	return s
}

// put lays a figure down and grows the table to hold it.
func (s *scene) put(f figure, x, y int) {
	s.pieces = append(s.pieces, piece{f, margin + x, margin + y})
	s.width = max(s.width, x+cardWidth+2*margin)
	s.height = max(s.height, y+cardHeight+2*margin)
}

// topRow lays out the stock or the cells on the left, and the foundations on the right.
func (s *scene) topRow(v *solitaire.Variant, l solitaire.Layout) {
	piles := len(l.Tableau)
	foundations := len(v.FreshDeck()) / int(card.King)
	switch {
	case v.Spec().FreeCells > 0:
		for cell := range piles - foundations {
			s.put(space, cell*column, 0)
		}
	case v.Spec().Goal == solitaire.ToRuns:
		for deal := range len(l.Stock) / piles {
			s.put(back, deal*stockStep, 0)
		}
	case len(l.Stock) > 0:
		s.put(back, 0, 0)
	}
	for i := piles - foundations; i < piles; i++ {
		s.put(foundation, i*column, 0)
	}
}

func (s *scene) tableau(piles []solitaire.Pile) {
	for i, pile := range piles {
		y := secondRow
		for depth, c := range pile.Cards {
			if depth < pile.FaceDown {
				s.put(back, i*column, y)
				y += hiddenStep
			} else {
				s.put(figure(c), i*column, y)
				y += faceUpStep
			}
		}
	}
}

func (s *scene) pyramid(l solitaire.Layout) {
	const rows = 7
	const left = 2 * gap // keeps the third row clear of the waste
	slot := 0
	for row := range rows {
		for i := range row + 1 {
			// The cards of a row touch, or slivers of the pips beneath would show between them.
			s.put(figure(l.Slots[slot]), left+(rows-1-row+2*i)*cardWidth/2, row*slotStep)
			slot++
		}
	}
	s.put(figure(l.Stock[0]), 0, 0) // Pyramid's stock lies face up: its top card is playable.
	s.put(space, column, 0)
}

func (s *scene) triPeaks(l solitaire.Layout) {
	halfColumns := [][]int{
		{3, 9, 15},
		{2, 4, 8, 10, 14, 16},
		{1, 3, 5, 7, 9, 11, 13, 15, 17},
		{0, 2, 4, 6, 8, 10, 12, 14, 16, 18},
	}
	slot := 0
	for row, halves := range halfColumns {
		for _, half := range halves {
			f := figure(l.Slots[slot])
			if classic.TriPeaks.SlotFaceDown(l.Slots, slot) {
				f = back
			}
			s.put(f, half*column/2, row*slotStep)
			slot++
		}
	}
	y := (len(halfColumns)-1)*slotStep + secondRow
	s.put(back, 4*column, y)
	s.put(figure(l.Waste[len(l.Waste)-1]), 5*column, y)
}
