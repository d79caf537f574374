package pyramid

import (
	"math/bits"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/solitaire"
)

// cards is a set of cards, named by place. The first 28 bits are the slots. The rest are the talon:
// the waste from its bottom, then the stock from its top, an order that no move changes.
type cards uint64

const (
	firstTalon       = classic.Slots
	pyramid    cards = 1<<firstTalon - 1
)

func before(place int) cards { return 1<<(place&63) - 1 }
func only(place int) cards   { return 1 << (place & 63) }

func (c cards) first() int { return bits.TrailingZeros64(uint64(c)) }
func (c cards) end() int   { return bits.Len64(uint64(c)) }
func (c cards) count() int { return bits.OnesCount64(uint64(c)) }

// free returns the slots that nothing covers. A slot in row n lies n before the left of its covers.
func (c cards) free() cards {
	c &= pyramid
	either := c | c>>1
	return c &^ (either>>1&0b1 | either>>2&(0b11<<1) | either>>3&(0b111<<3) |
		either>>4&(0b1111<<6) | either>>5&(0b11111<<10) | either>>6&(0b111111<<15))
}

// A moment is a pass and a cursor, ordered as play reaches them. The talon's cards before the cursor
// are the waste.
type moment uint8

func momentAt(pass, cursor int) moment { return moment(pass<<6 | cursor) }

func (m moment) pass() int   { return int(m >> 6) }
func (m moment) cursor() int { return int(m & 63) }

// A table is a position: the cards that are left, and the moment.
type table struct {
	left cards
	now  moment
}

func (t table) stockTop() cards {
	stock := t.left &^ before(t.now.cursor())
	return stock & -stock
}

func (t table) waste() cards { return t.left & before(t.now.cursor()) &^ pyramid }

func (t table) wasteTop() cards { return t.waste() &^ before(max(t.waste().end()-1, 0)) }

// rewound moves the cursor back to the waste's top. All the cursors between two cards are one moment, and
// the first of them names it.
func (t table) rewound() table {
	return table{t.left, momentAt(t.now.pass(), max(t.waste().end(), firstTalon))}
}

// A deal holds what does not change during a search.
type deal struct {
	ranks  [64]card.Rank
	ofRank [card.King + 1]cards
	all    cards
	start  moment
	passes int
}

func (d *deal) load(p *solitaire.Position) {
	*d = deal{start: momentAt(p.StockPasses()-1, firstTalon+len(p.Waste())), passes: p.Rules().Spec().MaxPasses}
	place := 0
	for _, part := range [][]card.Card{p.Slots(), p.Waste(), p.Stock()} {
		for _, c := range part {
			if c != card.None {
				d.ranks[place] = c.Rank()
				d.ofRank[c.Rank()] |= only(place)
				d.all |= only(place)
			}
			place++
		}
	}
}

// partners returns the cards that make 13 with the one at a place.
func (d *deal) partners(place int) cards { return d.ofRank[card.King-d.ranks[place&63]] }

// withoutKings removes the talon's kings and every king that is or becomes free. A king is no card's
// partner and can go whenever it is in the way, in any pass, so nothing is lost by removing it at once.
func (d *deal) withoutKings(c cards) cards {
	return d.withoutFreeKings(c &^ (d.ofRank[card.King] &^ pyramid))
}

func (d *deal) withoutFreeKings(c cards) cards {
	for {
		kings := c.free() & d.ofRank[card.King]
		if kings == 0 {
			return c
		}
		c &^= kings
	}
}

// advance makes one move onward through the talon: it draws, or turns the waste over. But it removes a king
// from the stock, which takes no more moves than to draw it, and saves them later.
func (d *deal) advance(t table) table {
	switch top := t.stockTop(); {
	case top == 0:
		return table{t.left, momentAt(t.now.pass()+1, firstTalon)}
	case top&d.ofRank[card.King] != 0:
		return table{t.left &^ top, t.now}
	default:
		return table{t.left, momentAt(t.now.pass(), top.end())}
	}
}

// uncover returns the fewest talon cards that must cancel in pairs for a card in the waste to be its
// top during this pass; ok is false if they cannot.
//
// Two talon cards pair up only as the tops of stock and waste, and doing so gains nothing except to
// uncover the waste later. So the search puts that choice off: two cards that lie together in the
// waste were those tops when the second was drawn, and could have gone then. Any longer stretch that
// cancels is this one followed by another that cancels, which can be put off in its turn. The
// choice is made within the pass, so a limit on passes does not touch it.
func (d *deal) uncover(c cards, place int, now moment) (cancelled cards, ok bool) {
	var drawnBeforeStart cards // too late to pair these with the cards beneath them
	if now.pass() == d.start.pass() {
		drawnBeforeStart = before(d.start.cursor())
	}
	above, waste := c&^before(place+1), before(now.cursor())
	var unpaired uint64 // a stack of ranks, four bits each
	for rest := above; ; rest &= rest - 1 {
		if unpaired == 0 && rest&waste == 0 {
			return above &^ rest, true
		}
		if rest == 0 {
			return 0, false
		}
		rank := uint64(d.ranks[rest.first()&63])
		if unpaired&15+rank == uint64(card.King) && rest&drawnBeforeStart == 0 {
			unpaired >>= 4
		} else {
			unpaired = unpaired<<4 | rank
		}
	}
}
