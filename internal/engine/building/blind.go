package building

import (
	"math/bits"
	"slices"

	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// NewBlind returns a board for a player who cannot see the hidden cards.
func NewBlind() search.Blind { return &blind{board: board{dealsUnknown: true}} }

// A blind is a board, and what the player knew of it at the last look.
type blind struct {
	board
	down        [32]uint8 // by pile
	downInAll   int
	reserveThen uint64
	firstPass   bool // the stock is unseen
	unseen      set
	unseenCopy  [64]uint8
	unseenCount int

	onto    uint32 // the piles that the next step must build on
	drawing bool   // the last step asked for unseen cards, which the next look brings
	listed  []move
}

// stepOf names a card of the talon by its first place, so that a step means the same whatever has left before it.
func (b *blind) stepOf(m move) search.Step {
	if m.from >= inTalon && m.from != dealing {
		m.from = inTalon + b.talon.cards[m.from&127].id
	}
	s := search.Step(m.from) | search.Step(m.to)<<8 | search.Step(m.count)<<16
	if m.thenHome {
		s |= 1 << 24
	}
	return s
}

func (b *blind) moveOf(s search.Step) move {
	m := move{place(s), place(s >> 8), uint8(s >> 16), s>>24&1 != 0}
	if id := m.from - inTalon; m.from >= inTalon && m.from != dealing {
		m.from = inTalon + place(slices.IndexFunc(b.talon.cards[:b.talon.size], func(c talonCard) bool { return c.id == id }))
	}
	return m
}

func (b *blind) Load(guess *solitaire.Position) {
	b.rules.load(guess)
	b.returns = b.FoundationReturns
	b.load(guess, 0)
	b.firstPass, b.drawing = guess.StockPasses() == 1, false
}

func (b *blind) Look() search.Event {
	if t := &b.talon; b.drawing && b.DealsOntoPiles {
		b.deal()
	} else if b.drawing {
		t.cursor = min(t.cursor+b.Draw, t.size)
		b.steps = append(b.steps, step{from: dealing, moves: 1})
	}
	b.onto, b.drawing, b.firstPass = anywhere, false, b.firstPass && b.talon.cursor < b.talon.size
	b.downInAll, b.reserveThen, b.unseen, b.unseenCopy, b.unseenCount = b.faceDown, b.reserveLeft, 0, [64]uint8{}, 0
	for i := range b.count {
		p := &b.piles[i]
		b.down[i] = p.down
		for at := range p.down {
			b.addUnseen(p.levels[at+1].face)
		}
	}
	for _, f := range b.deals[b.dealt:] {
		b.addUnseen(f)
	}
	for inner := set(b.reserveLeft &^ b.reserveInPlay()); inner != 0; inner = inner.rest() {
		b.addUnseen(b.reserve[inner.first()])
	}
	for _, c := range b.talon.cards[b.knownTalon():b.talon.size] {
		b.addUnseen(c.face)
	}
	return b.playSafeUntilShown()
}

func (b *blind) addUnseen(f face) {
	b.unseen |= bit(f)
	b.unseenCopy[f&63]++
	b.unseenCount++
}

// knownTalon is the number of the talon's first cards that the player has seen.
func (b *blind) knownTalon() int {
	if b.firstPass {
		return b.talon.cursor
	}
	return b.talon.size
}

func (b *blind) playSafeUntilShown() search.Event {
	for {
		t, known := &b.talon, b.tops|b.ready
		if b.firstPass {
			known = b.tops
		}
		switch {
		case b.left == 0:
			return search.Wins
		case b.showsCard():
			return search.Shows
		case b.safe&known != 0:
			b.transfer(b.find((b.safe & known).first()), atHome, 1)
		case b.firstPass && b.talonIsFree() && t.cursor > 0 && b.safe.has(t.cards[t.cursor-1].face):
			b.transfer(inTalon+place(t.cursor-1), atHome, 1)
		default:
			return search.Quiet
		}
	}
}

func (b *blind) AppendSteps(steps []search.Step) []search.Step {
	if b.showsCard() {
		return b.appendSureSteps(steps)
	} else if b.firstPass {
		// With no limit on passes every card comes round again, so it is best to know them all before choosing.
		if steps = append(steps, b.stepOf(move{from: dealing})); b.MaxPasses == 0 {
			return steps
		}
	}
	b.listed = b.appendMoves(b.listed[:0], b.onto)
	for _, m := range b.listed {
		if !b.firstPass || m.from < inTalon || int(m.from-inTalon) == b.talon.cursor-1 {
			steps = append(steps, b.stepOf(m)|b.doubt(m))
		}
	}
	return steps
}

func (b *blind) showsCard() bool {
	return b.faceDown != b.downInAll || b.ReserveStacked && b.reserveLeft != b.reserveThen && b.reserveThen > 1
}

// appendSureSteps lists the steps that are open whatever the cards that have turned up prove to be.
func (b *blind) appendSureSteps(steps []search.Step) []search.Step {
	if b.ReserveStacked || b.firstPass {
		return steps
	}
	var shown uint64
	for i, down := range b.down[:b.count] {
		if down != b.piles[i].down {
			shown |= 1 << i
		}
	}
	b.listed = b.appendMoves(b.listed[:0], anywhere)
	for _, m := range b.listed {
		if m.from != dealing && (shown>>m.from|shown>>m.to)&1 == 0 {
			steps = append(steps, b.stepOf(m)|b.doubt(m))
		}
	}
	return steps
}

// doubt marks a move that takes a card back, or that splits a run and makes no longer one.
func (b *blind) doubt(m move) search.Step {
	if m.from >= atHome && m.from < inReserve {
		return search.Doubtful
	} else if m.from >= inCell || m.to >= inCell || m.thenHome {
		return 0
	}
	from, to := &b.piles[m.from&31], &b.piles[m.to&31]
	head := from.size - m.count + 1
	left := b.linkedBelow(from, from.levels[head&127].face, head-1)
	if left > 0 && left >= b.linkedBelow(to, from.levels[head&127].face, to.size) {
		return search.Doubtful
	}
	return 0
}

// linkedBelow counts the cards of a pile's run that a card would have beneath it, if it lay on a level.
func (b *blind) linkedBelow(p *pile, f face, at uint8) (count int) {
	for ; at > p.down && b.links(f).has(p.levels[at&127].face); at-- {
		f, count = p.levels[at&127].face, count+1
	}
	return count
}

func (b *blind) AppendFillers(steps []search.Step) []search.Step {
	if b.DealOverSpaces || !b.dealsRemain() || b.spaces() == 0 {
		return steps
	}
	b.listed = b.appendMoves(b.listed[:0], b.spaces()&-b.spaces())
	for _, m := range b.listed {
		if m.from >= inCell || m.count < b.piles[m.from&31].size {
			steps = append(steps, b.stepOf(m))
		}
	}
	return steps
}

func (b *blind) Play(s search.Step) (search.Event, uint64) {
	m, first := b.moveOf(s), len(b.steps)
	if b.onto, b.drawing = anywhere, m.from == dealing; b.drawing {
		return search.Draws, search.Everything
	}
	if b.transfer(m.from, m.to, m.count); m.thenHome {
		b.transfer(m.from, atHome, 1)
	}
	event := b.playSafeUntilShown()
	if event == search.Quiet && b.mustBeBuiltOn(m) {
		event, b.onto = search.Unfinished, 1<<m.to
	}
	if m.count > 1 && b.Move == solitaire.OneCard { // it needs room wherever that is
		return event, search.Everything
	}
	var touched uint64
	for _, s := range b.steps[first:] {
		touched |= b.placeBit(s.from, s.face) | b.placeBit(s.to, s.face)
	}
	return event, touched
}

// placeBit numbers the places that moves compete for. A card that is always in reach is in none.
func (b *blind) placeBit(at place, f face) uint64 {
	switch {
	case at < inCell:
		return 1 << at
	case at < atHome:
		return 1 << 32
	case at < inReserve:
		return 1 << (33 + b.suit[f&63])
	case at == finished:
	case at < inTalon && b.ReserveStacked:
		return 1 << 37
	case at >= inTalon && !b.talonIsFree():
		return 1 << 38
	}
	return 0
}

func (b *blind) Mark() int { return len(b.steps) }

func (b *blind) UndoTo(mark int) {
	b.undoTo(mark)
	b.onto, b.drawing = anywhere, false
}

func (b *blind) Key() uint64 {
	if b.drawing {
		return ^b.positionKey()
	}
	return b.positionKey() + uint64(^b.onto)
}

func (b *blind) Dug() uint64 {
	dug := uint64(b.left + b.talon.size<<8)
	for i := range b.count {
		p := &b.piles[i&31]
		at := p.size
		for at > b.down[i&31]+1 && b.hosts[p.levels[at&127].face&63].has(p.levels[(at-1)&127].face) {
			at--
		}
		if at > 1 {
			dug += keys.pile[i&31] * uint64(at)
		}
	}
	return dug
}

func (b *blind) Unseen() int { return b.unseenCount }

func (b *blind) Room() int { return bits.OnesCount32(b.spaces()) + bits.OnesCount8(b.freeCells) }

func (b *blind) Stage() int {
	switch {
	case b.DealsOntoPiles:
		return min(b.stagesLeft(), search.Stages-1)
	case b.MaxPasses == 1:
		return (b.talon.size - b.knownTalon()) * search.Stages / (b.Stock + 1)
	}
	return min(b.unseenCount/(4*b.Decks), search.Stages-1)
}

// The work that is left in a position.
const (
	perCard     = 12 // that has yet to leave
	perFaceDown = 4  // more
	perLinked   = -8
	perOnHost   = -1
	perPile     = 8 // that is not empty
	mostPerCard = 20
)

// perBreaks is by the number of a pile's cards that lie on no host. The first few keep it from becoming a space.
var perBreaks = [...]int{0, 9, 12, 13, 14}

func (b *blind) Progress() float64 {
	work := perCard*b.left + perFaceDown*b.faceDown
	for i := range b.count {
		p := &b.piles[i&31]
		breaks := int(p.down)
		for at := p.down + 1; at <= p.size; at++ {
			switch f, under := p.levels[at&127].face, p.levels[(at-1)&127].face; {
			case at > 1 && at == p.down+1:
				breaks++
			case b.links(f).has(under):
				work += perLinked
			case b.hosts[f&63].has(under):
				work += perOnHost
			default:
				breaks++
			}
		}
		work += perPile*min(int(p.size), 1) + perBreaks[min(breaks, len(perBreaks)-1)]
	}
	return max(1-float64(work)/float64(mostPerCard*faces*b.Decks), 0)
}

// links returns the hosts on which a card is as well placed as it can be in a pile.
func (r *rules) links(f face) set {
	if r.Goal == solitaire.ToRuns || r.Move == solitaire.SuitRun {
		return r.hosts[f&63] & r.ofSuit[f&63]
	}
	return r.hosts[f&63] & allFaces
}

func (b *blind) Line() []solitaire.Move {
	if b.drawing {
		return append(b.line(), solitaire.Draw)
	}
	return b.line()
}
