package general

import (
	"slices"

	"fairdeal/card"
	"fairdeal/internal/player"
	"fairdeal/solitaire"
)

type cards = player.Cards

// rules are a game's rules as tables, by card. They tell nothing of the deal but the base rank, which shows.
type rules struct {
	solitaire.Spec
	piles               int
	hosts, guests, mate [64]cards // what it may go on, what may go on it, and what it moves with
	fills               cards
	height              [64]int8 // from 1
	bySuit              [card.Suits][15]cards
}

func newRules(p *solitaire.Position) *rules {
	r := &rules{Spec: *p.Rules().Spec(), piles: p.Rules().Piles()}
	for c := card.New(card.Ace, 0); c.Valid(); c++ {
		r.height[c] = int8((c.Rank()+card.King-p.BaseRank())%card.King + 1)
		r.bySuit[c.Suit()][r.height[c]] = player.Only(c)
		if r.Fills(c) {
			r.fills |= player.Only(c)
		}
		for lower := card.New(card.Ace, 0); lower.Valid(); lower++ {
			if p.Fits(c, lower) {
				r.hosts[c] |= player.Only(lower)
				r.guests[lower] |= player.Only(c)
			}
			if p.Joins(c, lower) {
				r.mate[c] |= player.Only(lower)
			}
		}
	}
	return r
}

// A spot is a face-up card of a pile. Spots are numbered from 1, so that 0 is none.
type spot struct {
	card    card.Card
	under   uint8
	lowest  int8 // the least height of the face-up cards beneath it
	settled bool // it lies on a host that is face up
}

type pile struct {
	top, up, down uint8
	faceUp        cards
}

// A table is a game that builds on piles, as a person sees it.
type table struct {
	*rules
	spots   [105]spot
	unused  uint8 // the first of a list of spots, linked by under
	tableau [solitaire.MaxPiles]pile
	cells   [solitaire.MaxFreeCells]card.Card
	reserve [solitaire.MaxReserve]card.Card
	stacked int // the size of a stacked reserve, whose top card is reserve[0]
	talon   talon
	home    [2][card.Suits]int8
	// wanted can go home now, and gone are there in every copy.
	wanted, gone cards
	left         int
	// idle counts the moves that gained nothing since the last that did, and lifted holds their cards.
	idle   int
	lifted cards
}

func newTable(r *rules, l solitaire.Layout) table {
	t := table{rules: r, left: 52 * r.Decks, unused: 1}
	for i := 1; i < len(t.spots)-1; i++ {
		t.spots[i].under = uint8(i + 1)
	}
	for i, dealt := range l.Tableau {
		t.tableau[i].down = uint8(dealt.FaceDown)
		for _, c := range dealt.Cards[dealt.FaceDown:] {
			t.push(i, c)
		}
	}
	for i, c := range l.Cells {
		if c != nil {
			t.cells[i] = *c
		}
	}
	if r.ReserveStacked {
		t.stacked, t.reserve[0] = len(l.Reserve), l.Reserve[len(l.Reserve)-1]
	} else {
		copy(t.reserve[:], l.Reserve)
	}
	t.noteFoundations()
	for _, c := range l.Foundations {
		t.sendHome(c)
	}
	return t
}

func (t *table) push(to int, c card.Card) {
	p, at := &t.tableau[to], t.unused
	s, under := &t.spots[at], &t.spots[p.top]
	t.unused, *s = s.under, spot{card: c, under: p.top, lowest: 14}
	if p.top != 0 {
		s.lowest, s.settled = min(under.lowest, t.height[under.card]), t.hosts[c].Has(under.card)
	}
	p.top, p.up, p.faceUp = at, p.up+1, p.faceUp|player.Only(c)
}

// pop takes a pile's top cards, and returns them from the top down.
func (t *table) pop(from, count int, taken []card.Card, dealer *player.Dealer) []card.Card {
	p := &t.tableau[from]
	for range count {
		at := p.top
		s := &t.spots[at]
		taken, p.top, p.up = append(taken, s.card), s.under, p.up-1
		s.under, t.unused = t.unused, at
	}
	p.faceUp = 0
	for at := p.top; at != 0; at = t.spots[at].under {
		p.faceUp |= player.Only(t.spots[at].card)
	}
	if p.up == 0 && p.down > 0 {
		p.down--
		t.push(from, dealer.Pile(from, int(p.down)))
	}
	return taken
}

func (t *table) topOf(pile int) card.Card { return t.spots[t.tableau[pile].top].card }

func (t *table) sendHome(c card.Card) {
	deck := 0
	if t.home[0][c.Suit()]+1 != t.height[c] {
		deck = 1
	}
	t.home[deck][c.Suit()]++
	t.left--
	t.noteFoundations()
}

