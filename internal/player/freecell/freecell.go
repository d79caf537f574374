// Package freecell is the simulated player's table for FreeCell.
package freecell

import (
	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

const (
	piles   = 8
	tallest = 7 + 12 // a run from a king that was dealt last
)

// NewGame returns the game of an opening.
func NewGame(opening *solitaire.Position) player.Game { return player.NewGame(opening, newTable) }

type pile struct {
	size  int
	cards [tallest]card.Card
	runs  [tallest]uint8 // the length of the run that ends at each card
}

func (p *pile) put(c card.Card) {
	p.cards[p.size], p.runs[p.size] = c, 1
	if p.size > 0 && player.Fits(c, p.cards[p.size-1]) {
		p.runs[p.size] += p.runs[p.size-1]
	}
	p.size++
}

type table struct {
	piles       [piles]pile
	cells       [classic.Cells]card.Card
	foundations player.Foundations
	// The player does not go in circles: a card that was put on a pile rests there, until another goes home or
	// leaves the place where it was dealt.
	moved, resting player.Cards
}

func newTable(_ solitaire.Rules, layout solitaire.Layout) (t table) {
	for i, p := range layout.Tableau {
		for _, c := range p.Cards {
			t.piles[i].put(c)
		}
	}
	return t
}

// Left counts each card that is not home, and each run that lies on a lower card far more.
func (t *table) Left() int {
	left := t.foundations.Away()
	for i := range t.piles {
		p, lowest := &t.piles[i], card.King
		for j, c := range p.cards[:p.size] {
			if c.Rank() > lowest && p.runs[j] == 1 {
				left += 4
			}
			lowest = min(lowest, c.Rank())
		}
	}
	return left
}

func (t *table) Play(m solitaire.Move, _ *player.Dealer) {
	var cards []card.Card
	if m.From.Area == solitaire.InCells {
		cards, t.cells[m.From.Index] = []card.Card{t.cells[m.From.Index]}, card.None
	} else {
		p := &t.piles[m.From.Index]
		p.size -= int(m.Count)
		cards = p.cards[p.size:][:m.Count]
	}
	if head := cards[0]; !t.moved.Has(head) || m.To.Area == solitaire.InFoundations {
		t.moved, t.resting = t.moved|player.Only(head), 0
	}
	switch m.To.Area {
	case solitaire.InFoundations:
		t.foundations.Add(cards[0])
	case solitaire.InCells:
		t.cells[m.To.Index] = cards[0]
	default:
		t.resting |= player.Only(cards[0])
		for _, c := range cards {
			t.piles[m.To.Index].put(c)
		}
	}
}
