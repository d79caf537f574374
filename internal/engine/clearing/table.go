package clearing

import (
	"math/bits"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A set holds up to 128 cards, by their numbers.
type set struct{ low, high uint64 }

func only(i int) set {
	if i < 64 {
		return set{low: 1 << i}
	}
	return set{high: 1 << (i - 64)}
}

func (s set) empty() bool       { return s.low|s.high == 0 }
func (s set) or(t set) set      { return set{s.low | t.low, s.high | t.high} }
func (s set) and(t set) set     { return set{s.low & t.low, s.high & t.high} }
func (s set) without(t set) set { return set{s.low &^ t.low, s.high &^ t.high} }
func (s set) size() int         { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }
func (s set) key() uint64       { return search.Mix(s.low + search.Mix(s.high)) }

// first returns the lowest number in a set, and the set without it.
func (s set) first() (int, set) {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low), set{s.low & (s.low - 1), s.high}
	}
	return 64 + bits.TrailingZeros64(s.high), set{0, s.high & (s.high - 1)}
}

// A table numbers the cards that must be cleared, wherever they lie, and knows which cover which.
type table struct {
	cards   []tableCard
	ofRank  [card.King + 2]set
	all     set
	covers  set // the cards that lie on any other
	inCells set
}

type tableCard struct {
	rank              card.Rank
	place             solitaire.Place
	coveredBy, covers set
	depth             int // the longest chain of cards beneath it
}

func (t *table) load(p *solitaire.Position) {
	*t = table{cards: t.cards[:0]}
	slots := p.Slots()
	for i, shape := range p.Rules().Slots() { // so a slot's number is its card's
		t.add(slots[i], solitaire.Slot(i), set{low: shape.CoveredBy})
	}
	for i, pile := range p.Tableau() {
		t.addStack(pile.Cards, solitaire.Tableau(i))
	}
	if reserve := p.Reserve(); p.Rules().Spec().ReserveStacked {
		t.addStack(reserve, solitaire.Reserve(0))
	} else {
		for i, c := range reserve {
			t.add(c, solitaire.Reserve(i), set{})
		}
	}
	for i, c := range p.Cells() {
		if c != card.None {
			t.inCells = t.inCells.or(only(len(t.cards)))
			t.add(c, solitaire.Cell(i), set{})
		}
	}
	for i, c := range t.cards {
		for covers := c.coveredBy.and(t.all); c.rank != 0 && !covers.empty(); {
			var above int
			above, covers = covers.first()
			cover := &t.cards[above]
			cover.covers, cover.depth, t.covers = cover.covers.or(only(i)), max(cover.depth, t.cards[i].depth+1), t.covers.or(only(above))
		}
	}
}

func (t *table) addStack(cards []card.Card, at solitaire.Place) {
	for i, c := range cards {
		if i == len(cards)-1 {
			t.add(c, at, set{})
		} else {
			t.add(c, at, only(len(t.cards)+1))
		}
	}
}

func (t *table) add(c card.Card, at solitaire.Place, coveredBy set) {
	if it := only(len(t.cards)); c != card.None {
		t.all, t.ofRank[c.Rank()] = t.all.or(it), t.ofRank[c.Rank()].or(it)
	}
	t.cards = append(t.cards, tableCard{rank: c.Rank(), place: at, coveredBy: coveredBy})
}

// A spread is what is left on the table.
type spread struct{ left, open set }

// uncovered returns those of some cards that none of left lies on.
func (t *table) uncovered(cards, left set) (open set) {
	for !cards.empty() {
		var i int
		if i, cards = cards.first(); t.cards[i].coveredBy.and(left).empty() {
			open = open.or(only(i))
		}
	}
	return open
}

func (t *table) without(s spread, i int) spread {
	left := s.left.without(only(i))
	return spread{left, s.open.without(only(i)).or(t.uncovered(t.cards[i].covers, left))}
}

// worthPlaying drops from some open cards of one rank those that cover nothing, or keeps one if they all do. Such a card
// can as well be played later, in the place of another.
func (t *table) worthPlaying(cards set) set {
	if covering := cards.and(t.covers); !covering.empty() || cards.empty() {
		return covering
	}
	i, _ := cards.first()
	return only(i)
}
