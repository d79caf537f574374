package building

import (
	"math/bits"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A face is a card as the search numbers it: four times its height above the foundations' first rank, plus its lane. The
// lanes are the suits, arranged so that the cards which share their hosts are neighbours, and lie just under those hosts.
type face = uint8

const (
	faces = 52
	ranks = 13
	// floor stands for the table beneath a pile, so an empty pile is a host like any other.
	floor face = 63
)

// A set holds faces.
type set uint64

const (
	allFaces set = 1<<faces - 1
	lane0    set = 0x1111111111111
	kings    set = 0xf << (faces - 4) // the highest cards, which are kings if the foundations start at the ace
)

func bit(f face) set          { return 1 << (f & 63) }
func (s set) has(f face) bool { return s&bit(f) != 0 }
func (s set) first() face     { return face(bits.TrailingZeros64(uint64(s))) & 63 }
func (s set) rest() set       { return s & (s - 1) }
func (s set) size() int       { return bits.OnesCount64(uint64(s)) }

// rules are a game's rules as tables, by face.
type rules struct {
	solitaire.Spec
	source solitaire.Rules
	base   card.Rank

	faceOf [64]face // by card
	suit   [64]card.Suit
	bySuit [card.Suits][ranks + 1]face // by height from 0; past the last is floor
	hosts  [64]set                     // what it may go on
	guests [64]set                     // what may go on it
	joins  [64]set                     // what it moves with, when it lies on it
	ofSuit [64]set
	twins  [64]set // the faces of its rank with the same hosts, itself too

	returns bool // whether this search takes cards back from the foundations
	weights weights
	safety  [1 << 11]safety
}

func (r *rules) load(p *solitaire.Position) {
	source, base := p.Rules(), p.BaseRank()
	if r.source == source && r.base == base {
		return
	}
	*r = rules{Spec: *source.Spec(), source: source, base: base, weights: weightsFor(source)}
	var cards [faces]card.Card
	for suit, lane := range [card.Suits]face{card.Clubs: 0, card.Spades: 1, card.Diamonds: 2, card.Hearts: 3} {
		for height := range face(ranks) {
			f, c := height<<2|lane, card.New((base-1+card.Rank(height))%ranks+1, card.Suit(suit))
			if r.Build == solitaire.OtherColour {
				f ^= height & 1 << 1
			}
			cards[f], r.faceOf[c], r.suit[f], r.bySuit[suit][height] = c, f, card.Suit(suit), f
		}
		r.bySuit[suit][ranks] = floor
	}
	for f, upper := range cards {
		for g, lower := range cards {
			if p.Fits(upper, lower) {
				r.hosts[f] |= bit(face(g))
				r.guests[g] |= bit(face(f))
			}
			if p.Joins(upper, lower) {
				r.joins[f] |= bit(face(g))
			}
			if upper.Suit() == lower.Suit() {
				r.ofSuit[f] |= bit(face(g))
			}
		}
		if r.Fills(upper) {
			r.hosts[f] |= bit(floor)
			r.guests[floor] |= bit(face(f))
		}
		lanes := face(r.lanes())
		r.twins[f] = (1<<lanes - 1) << (face(f) &^ (lanes - 1))
	}
}

// lanes is the number of suits that the build does not tell apart.
func (r *rules) lanes() int {
	return [...]int{solitaire.OtherColour: 2, solitaire.SameColour: 2, solitaire.SameSuit: 1, solitaire.AnySuit: 4, solitaire.NoBuild: 4}[r.Build]
}

// withTwins adds each face's twins to a set.
func (r *rules) withTwins(s set) (all set) {
	for ; s != 0; s &^= all {
		all |= r.twins[s.first()]
	}
	return all
}

// next is the face that follows one on its foundation, or floor.
func (r *rules) next(f face) face { return r.bySuit[r.suit[f]][f>>2+1] }

// The random numbers of which a position's key is the sum.
var keys = func() (k struct {
	face, loose, home, pile, down    [64]uint64
	reserve, talon, cursor, recycles [128]uint64
}) {
	n := uint64(0)
	for _, table := range [][]uint64{k.face[:], k.loose[:], k.home[:], k.pile[:], k.down[:], k.reserve[:], k.talon[:], k.cursor[:], k.recycles[:]} {
		for i := range table {
			n++
			table[i] = search.Mix(n * 0x9E3779B97F4A7C15)
		}
	}
	return k
}()
