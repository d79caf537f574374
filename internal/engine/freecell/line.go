package freecell

import (
	"slices"

	"fairdeal/card"
	"fairdeal/internal/engine/cardset"
	"fairdeal/solitaire"
)

// write spells out the path to the newest node, with its lifts and its automatic moves. It keeps track of
// which card is in which cell, as states do not.
func (e *engine) write(p *solitaire.Position, s state, policy policy) []solitaire.Move {
	backwards := e.moves[:0]
	for id := e.size - 1; id != 0; id = e.node(id).parent {
		backwards = append(backwards, e.node(id).move)
	}
	e.moves = backwards
	var cells [maxCells]set
	for i, c := range p.Cells() {
		if c != card.None {
			cells[i] = cardset.Of(c).Bit()
		}
	}
	place := func(at uint8, holding, toHold set) solitaire.Place {
		switch at {
		case inCells:
			cell := slices.Index(cells[:], holding)
			cells[cell] = toHold
			return solitaire.Cell(cell)
		case atHome:
			return solitaire.Home
		}
		return solitaire.Tableau(int(at))
	}
	line := make([]solitaire.Move, 0, 2*len(backwards)+cardset.Count)
	for !s.won() {
		m, ok := s.automatic(policy)
		if last := len(backwards) - 1; !ok {
			m, backwards = backwards[last], backwards[:last]
		}
		carried, lifted := s.cards(m)
		for ; lifted != 0; lifted &= lifted - 1 {
			from := solitaire.Tableau(int(s.pileOf(lifted.Lowest())))
			line = append(line, solitaire.Single(from, place(inCells, 0, lifted&-lifted)))
		}
		line = append(line, solitaire.Move{From: place(m.from, carried, 0), To: place(m.to, 0, carried), Count: uint8(carried.Len())})
		e.play(&s, m)
	}
	return line
}
