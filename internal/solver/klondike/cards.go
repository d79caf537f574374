package klondike

import (
	"math/bits"

	"fairdeal/internal/card"
)

// An id numbers a card for this solver. Each rank has four bits of a word, from the aces up. Twins,
// the cards of one rank and colour, are neighbours, and the colours change places from rank to rank,
// so the cards that a card can lie on are always four bits above it and its twin.
type id uint8

// A set holds one bit for each id.
type set = uint64

const (
	ranks         = int(card.King)
	everyRank     = 0x1111111111111 // times a pattern of four bits, that pattern in each rank
	wholeDeck     = 0xF * everyRank
	aces      set = 0xF
	kings         = aces << (4 * (ranks - 1))
)

// aceIDs puts the black suits before the red.
var aceIDs = [card.Suits]id{card.Clubs: 0, card.Spades: 1, card.Diamonds: 2, card.Hearts: 3}

func idOf(c card.Card) id {
	rank := id(c.Rank() - card.Ace)
	return rank<<2 | aceIDs[c.Suit()] ^ rank&1<<1
}

func lowest(cards set) id { return id(bits.TrailingZeros64(cards)) }

func (c id) bit() set { return 1 << (c & 63) }

// rank counts from 0.
func (c id) rank() int { return int(c >> 2) }

func (c id) isKing() bool { return c.rank() == ranks-1 }

// ace is the id of the ace of the card's suit.
func (c id) ace() id { return c&3 ^ c>>1&2 }

// chain tells apart the two families of cards that can share a run: odd black with even red, and the rest.
func (c id) chain() int { return int(c >> 1 & 1) }

// sameClass reports whether the cards are equal or twins.
func (c id) sameClass(other id) bool { return c>>1 == other>>1 }

// fitsOn reports whether the card can lie on the other.
func (c id) fitsOn(other id) bool { return other.sameClass(c + 4) }

// otherColour maps each card to one of its rank in the other colour.
func otherColour(cards set) set { return cards&(3*everyRank)<<2 | cards>>2&(3*everyRank) }

// twins maps each card to its twin.
func twins(cards set) set { return cards&(5*everyRank)<<1 | cards>>1&(5*everyRank) }

// successors maps each card to the next of its suit.
func successors(cards set) set { return otherColour(cards) << 4 & wholeDeck }

// predecessors maps each card to the one before it in its suit.
func predecessors(cards set) set { return otherColour(cards) >> 4 }

// A bag holds each card up to twice.
type bag struct{ once, twice set }

func (b *bag) add(c id) {
	b.twice |= b.once & c.bit()
	b.once |= c.bit()
}

func (b *bag) remove(c id) {
	b.once &^= c.bit() &^ b.twice
	b.twice &^= c.bit()
}

// A tally counts the cards of each class, a rank and a colour: a word a chain, four bits a rank.
type tally [2]uint64

func (t *tally) add(c id)    { t[c.chain()] += 1 << (c & 60) }
func (t *tally) remove(c id) { t[c.chain()] -= 1 << (c & 60) }

// present returns both twins of every class that is counted at all.
func (t *tally) present() set {
	const toCarry, carries = 7 * everyRank, 8 * everyRank
	return ((t[0]+toCarry)&carries>>3 | (t[1]+toCarry)&carries>>1) * 3
}
