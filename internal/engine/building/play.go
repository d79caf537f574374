package building

import (
	"math/bits"
	"slices"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// A place is a pile's index, or one of these plus an index.
type place = uint8

const (
	inCell    place = 32
	atHome    place = 48 // plus the suit, as a source
	inReserve place = 64
	inTalon   place = 128
	finished  place = 254 // where a finished run goes
	dealing   place = 255 // as a source, the deal onto the piles
)

type move struct {
	from, to place
	count    uint8
	thenHome bool // the card that it uncovers goes home
}

// A step is a change to the board, with what it takes to undo it.
type step struct {
	from, to place
	count    uint8
	face     face // the lowest card that moved
	turnedUp bool
	// moves is the number of the referee's moves: the draws and the move itself, or 0 for what happens by itself.
	moves                     uint8
	cursor, recycles, talonID uint8
}

// play makes a move, and then every safe one.
func (b *board) play(m move) {
	if m.from == dealing {
		b.deal()
	} else if b.transfer(m.from, m.to, m.count); m.thenHome {
		b.transfer(m.from, atHome, 1)
	}
	b.playSafe()
}

func (b *board) playSafe() {
	for safe := b.safe & (b.tops | b.ready); safe != 0; safe = b.safe & (b.tops | b.ready) {
		b.transfer(b.find(safe.first()), atHome, 1)
	}
}

// find returns a place at which a face shows or is ready.
func (b *board) find(f face) place {
	if b.topOf[f] != 0 {
		return place(bits.TrailingZeros32(b.topOf[f]))
	}
	for i, held := range b.cells[:b.FreeCells] {
		if held == f && b.freeCells>>i&1 == 0 {
			return inCell + place(i)
		}
	}
	for left := b.reserveInPlay(); left != 0; left &= left - 1 {
		if i := bits.TrailingZeros64(left); b.reserve[i] == f {
			return inReserve + place(i)
		}
	}
	return inTalon + place(slices.IndexFunc(b.talon.cards[:b.talon.size], func(c talonCard) bool { return c.face == f }))
}

// transfer makes one of the referee's moves, and what follows by itself.
func (b *board) transfer(from, to place, count uint8) {
	b.step(from, to, count, 1)
	if b.Goal == solitaire.ToRuns || b.ReserveFillsSpaces {
		b.settle(min(from, to))
		b.settle(max(from, to))
	}
}

func (b *board) step(from, to place, count, moves uint8) {
	b.steps = append(b.steps, step{from: from, to: to, count: count, moves: moves})
	s := &b.steps[len(b.steps)-1]
	switch {
	case from < inCell:
		p := b.hide(from)
		p.size -= count
		cards := p.levels[p.size+1:][:count]
		if s.face, s.turnedUp = cards[0].face, p.down > 0 && p.down == p.size; s.turnedUp {
			p.down--
			b.faceDown--
		}
		if b.show(from); to < inCell {
			b.pushAll(to, cards)
			b.length++
			return
		}
	case from >= inTalon:
		s.cursor, s.recycles = uint8(b.talon.cursor), uint8(b.talon.recycles)
		s.moves += uint8(b.drawTo(int(from - inTalon)))
		c := b.remove(int(from - inTalon))
		s.face, s.talonID = c.face, c.id
	default:
		s.face = b.take(from, b.faceAt(from))
	}
	b.put(to, s.face)
	b.length += int(s.moves)
}

func (b *board) pushAll(to place, cards []level) {
	p := b.hide(to)
	for i := range cards {
		b.push(p, cards[i].face)
	}
	b.show(to)
}

// faceAt returns the card in a cell, the reserve or the talon. For a foundation, it is the top of the one that the
// place names: a suit, plus four for the second deck.
func (b *board) faceAt(at place) face {
	switch {
	case at < atHome:
		return b.cells[(at-inCell)&7]
	case at < inReserve:
		return b.bySuit[at&3][b.home[at>>2&1][at&3]-1]
	case at < inTalon:
		return b.reserve[at&63]
	}
	return b.talon.cards[at&127].face
}

// take removes a card from a cell, the reserve or a foundation.
func (b *board) take(from place, f face) face {
	switch {
	case from < atHome:
		b.freeCells |= 1 << (from & 7)
		b.key -= cellKey(b.looseKeys[f&63])
		b.removeReady(f)
	case from < inReserve:
		b.home[b.deckAt(f, f>>2+1, 1)][b.suit[f]]--
		b.left++
		b.key -= keys.home[f&63]
		b.updateHome()
	default:
		b.reserveLeft &^= 1 << (from & 63)
		b.key -= keys.reserve[from&63]
		if b.removeReady(f); b.ReserveStacked && from > inReserve {
			b.addReady(b.reserve[(from-1)&63])
		}
	}
	return f
}

// deckAt returns the deck whose foundation of a card's suit has some height. If both have, it returns the preferred one.
func (b *board) deckAt(f face, height uint8, preferred int) int {
	if b.Decks == 1 {
		return 0
	} else if b.home[preferred][b.suit[f]] == height {
		return preferred
	}
	return 1 - preferred
}

// put lays a card anywhere but in the talon.
func (b *board) put(to place, f face) {
	switch {
	case to < inCell:
		b.push(b.hide(to), f)
		b.show(to)
	case to < atHome:
		b.cells[to&7] = f
		b.freeCells &^= 1 << (to & 7)
		b.key += cellKey(b.looseKeys[f&63])
		b.addReady(f)
	case to < inReserve:
		b.home[b.deckAt(f, f>>2, 0)][b.suit[f]]++
		b.left--
		b.key += keys.home[f&63]
		b.updateHome()
	case to == finished:
		b.left -= ranks
	default:
		b.reserve[to&63] = f
		b.reserveLeft |= 1 << (to & 63)
		b.key += keys.reserve[to&63]
		if b.addReady(f); b.ReserveStacked && to > inReserve {
			b.removeReady(b.reserve[(to-1)&63])
		}
	}
}

func (b *board) deal() {
	count := min(b.count, len(b.deals)-b.dealt)
	b.steps = append(b.steps, step{from: dealing, count: uint8(count), moves: 1})
	b.length++
	b.setDealt(b.dealt + count)
	for i := range place(b.count) { // each pile's key changes with the last deal
		if p := b.hide(i); int(i) < count {
			b.push(p, b.deals[b.dealt-count+int(i)])
		}
		b.show(i)
	}
	for i := range place(count) {
		b.settle(i)
	}
}

func (b *board) setDealt(dealt int) {
	b.key += keys.talon[dealt&127] - keys.talon[b.dealt&127]
	if b.dealt, b.order = dealt, 0; !b.pilesAreAlike() {
		b.order = ^uint64(0)
	}
	b.updateHome()
}

// settle does to a pile what the referee does by itself.
func (b *board) settle(at place) {
	if at >= inCell {
		return
	}
	p := &b.piles[at&31]
	for b.Goal == solitaire.ToRuns && p.size-p.down >= ranks && b.endsInFinishedRun(p) {
		b.step(at, finished, ranks, 0)
	}
	if b.ReserveFillsSpaces && p.size == 0 && b.reserveLeft != 0 {
		b.step(inReserve+place(bits.TrailingZeros64(b.reserveInPlay())), at, 1, 0)
	}
}

func (b *board) endsInFinishedRun(p *pile) bool {
	for height, f := range b.bySuit[b.suit[p.top().face]][:ranks] {
		if p.levels[int(p.size)-height].face != f {
			return false
		}
	}
	return true
}

// undoTo takes steps back until only so many are left.
func (b *board) undoTo(steps int) {
	for len(b.steps) > steps {
		s := &b.steps[len(b.steps)-1]
		if b.steps, b.length = b.steps[:len(b.steps)-1], b.length-int(s.moves); s.from == dealing {
			b.undoDeal(s.count)
		} else {
			b.undo(s)
		}
	}
}

func (b *board) undoDeal(count uint8) {
	b.setDealt(b.dealt - int(count))
	for i := range place(b.count) {
		if p := b.hide(i); i < count {
			p.size--
		}
		b.show(i)
	}
}

func (b *board) undo(s *step) {
	if s.turnedUp {
		b.piles[s.from&31].down++
		b.faceDown++
	}
	switch {
	case s.to < inCell:
		p := b.hide(s.to)
		p.size -= s.count
		if b.show(s.to); s.from < inCell {
			b.pushAll(s.from, p.levels[p.size+1:][:s.count])
			return
		}
	case s.to == finished:
		b.left += ranks
		for _, f := range slices.Backward(b.bySuit[b.suit[s.face]][:ranks]) {
			b.put(s.from, f)
		}
		return
	default:
		b.take(s.to, s.face)
	}
	if s.from < inTalon {
		b.put(s.from, s.face)
		return
	}
	b.insert(int(s.from-inTalon), talonCard{s.face, s.talonID})
	b.talon.cursor, b.talon.recycles = int(s.cursor), int(s.recycles)
}

// line writes the steps so far as the referee's moves.
func (b *board) line() []solitaire.Move {
	line := make([]solitaire.Move, 0, b.length)
	for _, s := range b.steps {
		if s.moves == 0 {
			continue
		}
		for range s.moves - 1 {
			line = append(line, solitaire.Draw)
		}
		if s.from == dealing {
			line = append(line, solitaire.Draw)
		} else {
			line = append(line, solitaire.Move{From: b.spell(s.from), To: b.spell(s.to), Count: s.count})
		}
	}
	return line
}

func (b *board) spell(at place) solitaire.Place {
	switch {
	case at < inCell:
		return solitaire.Tableau(int(at))
	case at < atHome:
		return solitaire.Cell(int(at - inCell))
	case at < inReserve:
		return solitaire.Foundation(card.Suit(at & 3))
	case at >= inTalon:
		return solitaire.Waste
	case b.ReserveStacked:
		return solitaire.Reserve(0)
	}
	return solitaire.Reserve(int(at - inReserve))
}