func (t *table) noteFoundations() {
	if t.wanted = 0; t.Goal != solitaire.ToFoundations {
		return
	}
	for suit := range card.Suits {
		lower := t.home[t.Decks-1][suit]
		t.wanted |= t.bySuit[suit][t.home[0][suit]+1] | t.bySuit[suit][lower+1]
		t.gone |= t.bySuit[suit][lower]
	}
}

// Play implements player.Table.
func (t *table) Play(m solitaire.Move, dealer *player.Dealer) {
	if m == solitaire.Draw {
		t.draw(dealer)
		return
	}
	var buffer [104]card.Card
	moved, gains := t.take(m, buffer[:0], dealer)
	switch head := moved[len(moved)-1]; {
	case gains || m.To == solitaire.Home:
		t.idle, t.lifted, t.talon.idlePasses = 0, 0, 0
	default:
		t.idle, t.lifted = t.idle+1, t.lifted|player.Only(head)
	}
	switch m.To.Area {
	case solitaire.InFoundations:
		t.sendHome(moved[0])
	case solitaire.InCells:
		t.cells[m.To.Index] = moved[0]
	default:
		for _, c := range slices.Backward(moved) {
			t.push(int(m.To.Index), c)
		}
	}
	t.settle(dealer)
}

// take removes the cards that move, and reports whether that is a gain: they leave a place that they cannot go back to.
func (t *table) take(m solitaire.Move, moved []card.Card, dealer *player.Dealer) (_ []card.Card, gains bool) {
	switch i := int(m.From.Index); m.From.Area {
	case solitaire.InCells:
		moved, t.cells[i] = append(moved, t.cells[i]), card.None
		return moved, false
	case solitaire.InReserve:
		return append(moved, t.takeReserve(i, dealer)), true
	case solitaire.InWaste:
		return append(moved, t.talon.remove(t.talon.waste-1)), true
	default:
		head := &t.spots[t.tableau[i].top]
		for range m.Count - 1 {
			head = &t.spots[head.under]
		}
		gains = !head.settled && (head.under != 0 || t.tableau[i].down > 0)
		return t.pop(i, int(m.Count), moved, dealer), gains
	}
}

func (t *table) takeReserve(i int, dealer *player.Dealer) card.Card {
	c := t.reserve[i]
	if t.reserve[i], t.stacked = card.None, max(t.stacked-1, 0); t.stacked > 0 {
		t.reserve[0] = dealer.Reserve(t.stacked - 1)
	}
	return c
}

func (t *table) draw(dealer *player.Dealer) {
	if !t.DealsOntoPiles {
		t.talon.draw(&t.Spec, dealer)
		return
	}
	for i := range min(t.piles, t.talon.stock(&t.Spec)) {
		t.push(i, dealer.Stock(int(t.talon.drawn)))
		t.talon.drawn++
	}
	t.idle, t.lifted = 0, 0
	t.settle(dealer)
}

func (t *table) settle(dealer *player.Dealer) {
	if t.Goal != solitaire.ToRuns && !t.ReserveFillsSpaces {
		return
	}
	for i := range t.piles {
		for t.Goal == solitaire.ToRuns && t.endsInFinishedRun(i) {
			var buffer [13]card.Card
			t.pop(i, len(buffer), buffer[:0], dealer)
			t.left, t.idle, t.lifted = t.left-len(buffer), 0, 0
		}
		if t.ReserveFillsSpaces && t.tableau[i].up == 0 && t.stacked > 0 {
			t.push(i, t.takeReserve(0, dealer))
		}
	}
}

func (t *table) endsInFinishedRun(pile int) bool {
	at, suit := t.tableau[pile].top, t.topOf(pile).Suit()
	for rank := card.Ace; rank <= card.King; rank, at = rank+1, t.spots[at].under {
		if at == 0 || t.spots[at].card != card.New(rank, suit) {
			return false
		}
	}
	return true
}

// Left implements player.Table. It counts the cards that must still go, and again those that are out of order or unseen.
func (t *table) Left() int {
	work := t.left
	if t.Goal == solitaire.ToRuns {
		work /= 13
	}
	for _, p := range t.tableau[:t.piles] {
		work += 2 * int(p.down)
		for s := &t.spots[p.top]; s.under != 0; s = &t.spots[s.under] {
			if !s.settled {
				work += 2
			} else if t.suitsMatter() && s.card.Suit() != t.spots[s.under].card.Suit() {
				work++
			}
		}
	}
	return work + 2*(t.Stock-int(t.talon.drawn)+t.stacked) + int(t.talon.size)
}

// suitsMatter reports whether a run in one suit is worth more than any other.
func (r *rules) suitsMatter() bool { return r.Goal == solitaire.ToRuns || r.Move == solitaire.SuitRun }
