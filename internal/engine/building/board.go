package building

import (
	"math/bits"

	"fairdeal/card"
	"fairdeal/solitaire"
)

// A level is a card of a pile, with sums over it and all beneath it, so that a move updates only what it touches.
type level struct {
	key     uint64
	cards   set
	fixed   set   // the cards up to the highest that does not lie on a host, and so has never moved by itself
	cost    int32 // by the weights
	urgency int16 // how soon the foundations want the cards
	group   uint8 // the cards up to this one that could move together, were they all face up
	face    face
}

type pile struct {
	size, down uint8
	valid      uint8 // the levels up to this one still hold, though their cards may have left
	key        uint64
	levels     [128]level // the floor, and then the cards from the bottom
}

func (p *pile) top() *level { return &p.levels[p.size&127] }

// movable is the most cards that the rules let move together.
func (p *pile) movable() uint8 { return min(p.top().group, p.size-p.down) }

// foundations has the heights by deck and suit. A suit's first is never the lower.
type foundations [2][card.Suits]uint8

// A board is the one position that a search changes, move by move, and changes back.
type board struct {
	rules
	count int // of the piles
	piles [32]pile
	// topOf has, for each face, a bit for each pile that shows it. The floor's are the spaces.
	topOf [64]uint32
	tops  set

	cells     [solitaire.MaxFreeCells]face
	freeCells uint8 // a bit for each

	reserve     [64]face
	reserveLeft uint64 // a bit for each
	talon       talon
	deals       []face
	dealt       int
	// dealsUnknown is set for a player who cannot see what the stock will deal.
	dealsUnknown bool

	// ready holds the cards outside the piles that can be played at any time, and copies counts them.
	ready  set
	copies [64]uint8

	home           foundations
	playable, safe set
	left           int // the cards that are neither home nor in a finished run
	faceDown       int
	pileKeys, key  uint64     // the sums for the piles, and for all else but the cursor
	order          uint64     // all ones while the order of the piles counts
	looseKeys      [64]uint64 // of a card on a host or in a cell; merged twins share one
	wanted         set        // every card that a foundation has been ready for
	steps          []step
	length         int // of the line so far, in the referee's moves
}

// load sets the position up. The keys of its cards take those of merged for their twins.
func (b *board) load(p *solitaire.Position, merged set) {
	b.rules.load(p)
	for f := range face(faces) {
		if b.looseKeys[f] = keys.loose[f]; merged.has(f) {
			b.looseKeys[f] = keys.loose[b.twins[f].first()]
		}
	}
	b.topOf, b.tops, b.ready, b.copies, b.home = [64]uint32{}, 0, 0, [64]uint8{}, foundations{}
	b.faceDown, b.pileKeys, b.key, b.wanted, b.steps, b.length = 0, 0, 0, 0, b.steps[:0], 0
	b.left = faces*b.Decks - p.CardsHome() - ranks*p.RunsRemoved()
	tableau := p.Tableau()
	b.count = len(tableau)
	b.loadStock(p)
	b.setDealt(0)

	for i, dealt := range tableau {
		pile := &b.piles[i]
		pile.size, pile.valid, pile.down, pile.key, pile.levels[0] = 0, 0, uint8(dealt.FaceDown), 0, level{face: floor}
		for _, c := range dealt.Cards {
			b.push(pile, b.faceOf[c])
		}
		b.faceDown += dealt.FaceDown
		b.show(uint8(i))
	}
	b.freeCells = uint8(1<<b.FreeCells - 1)
	for i, c := range p.Cells() {
		if c != card.None {
			b.put(inCell+place(i), b.faceOf[c])
		}
	}
	b.reserveLeft = 0
	for i, c := range p.Reserve() {
		if c != card.None {
			b.put(inReserve+place(i), b.faceOf[c])
		}
	}
	for deck, heights := range p.Foundations() {
		for suit, height := range heights {
			b.home[deck][suit] = uint8(height)
		}
	}
	b.updateHome()
}

