package building

import (
	"slices"

	"fairdeal/solitaire"
)

// A talon is the waste and then the stock, as one row. The search has no draws: it plays any card that draws can reach,
// which loses nothing, since a draw can wait until its card is wanted.
type talon struct {
	cards    [128]talonCard
	size     int
	cursor   int // the size of the waste
	recycles int
}

type talonCard struct {
	face face
	id   uint8 // its first place in the row
}

func (b *board) loadStock(p *solitaire.Position) {
	t, waste := &b.talon, p.Waste()
	b.deals, b.dealt = b.deals[:0], 0
	t.size, t.cursor, t.recycles = 0, len(waste), 0
	if b.MaxPasses > 0 {
		t.recycles = p.StockPasses() - 1
	}
	for i, c := range slices.Concat(waste, p.Stock()) {
		if b.DealsOntoPiles {
			b.deals = append(b.deals, b.faceOf[c])
		} else {
			b.insert(i, talonCard{b.faceOf[c], uint8(i)})
		}
	}
}

// inThisPass reports whether draws reach a card before the waste is turned back.
func (b *board) inThisPass(at int) bool {
	t := &b.talon
	return at >= t.cursor-1 && ((at+1-t.cursor)%b.Draw == 0 || at == t.size-1)
}

// appendReachable lists the places of the cards that draws can reach. A second new pass shows nothing that the first does not.
func (b *board) appendReachable(places []place) []place {
	t := &b.talon
	if t.size == 0 {
		return places
	}
	for at := t.cursor - 1; at < t.size-1; at += b.Draw {
		if at >= 0 {
			places = append(places, inTalon+place(at))
		}
	}
	places = append(places, inTalon+place(t.size-1))
	if t.recycles+1 != b.MaxPasses {
		for at := b.Draw - 1; at < t.size-1; at += b.Draw {
			if !b.inThisPass(at) {
				places = append(places, inTalon+place(at))
			}
		}
	}
	return places
}

// drawTo brings a card to the top of the waste, and returns the number of draws.
func (b *board) drawTo(at int) (draws int) {
	t := &b.talon
	if !b.inThisPass(at) {
		draws, t.cursor = (t.size-t.cursor+b.Draw-1)/b.Draw+1, 0
		if b.MaxPasses > 0 {
			t.recycles++
		}
	}
	draws += (at + 1 - t.cursor + b.Draw - 1) / b.Draw
	t.cursor = at
	return draws
}

func (b *board) remove(at int) talonCard {
	t := &b.talon
	c := t.cards[at]
	copy(t.cards[at:], t.cards[at+1:t.size])
	t.size--
	if b.key -= keys.talon[c.id&127]; b.talonIsFree() {
		b.removeReady(c.face)
	}
	return c
}

func (b *board) insert(at int, c talonCard) {
	t := &b.talon
	copy(t.cards[at+1:], t.cards[at:t.size])
	t.cards[at] = c
	t.size++
	if b.key += keys.talon[c.id&127]; b.talonIsFree() {
		b.addReady(c.face)
	}
}
