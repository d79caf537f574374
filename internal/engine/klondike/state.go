package klondike

import (
	"math/bits"

	"fairdeal/card"
	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

const (
	maxPiles     = 9
	maxTalon     = 64
	depthBits    = 4
	noCard    id = 63 // is in no set
)

// A deal holds what no move changes: the rules, and the cards as they lay when the search began.
type deal struct {
	turn     int
	twoDecks bool
	limited  bool // whether passes can run out
	piles    int
	// columns holds each pile's face-down cards and then its anchor, the lowest face-up card, from index 1.
	columns [maxPiles][1 << depthBits]id
	// talon is the waste from its bottom and then the stock from its top, an order that no move changes.
	talon      [maxTalon]id
	places     [64]uint64 // for each card, the indexes of talon that hold it
	talonCards set
	priorities *priorities
}

// A state is a position, but for which of two twins a card lies on. A run can always cross from one twin to
// the other and back, so that never matters.
//
// A card is free once it has left its column or the talon. It is then either home, or laid: on a card that
// it fits, or if it is a king in a space. The laid cards have room if no class has more of them than there are
// laid cards and anchors for them to lie on.
type state struct {
	free, home, anchors bag
	depths              uint64 // for each column, the index of its anchor, or 0
	spaces              uint8  // the columns with no anchor
	cursor
}

// load describes a position as a deal and its first state.
func (d *deal) load(p *solitaire.Position) (s state) {
	rules := p.Rules()
	d.piles, d.turn, d.twoDecks = len(p.Tableau()), rules.Spec().Draw, rules.Spec().Decks == 2
	s.home.first = cardset.Home(p.Foundations()[0])
	if d.twoDecks {
		s.home.second = cardset.Home(p.Foundations()[1])
	}
	s.free = s.home
	for i, pile := range p.Tableau() {
		d.columns[i][0] = noCard
		depth := min(pile.FaceDown+1, len(pile.Cards))
		for j, c := range pile.Cards[:depth] {
			d.columns[i][j+1] = cardset.Of(c)
		}
		for _, c := range pile.Cards[depth:] {
			s.free.add(cardset.Of(c))
		}
		d.turnUp(&s, i, depth)
	}

	clear(d.places[:])
	d.talonCards = 0
	for _, cards := range [...][]card.Card{p.Waste(), p.Stock()} {
		for _, c := range cards {
			at, c := bits.Len64(s.left), cardset.Of(c)
			d.talon[at] = c
			d.places[c] |= 1 << at
			d.talonCards |= c.Bit()
			s.left |= 1 << at
		}
	}
	s.drawn = uint8(len(p.Waste()))
	// No line needs to turn the waste back twice without playing a card, so a higher limit never binds.
	recycles := rules.Spec().MaxPasses - p.StockPasses()
	if d.limited = rules.Spec().MaxPasses > 0 && recycles < count(s.left); d.limited {
		s.recycles = uint8(recycles)
	}
	d.priorities = d.choosePriorities()
	return s
}

func (s *state) depth(column int) int { return int(s.depths >> (depthBits * column & 63) & 15) }

// anchor returns the anchor of a column that has one.
func (d *deal) anchor(s *state, column int) id { return d.columns[column][s.depth(column)] }

// columnOf returns a column whose anchor is c.
func (d *deal) columnOf(s *state, c id) (column uint8) {
	for s.depth(int(column)) == 0 || d.anchor(s, int(column)) != c {
		column++
	}
	return column
}

// turnUp makes the card at a depth the anchor of a column whose depth is 0. A king with nothing beneath it is
// as free as one that has filled a space.
func (d *deal) turnUp(s *state, column, depth int) {
	switch c := d.columns[column][depth&15]; {
	case depth == 1 && c.IsKing():
		s.free.add(c)
		fallthrough
	case depth == 0:
		s.spaces++
	default:
		s.depths |= uint64(depth) << (depthBits * column & 63)
		s.anchors.add(c)
	}
}

// lift frees a column's anchor, and turns up the card beneath.
func (d *deal) lift(s *state, column int) {
	c, depth := d.anchor(s, column), s.depth(column)
	s.anchors.remove(c)
	s.free.add(c)
	s.depths &^= 15 << (depthBits * column & 63)
	d.turnUp(s, column, depth-1)
}

func (s *state) laid() bag { return s.free.less(s.home) }

// finished returns the cards of which every copy is home.
func (d *deal) finished(s *state) set {
	if d.twoDecks {
		return s.home.second
	}
	return s.home.first
}

// cleared reports whether every card is free. That is a win, since the lowest laid card can always go home.
func (s *state) cleared() bool { return s.depths == 0 && s.left == 0 }

// key hashes a state to 64 bits.
func (s *state) key() uint64 {
	key := search.Mix(s.left + uint64(s.recycles)*0x9E3779B97F4A7C15)
	key = search.Mix(key + s.depths + uint64(count(s.waste()))<<48)
	return search.Mix(key+uint64(s.home.first)) + uint64(s.home.second)
}

// cards is the number of cards in the game.
func (d *deal) cards() int { return cardset.Count * (1 + one(d.twoDecks)) }

func (d *deal) notFree(s *state) int { return d.cards() - s.free.first.Len() - s.free.second.Len() }
