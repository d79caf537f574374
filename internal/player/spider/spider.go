// Package spider is the simulated player's table for Spider. The player never undoes a deal from the stock, so
// a game has six rounds.
package spider

import (
	"fairdeal/card"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

const (
	piles     = 10
	stockSize = 50
	wholeRun  = int(card.King)
	tallest   = 6 * wholeRun // face up: on the first card and each of five deals, cards down to the ace
)

// NewGame returns the game of an opening.
func NewGame(opening *solitaire.Position) player.Game { return player.NewGame(opening, newTable) }

// A run is cards of one suit in order, which move together.
type run struct{ head, top card.Card }

func (r run) length() int { return int(r.head.Rank()-r.top.Rank()) + 1 }

// takes reports whether a run may lie on r, in any suit.
func (r run) takes(guest run) bool { return r.top.Rank() == guest.head.Rank()+1 }

// joins reports whether a run on r would become part of it.
func (r run) joins(guest run) bool { return r.top == guest.head+card.Suits }

type pile struct {
	down, size uint8 // the cards face down, and the runs face up
	runs       [tallest]run
}

type table struct {
	piles [piles]pile
	dealt int // cards of the stock
	cards int // on the table
	// idle counts the moves since the last that made progress, so that the player does not go in circles.
	idle int
	// filling is set once a run was split to fill a pile, after which only the deal remains.
	filling bool
}

func newTable(_ solitaire.Rules, layout solitaire.Layout) (t table) {
	for i, p := range layout.Tableau {
		t.piles[i] = pile{down: uint8(p.FaceDown), size: 1, runs: [tallest]run{{p.Top(), p.Top()}}}
		t.cards += len(p.Cards)
	}
	return t
}

// The work that is left.
const (
	perFaceDown  = 7
	perStockCard = 10
	perRun       = 9  // wherever it lies
	perBreak     = 5  // more, if that is on a card that does not take it
	perPile      = 6  // that is not empty
	perMixedPile = 11 // more, if it has a break or a card face down
)

func (t *table) Left() int {
	left := perStockCard * (stockSize - t.dealt)
	for i := range t.piles {
		p, breaks := &t.piles[i], 0
		for j := 1; j < int(p.size); j++ {
			if !p.runs[j-1].takes(p.runs[j]) {
				breaks++
			}
		}
		left += perFaceDown*int(p.down) + perRun*int(p.size) + perBreak*breaks +
			perPile*min(int(p.size), 1) + perMixedPile*min(breaks+int(p.down), 1)
	}
	return left
}

func (t *table) Play(m solitaire.Move, dealer *player.Dealer) {
	if m.Count == 0 {
		for i := range t.piles {
			c := dealer.Stock(t.dealt + i)
			t.put(i, run{c, c}, dealer)
		}
		t.dealt, t.cards, t.idle, t.filling = t.dealt+piles, t.cards+piles, 0, false
		return
	}
	from, to := &t.piles[m.From.Index], int(m.To.Index)
	source := &from.runs[from.size-1]
	moved := run{source.top + card.Card(m.Count-1)*card.Suits, source.top}
	if t.idle++; moved != *source {
		source.top = moved.head + card.Suits
		t.filling = t.piles[to].size == 0
	} else {
		if from.size > 1 && !from.runs[from.size-2].takes(moved) {
			t.idle = 0
		}
		t.pop(int(m.From.Index), dealer)
	}
	t.put(to, moved, dealer)
}

func (t *table) put(to int, r run, dealer *player.Dealer) {
	p := &t.piles[to]
	if p.size == 0 || !p.runs[p.size-1].joins(r) {
		p.runs[p.size] = r
		p.size++
		return
	}
	t.idle, p.runs[p.size-1].top = 0, r.top
	if p.runs[p.size-1].length() == wholeRun {
		t.cards -= wholeRun
		t.pop(to, dealer)
	}
}

// pop removes a pile's top run, and turns up the card beneath.
func (t *table) pop(from int, dealer *player.Dealer) {
	p := &t.piles[from]
	if p.size--; p.size == 0 && p.down > 0 {
		p.down--
		c := dealer.Pile(from, int(p.down))
		t.idle, p.size, p.runs[0] = 0, 1, run{c, c}
	}
}