func (b *board) push(p *pile, f face) {
	f &= 63
	under := p.top()
	p.size++
	l := p.top()
	if p.size <= p.valid && l.face == f {
		return
	}
	p.valid = p.size
	l.face, l.cards, l.group = f, under.cards|bit(f), 1
	if b.joins[f].has(under.face) {
		l.group += under.group
	}
	if l.fixed, l.key = l.cards, chain(under.key, keys.face[f]); b.hosts[f].has(under.face) {
		l.fixed, l.key = under.fixed, chain(under.key, b.looseKeys[f])
	}
	b.appraise(l, under)
}

func chain(under, card uint64) uint64 {
	return (bits.RotateLeft64(under, 23) ^ card) * 0x9E3779B97F4A7C15
}

func (b *board) pileKey(i uint8, cards uint64, down uint8) uint64 {
	key := cards + keys.down[down&63] + keys.pile[i&31]&b.order
	return (key ^ key>>29) * 0xBF58476D1CE4E5B9
}

// keyAfter returns the key that a move between piles and cells gives, before anything follows it. That is far quicker than
// making the move, and most moves lead to a position that is known.
func (b *board) keyAfter(m move) uint64 {
	key := b.positionKey()
	if m.from >= inCell {
		f, to := b.cells[m.from&7]&63, &b.piles[m.to&31]
		return key - cellKey(b.looseKeys[f]) - to.key + b.pileKey(m.to, chain(to.top().key, b.looseKeys[f]), to.down)
	}
	from := &b.piles[m.from&31]
	at := from.size - m.count
	key += b.pileKey(m.from, from.levels[at&127].key, min(from.down, max(at, 1)-1)) - from.key
	head := b.looseKeys[from.levels[(at+1)&127].face&63]
	if m.to >= inCell {
		return key + cellKey(head)
	}
	to := &b.piles[m.to&31]
	cards := chain(to.top().key, head)
	for at++; at < from.size; at++ {
		if f := from.levels[(at+1)&127].face & 63; b.hosts[f].has(from.levels[at&127].face) {
			cards = chain(cards, b.looseKeys[f])
		} else {
			cards = chain(cards, keys.face[f])
		}
	}
	return key - to.key + b.pileKey(m.to, cards, to.down)
}

func cellKey(loose uint64) uint64 { return bits.RotateLeft64(loose, 17) }

// hide takes a pile out of the board's sums, before it changes.
func (b *board) hide(i uint8) *pile {
	p := &b.piles[i&31]
	f := p.top().face & 63
	if b.topOf[f] &^= 1 << (i & 31); b.topOf[f] == 0 {
		b.tops &^= bit(f)
	}
	b.pileKeys -= p.key
	return p
}

// show puts it back.
func (b *board) show(i uint8) {
	p := &b.piles[i&31]
	top := p.top()
	b.topOf[top.face&63] |= 1 << (i & 31)
	b.tops |= bit(top.face)
	p.key = b.pileKey(i, top.key, p.down)
	b.pileKeys += p.key
}

// positionKey is the same for positions that differ only in ways that the pruning rules find of no account.
func (b *board) positionKey() uint64 {
	if b.talon.size == 0 {
		return b.pileKeys + b.key
	}
	return b.pileKeys + b.key + b.cursorKey()
}

func (b *board) updateHome() {
	b.playable, b.safe = 0, 0
	if b.Goal != solitaire.ToFoundations {
		return
	}
	for _, heights := range b.home[:b.Decks] {
		for suit, height := range heights {
			b.playable |= bit(b.bySuit[suit][height])
		}
	}
	b.playable &= allFaces
	if b.wanted |= b.playable; b.hasSafeMoves() {
		b.safe = b.playable &^ b.useful(&b.home)
	}
}

func (b *board) addReady(f face) {
	b.copies[f&63]++
	b.ready |= bit(f)
}

func (b *board) removeReady(f face) {
	if b.copies[f&63]--; b.copies[f&63] == 0 {
		b.ready &^= bit(f)
	}
}

// reserveInPlay has a bit for each card of the reserve that can be played.
func (b *board) reserveInPlay() uint64 {
	if b.ReserveStacked {
		return (b.reserveLeft + 1) >> 1
	}
	return b.reserveLeft
}

func (b *board) spaces() uint32 { return b.topOf[floor] }
