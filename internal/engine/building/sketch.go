package building

import (
	"slices"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A sketch is a relaxation of the game. It knows only which cards are home, and which are fixed: still where they were
// dealt. The others are loose, and between two moves they may jump to any arrangement that there is room for. A card of the
// talon or of an open reserve is spare: it is laid whenever that helps, and is otherwise out of the way. Every real move is
// a move of the sketch or none at all, so a position whose sketch is lost is lost. It has far fewer positions.
type sketch struct {
	*rules
	room
	usable   bool
	count    int // of the piles
	stacked  set // the cards of a stacked reserve
	spare    set
	frees    [64]set       // the cards that are no longer fixed when one leaves: itself, and any run beneath it
	exposes  [64]set       // the fixed card that is then on top
	gain     [64]int32     // the fall in its pile's cost
	height   [64]uint8     // its place in the pile
	planned  [1 << 12]bool // by the key of the piles' fixed cards: whether a win of the sketch passes that way
	start    outline
	verdicts search.Table[sketchVerdict]
	// credit is the number of sketches that may still be tried. The real search earns it, so that the relaxation costs
	// little where it does not help.
	credit       int
	startVerdict sketchVerdict
}

// An outline is a position of the sketch.
type outline struct {
	fixed, home set
	exposed     set // the top fixed card of each pile, and of a stacked reserve
	playable    set
	heights     foundations
}

type sketchVerdict uint8

const (
	untried sketchVerdict = iota
	mayBeWon
	isLost
)

// The relaxation's share of the work, in sketches.
const (
	openingCredit  = 400
	creditPerTurn  = 12
	creditPerPrune = 20
	leastCredit    = 40 // to begin a search with
)

func (s *sketch) load(b *board) {
	s.rules, s.usable, s.count = &b.rules, b.hasSketch(), b.count
	if !s.usable {
		return
	}
	s.room.load(s.rules)
	s.verdicts.Reset()
	clear(s.planned[:])
	s.credit, s.startVerdict, s.stacked, s.spare = openingCredit, untried, 0, 0
	for i := range b.count {
		p, exposed, cost := &b.piles[i], set(0), int32(0)
		for at := 1; at <= int(p.size); at++ {
			if l := &p.levels[at]; l.fixed == l.cards {
				s.frees[l.face], s.exposes[l.face], exposed = l.cards&^bit(l.face)&^p.levels[at-1].fixed|bit(l.face), exposed, bit(l.face)
				s.gain[l.face], s.height[l.face], cost = l.cost-cost, uint8(at), l.cost
			}
		}
	}
	exposed := set(0)
	for i, f := range b.reserve {
		if b.reserveLeft>>i&1 != 0 && b.ReserveStacked {
			s.stacked |= bit(f)
			s.gain[f], s.height[f] = 0, 0
			s.frees[f], s.exposes[f], exposed = bit(f), exposed, bit(f)
		}
	}
	s.start = s.outlineOf(b)
	s.spare = s.start.fixed &^ s.stacked
	for i := range b.count {
		s.spare &^= b.piles[i].top().cards
	}
}

func (s *sketch) outlineOf(b *board) (o outline) {
	o.heights, o.playable, o.home = b.home, b.playable, allFaces
	for i := range b.count {
		p := &b.piles[i&31]
		o.fixed |= p.top().fixed
		o.home &^= p.top().cards
		if depth := p.top().fixed.size(); depth > 0 {
			o.exposed |= bit(p.levels[depth&127].face)
		}
	}
	for left := set(b.reserveLeft); left != 0; left = left.rest() {
		o.fixed |= bit(b.reserve[left.first()])
	}
	for _, c := range b.talon.cards[:b.talon.size] {
		o.fixed |= bit(c.face)
	}
	o.exposed |= b.ready & s.stacked
	o.home &^= o.fixed | b.ready
	return o
}

// judge says what the sketch knows of the board's position, if it can afford to find out.
func (s *sketch) judge(b *board, meter *search.Meter) sketchVerdict {
	if s.credit += creditPerTurn; !s.usable {
		return mayBeWon
	}
	known := s.credit
	verdict := s.decide(b)
	meter.Spend(known-s.credit, 0)
	switch verdict {
	case untried:
		return mayBeWon
	case isLost:
		s.credit += creditPerPrune
	}
	return verdict
}

func (s *sketch) decide(b *board) sketchVerdict {
	if s.credit < leastCredit {
		o := s.outlineOf(b)
		s.sendSafeHome(&o)
		return s.verdicts.Get(o.key())
	}
	if s.startVerdict == untried {
		if s.startVerdict = s.search(s.start); s.startVerdict != mayBeWon {
			return s.startVerdict
		}
	}
	return s.search(s.outlineOf(b))
}

func (o *outline) key() uint64 { return uint64(o.fixed) + search.Mix(uint64(o.home)) }

// search is depth first. Each move frees a card or sends one home, so no position comes round again.
func (s *sketch) search(o outline) sketchVerdict {
	s.sendSafeHome(&o)
	if o.fixed&^s.spare == 0 {
		return mayBeWon
	}
	key := o.key()
	if known := s.verdicts.Get(key); known != untried || s.credit <= 0 {
		return known
	}
	s.credit--
	verdict := s.tryMoves(&o)
	if verdict != untried {
		entry, _ := s.verdicts.Entry(key)
		*entry = verdict
	}
	if verdict == mayBeWon {
		s.planned[planSlot(o.fixed&^s.spare&^s.stacked)] = true
	}
	return verdict
}

func (s *sketch) tryMoves(o *outline) sketchVerdict {
	now := arrangement{loose: allFaces &^ o.fixed &^ o.home, anchors: o.exposed &^ s.stacked, spare: o.fixed & s.spare}
	now.spaces = s.count - now.anchors.size()
	if !sketchNeedsReturns.holds(!s.returns) {
		now.spare |= o.home
	}
	if s.deadlocked(*o, &now) {
		return isLost
	}
	for cards := o.playable & (now.loose | o.exposed | now.spare); cards != 0; cards = cards.rest() {
		f, before := cards.first(), now
		before.anchors &^= bit(f)
		before.uncovered = now.loose & bit(f)
		if _, ok := s.fits(&before); ok || (now.spare | s.stacked).has(f) {
			next := *o
			s.sendHome(&next, f)
			if verdict := s.search(next); verdict != isLost {
				return verdict
			}
		}
	}
	var buffer [solitaire.MaxPiles + 1]int32
	choices := buffer[:0]
	for cards := o.exposed; cards != 0; cards = cards.rest() {
		f, after := cards.first(), now
		after.anchors &^= bit(f)
		if after.loose |= bit(f); sketchNeedsCarrying.holds(s.Move == solitaire.OneCard) {
			after.uncovered = bit(f)
		}
		if unhosted, ok := s.fits(&after); ok {
			choices = append(choices, s.costOfFreeing(o, f, unhosted)<<6|int32(f))
		}
	}
	slices.Sort(choices)
	for _, choice := range choices {
		next := *o
		s.free(&next, face(choice&63))
		if verdict := s.search(next); verdict != isLost {
			return verdict
		}
	}
	return isLost
}

// costOfFreeing orders the sketch's moves. Unhosted is the number of cards that then need a cell or a space.
func (s *sketch) costOfFreeing(o *outline, f face, unhosted int) int32 {
	w, depth := &s.weights, int32(0)
	for c := s.exposes[f]; c&o.playable == 0 && depth < 6; c = s.exposes[c.first()] {
		if depth++; c == 0 {
			depth = 6
		}
	}
	cost := w[planUnhosted]*int32(unhosted) + w[planDepth]*depth + w[planLow]*int32(ranks-f>>2)>>2 + w[planHeight]*int32(s.height[f]) - w[planGain]*s.gain[f]>>4
	if s.exposes[f] != 0 && s.guests[s.exposes[f].first()]&(o.exposed|^o.fixed&^o.home) == 0 {
		cost += w[planIdle]
	}
	return cost
}

// sendSafeHome sends home the safe cards that are not covered by a fixed one. What lies on such a card is safe too.
func (s *sketch) sendSafeHome(o *outline) {
	for {
		safe := o.playable & (^o.fixed | o.exposed | s.spare) &^ s.useful(&o.heights)
		if safe == 0 {
			return
		}
		s.sendHome(o, safe.first())
	}
}

func (s *sketch) sendHome(o *outline, f face) {
	if o.exposed.has(f) {
		s.free(o, f)
	}
	o.fixed &^= bit(f)
	o.home |= bit(f)
	o.playable = (o.playable&^bit(f) | bit(s.next(f))) & allFaces
	o.heights[0][s.suit[f]%card.Suits]++
}

func (s *sketch) free(o *outline, f face) {
	o.fixed &^= s.frees[f]
	o.exposed = o.exposed&^bit(f) | s.exposes[f]
}

// refutes reports whether the sketch has shown that the start is lost.
func (s *sketch) refutes() bool { return s.usable && s.startVerdict == isLost }

func planSlot(fixed set) uint64 { return uint64(fixed) * 0x9E3779B97F4A7C15 >> 52 }
