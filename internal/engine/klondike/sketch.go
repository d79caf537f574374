package klondike

// A model is the game that a prover plays. Each allows all that real play under its rules does, so a loss in it
// is a proof.
type model uint8

const (
	// exact is the real game in which no card comes back from a foundation.
	exact model = iota
	// returning lets cards come back. It remembers which have ever been home, and allows a step if any choice
	// among those leaves room, without asking whether play could get from one choice to the next.
	returning
	// spareTalon is returning, for one deck, with the talon's cards spare. A spare card may go home at any time.
	// It is laid only as a host that some step cannot do without, which loses nothing, since until then it takes
	// up no room. This model is far smaller, and its losses hold under any house rule.
	spareTalon
)

// A sketch is a state as a prover knows it. Unless the model is exact, home holds all that have been home.
type sketch struct {
	state
	done   facts
	now    moment
	inPass uint64
	spare  set // of the free cards, those that are really still in the talon
}

// hash may confuse two sketches, since a trap that it finds is checked.
func (k *sketch) hash() uint64 { return k.key() + uint64(k.spare) }

// A layout numbers the cards of the columns, from the bottom of the first, so that facts can name them.
type layout struct {
	*deal
	model   model
	start   state
	buried  [64]id
	columns [64]uint8       // of each buried card
	bottoms [maxPiles]uint8 // the number of each column's lowest card
	// For each card, the facts that make a copy of it free, and those that let a copy carry another.
	frees, opens [64]facts
}

func (l *layout) read(d *deal, start *state, m model) {
	l.deal, l.start, l.model = d, *start, m
	for c := range l.frees {
		l.frees[c], l.opens[c] = facts{taken: d.places[c]}, facts{taken: d.places[c]}
		if m == spareTalon {
			l.opens[c] = facts{}
		}
	}
	x := uint8(0)
	for column := range d.piles {
		l.bottoms[column] = x
		for i, depth := 1, start.depth(column); i <= depth; i, x = i+1, x+1 {
			c := d.columns[column][i]
			l.buried[x], l.columns[x] = c, uint8(column)
			if i < depth {
				l.opens[c].lifted |= only(x + 1)
			}
			if i == 1 && c.IsKing() {
				l.frees[c].lifted |= only(x + 1)
			} else {
				l.frees[c].lifted |= only(x)
			}
		}
	}
}

// sketchOf takes a state that play from the start can reach.
func (l *layout) sketchOf(s *state) sketch {
	k := sketch{state: *s, done: homeFacts(s.home)}
	k.done.taken = l.start.left &^ s.left
	for column, bottom := range l.bottoms[:l.piles] {
		k.done.lifted |= before(bottom+uint8(l.start.depth(column))) &^ before(bottom+uint8(s.depth(column)))
	}
	if l.model == spareTalon {
		k.spare, k.cursor = l.talonCards&^s.free.first, cursor{}
		k.free.first |= k.spare
	} else {
		l.readCursor(&k)
	}
	return k
}

func (l *layout) readCursor(k *sketch) {
	if l.limited {
		k.now = momentAt(int(l.start.recycles-k.recycles), k.drawn)
	}
	if !l.openTalon() {
		k.inPass = l.inPass(&k.cursor)
	}
}

// leaves returns the fact that a step's card has left its column or the talon, or none if it is laid.
func (l *layout) leaves(k *sketch, m step) facts {
	switch m.from {
	case fromColumn:
		return facts{lifted: only(l.bottoms[m.at] + uint8(k.depth(int(m.at))) - 1)}
	case fromTalon:
		return facts{taken: only(m.at)}
	}
	return facts{}
}

// arrives returns the fact that another copy of a card is home.
func arrives(k *sketch, c id) facts {
	if k.home.first.Has(c) {
		return facts{second: c.Bit()}
	}
	return facts{first: c.Bit()}
}

func (l *layout) effects(k *sketch, m step) facts {
	if m.toHome {
		return l.leaves(k, m).with(arrives(k, m.card))
	}
	return l.leaves(k, m)
}

// after returns the sketch that a step leads to, if it lays some spare cards as hosts.
func (l *layout) after(k *sketch, m step, hosts set) sketch {
	next := *k
	next.done, next.spare = k.done.with(l.effects(k, m)), k.spare&^hosts
	next.done.taken |= l.placesOf(hosts)
	if l.playStep(&next.state, m); m.from == fromTalon {
		l.readCursor(&next)
	}
	return next
}
