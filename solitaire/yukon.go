package solitaire

import "fairdeal/card"

const yukonSummary = "Build down in alternating colours; any face-up card may move with everything on top of it, " +
	"and only a king fills an empty pile. There is no stock. " +
	"Send every card to the foundations, by suit from the ace; a card may come back from them."

// yukon is Klondike with the stock dealt face up. Klondike's rules look only at the lowest of the
// cards that move, so they already let a disordered group move as one.
type yukon struct{ klondike }

func (yukon) deal(r Rules, deck []card.Card) Layout {
	layout := klondike{}.deal(r, deck)
	dealAcross(layout.Tableau[1:], layout.Stock)
	layout.Stock = []card.Card{}
	return layout
}

func (y yukon) play(p *Position, m Move) error {
	switch {
	case m.isDraw():
		return errNoStock
	case m.From == Waste:
		return p.noSuchMove(m)
	}
	return y.klondike.play(p, m)
}

func (yukon) check(p *Position) error { return p.census().check(p.rules) }
