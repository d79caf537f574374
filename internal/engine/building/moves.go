package building

import (
	"math/bits"

	"fairdeal/solitaire"
)

// anywhere is a mask of piles that rules none out.
const anywhere = ^uint32(0)

// A generator lists the moves of one position.
type generator struct {
	*board
	moves   []move
	targets uint32 // the piles that may be built on
	hosting set    // their top cards
	fitting set    // the cards that can go on those
	cell    place  // an empty cell, or 0
	toHome  set    // the cards that may go home
}

// appendMoves lists the moves onto some piles, and if those are anywhere, all other moves too. Cells are alike, so it uses
// only the first empty one, and so with spaces while piles are alike.
func (b *board) appendMoves(moves []move, onto uint32) []move {
	g := generator{board: b, moves: moves, targets: onto & (1<<b.count - 1)}
	if b.pilesAreAlike() {
		g.targets &^= b.spaces() & (b.spaces() - 1)
	}
	for left := g.targets; left != 0; left &= left - 1 {
		top := b.piles[bits.TrailingZeros32(left)&31].top().face & 63
		g.hosting |= bit(top)
		g.fitting |= b.guests[top]
	}
	if onto == anywhere {
		if g.toHome = b.playable; b.freeCells != 0 {
			g.cell = inCell + place(bits.TrailingZeros8(b.freeCells))
		}
		if b.dealsRemain() && (b.DealOverSpaces || b.spaces() == 0) {
			g.moves = append(g.moves, move{from: dealing})
		}
	}
	g.fromFoundations()
	g.fromStock()
	for held := ^b.freeCells & uint8(1<<b.FreeCells-1); held != 0; held &= held - 1 {
		g.single(inCell+place(bits.TrailingZeros8(held)), false)
	}
	for i := range place(b.count) {
		g.fromPile(i)
	}
	return g.moves
}

func (g *generator) fromFoundations() {
	if !g.returns {
		return
	}
	useful := allFaces
	if g.hasSafeMoves() {
		useful = g.useful(&g.home)
	}
	for deck, heights := range g.home[:g.Decks] {
		for suit, height := range heights {
			// Where a card of each foundation fits a pile, the notation can only mean the lower one.
			if from := atHome + place(4*deck+suit); height > 0 && (useful & g.fitting).has(g.faceAt(from)) {
				targets := g.pilesFor(g.faceAt(from))
				if deck == 0 && g.home[1][suit] > 0 {
					targets &^= g.pilesFor(g.faceAt(from + 4))
				}
				g.add(move{from: from, count: 1}, targets)
			}
		}
	}
}

func (g *generator) fromStock() {
	lazy := g.laysLazily()
	for left := g.reserveInPlay(); left != 0; left &= left - 1 {
		g.single(inReserve+place(bits.TrailingZeros64(left)), !lazy || g.ReserveStacked)
	}
	var buffer [2 * faces]place
	for _, from := range g.appendReachable(buffer[:0]) {
		g.single(from, !lazy || !g.talonIsFree())
	}
}

// single adds the moves of a card that is in no pile.
func (g *generator) single(from place, toCell bool) {
	f := g.faceAt(from)
	if toCell && g.cell != 0 {
		g.moves = append(g.moves, move{from: from, to: g.cell, count: 1})
	}
	if g.fitting.has(f) {
		g.add(move{from: from, count: 1}, g.pilesFor(f))
	}
	if g.toHome.has(f) {
		g.moves = append(g.moves, move{from: from, to: atHome, count: 1})
	}
}

func (g *generator) fromPile(from place) {
	p := &g.piles[from&31]
	if p.size == 0 {
		return
	}
	if g.cell != 0 {
		g.moves = append(g.moves, move{from: from, to: g.cell, count: 1})
	}
	for count, movable := uint8(1), p.movable(); count <= movable; count++ {
		f := p.levels[(p.size-count+1)&127].face
		if !g.fitting.has(f) {
			continue
		}
		m, targets := move{from: from, count: count}, g.pilesFor(f)&^(1<<from)
		if count == p.size && g.pilesAreAlike() && (!g.ReserveFillsSpaces || g.reserveLeft == 0) {
			targets &^= g.spaces() // which would only change its place
		}
		if count > 1 && g.Move == solitaire.OneCard {
			targets &= g.withRoomFor(count)
		}
		if m.thenHome = count < movable && g.splitsOnlyForHome(); !m.thenHome || g.playable.has(p.levels[(p.size-count)&127].face) {
			g.add(m, targets)
		}
	}
	if g.toHome.has(p.top().face) {
		g.moves = append(g.moves, move{from: from, to: atHome, count: 1})
	}
}

// withRoomFor returns the piles onto which a run could move card by card.
func (g *generator) withRoomFor(count uint8) uint32 {
	most, doublings := bits.OnesCount8(g.freeCells)+1, 0
	if g.Space == solitaire.AnyCard {
		doublings = bits.OnesCount32(g.spaces())
	}
	switch {
	case int(count) <= most<<max(doublings-1, 0):
		return anywhere
	case int(count) <= most<<doublings:
		return ^g.spaces()
	}
	return 0
}

func (g *generator) pilesFor(f face) (piles uint32) {
	for hosts := g.hosts[f&63] & g.hosting; hosts != 0; hosts = hosts.rest() {
		piles |= g.topOf[hosts.first()]
	}
	return piles & g.targets
}

func (g *generator) add(m move, piles uint32) {
	for ; piles != 0; piles &= piles - 1 {
		m.to = place(bits.TrailingZeros32(piles))
		g.moves = append(g.moves, m)
	}
}

// mustBeBuiltOn reports whether a move only lays a card that could have waited.
func (b *board) mustBeBuiltOn(m move) bool {
	return m.from >= inReserve && m.from != dealing && m.to < inCell && b.laysLazily() &&
		(m.from < inTalon && !b.ReserveStacked || m.from >= inTalon && b.talonIsFree())
}
