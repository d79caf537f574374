// Package klondike is the simulated player's table for Klondike with one deck, and for Yukon, which is
// Klondike with the stock dealt face up. The player takes no card back from a foundation.
package klondike

import (
	"fairdeal/card"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

const (
	piles     = 7
	stockSize = 24
)

// NewGame returns the game of an opening.
func NewGame(opening *solitaire.Position) player.Game { return player.NewGame(opening, newTable) }

type pile struct {
	down, up int           // how many cards lie face down, and face up
	cards    [52]card.Card // those face up, from the bottom
}

// A spot is where a face-up card lies.
type spot struct{ pile, index uint8 }

type table struct {
	piles       [piles]pile
	spots       [64]spot
	faceUp      player.Cards
	loose       player.Cards // face up, and on no host
	foundations player.Foundations

	// talon is the waste and then the stock, as places in the opening's stock.
	talon       [stockSize]uint8
	size, drawn int
	turn        int
	waste       card.Card // its top card
	idlePasses  int       // the times that the waste was turned back since any other move
}

func newTable(rules solitaire.Rules, layout solitaire.Layout) table {
	t := table{size: len(layout.Stock), turn: rules.Spec().Draw}
	for i, p := range layout.Tableau {
		t.piles[i].down = p.FaceDown
		for _, c := range p.Cards[p.FaceDown:] {
			if up := t.piles[i].up; up == 0 || !player.Fits(c, t.piles[i].cards[up-1]) {
				t.loose |= player.Only(c)
			}
			t.put(i, c)
		}
	}
	for i := range t.talon {
		t.talon[i] = uint8(i)
	}
	return t
}

func (t *table) put(to int, c card.Card) {
	p := &t.piles[to]
	p.cards[p.up], t.spots[c] = c, spot{uint8(to), uint8(p.up)}
	p.up++
	t.faceUp |= player.Only(c)
}

func (t *table) Left() int {
	left := t.foundations.Away() + 2*t.size
	for i := range t.piles {
		left += 5 * t.piles[i].down
	}
	return left
}

func (t *table) Play(m solitaire.Move, dealer *player.Dealer) {
	if m.Count == 0 {
		t.draw(dealer)
		return
	}
	t.idlePasses = 0
	if m.From.Area == solitaire.InWaste {
		t.place(m.To, t.waste)
		copy(t.talon[t.drawn-1:], t.talon[t.drawn:])
		t.size--
		t.showWaste(t.drawn-1, dealer)
		return
	}
	from := int(m.From.Index)
	p := &t.piles[from]
	p.up -= int(m.Count)
	t.loose &^= player.Only(p.cards[p.up])
	for _, c := range p.cards[p.up:][:m.Count] {
		t.place(m.To, c)
	}
	if p.up == 0 && p.down > 0 {
		p.down--
		t.put(from, dealer.Pile(from, p.down))
		t.loose |= player.Only(p.cards[0])
	}
}

func (t *table) place(to solitaire.Place, c card.Card) {
	if to.Area == solitaire.InTableau {
		t.put(int(to.Index), c)
		return
	}
	t.foundations.Add(c)
	t.faceUp &^= player.Only(c)
}

func (t *table) draw(dealer *player.Dealer) {
	if t.drawn == t.size {
		t.idlePasses++
		t.showWaste(0, dealer)
	} else {
		t.showWaste(min(t.drawn+t.turn, t.size), dealer)
	}
}

func (t *table) showWaste(drawn int, dealer *player.Dealer) {
	if t.drawn, t.waste = drawn, card.None; drawn > 0 {
		t.waste = dealer.Stock(int(t.talon[drawn-1]))
	}
}
