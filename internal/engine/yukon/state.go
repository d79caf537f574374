package yukon

import (
	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

type (
	id  = cardset.ID
	set = cardset.Set
)

const piles = 7

// A state is a position, as what each card lies on.
type state struct {
	under    [cardset.Count]id
	top      [piles]id
	returns  bool // whether cards may come back from the foundations
	cards    [piles]set
	up, home set // cards that are home count as face up
	key      uint64
}

// What a card lies on, if not on a card. All piles are alike, so the table is one place.
const (
	table id = 60 + iota
	foundation
)

// link is what a card adds to a state's key by lying on something.
func link(c, under id) uint64 { return links[c&63][under&63] }

var links = func() (table [64][64]uint64) {
	for c := range table {
		for under := range table[c] {
			table[c][under] = search.Mix(uint64(1 + c<<6 + under))
		}
	}
	return table
}()

func load(p *solitaire.Position) (s state) {
	s.returns = p.Rules().Spec().FoundationReturns
	s.home = cardset.Home(p.Foundations()[0])
	s.up = s.home
	for c := range s.under {
		s.under[c] = foundation
	}
	for pile, dealt := range p.Tableau() {
		s.top[pile] = table
		for i, c := range dealt.Cards {
			c := cardset.Of(c)
			s.under[c], s.top[pile] = s.top[pile], c
			s.cards[pile] |= c.Bit()
			if i >= dealt.FaceDown {
				s.up |= c.Bit()
			}
		}
	}
	return s
}

func (s state) withoutReturns() state {
	s.returns = false
	return s
}

// A move takes a card, with all that lies on it, from one pile or the foundations to another.
type move struct {
	card     id
	from, to uint8
}

const atHome = piles

// step returns the step that a move takes, unless its card has taken it before.
func (m move) step() step {
	if m.to == atHome {
		return homing(m.card)
	}
	return placing(m.card)
}

// carried returns the cards that move with a card of a pile.
func (s *state) carried(m move) set {
	cards := m.card.Bit()
	if m.from != atHome {
		for c := s.top[m.from]; c != m.card; c = s.under[c] {
			cards |= c.Bit()
		}
	}
	return cards
}

func (s *state) play(m move) {
	cards, was, top := s.carried(m), s.under[m.card], m.card
	if m.from == atHome {
		s.home &^= cards
	} else {
		top, s.top[m.from] = s.top[m.from], was
		s.cards[m.from] &^= cards
		if turned := was.Bit() & cardset.Deck &^ s.up; turned != 0 {
			s.up |= turned
			s.key += link(was, was) // the card dealt on it may fit it, and come back
		}
	}
	if m.to == atHome {
		s.under[m.card] = foundation
		s.home |= cards
	} else {
		s.under[m.card], s.top[m.to] = s.top[m.to], top
		s.cards[m.to] |= cards
	}
	s.key += link(m.card, s.under[m.card]) - link(m.card, was)
}

// safe returns the wanted cards that can go home at no risk, since nothing will need to lie on them. Without
// returns it is enough that both of a card's guests are home. With returns the guests might come back as hosts, so
// their own guests must be home too, and then so is every card that could lie on those. Strike all these cards out
// of any win, and its other moves are still legal.
//
// Klondike's looser rule would be unsound, since here a card that cannot go home for what lies on it can still move.
func safe(home set, returns bool) set {
	both := home & home.Twins()
	cards := home.Wanted() & (both<<4 | 0xF)
	if returns {
		cards &= both<<8 | 0xFF
	}
	return cards
}

// forced returns a move that sends a safe card home, if there is one.
func (s *state) forced() (move, bool) {
	cards := safe(s.home, s.returns)
	for pile, top := range &s.top {
		if cards.Has(top) {
			return move{top, uint8(pile), atHome}, true
		}
	}
	return move{}, false
}

// settle makes the forced moves, and returns their number.
func (s *state) settle() (moves int) {
	for m, ok := s.forced(); ok; m, ok = s.forced() {
		s.play(m)
		moves++
	}
	return moves
}

func (s *state) pileOf(c id) uint8 {
	pile := uint8(0)
	for pile < piles && !s.cards[pile].Has(c) {
		pile++
	}
	return pile
}

// appendMoves lists the legal moves, but for those that only choose among empty piles.
func (s *state) appendMoves(moves []move) []move {
	movable, wanted, kings := s.up&^s.home, s.home.Wanted(), cardset.Kings
	if s.returns {
		movable |= s.home.Returnable()
	}
	for to, top := range &s.top {
		guests := top.Bit().Guests() &^ s.cards[to]
		if top == table {
			guests, kings = kings, 0
		} else if wanted.Has(top) {
			moves = append(moves, move{top, uint8(to), atHome})
		}
		for guests &= movable; guests != 0; guests &= guests - 1 {
			if c := guests.Lowest(); top != table || s.under[c] != table {
				moves = append(moves, move{c, s.pileOf(c), uint8(to)})
			}
		}
	}
	return moves
}

// write spells out a path with the moves that it forces. The path may end as soon as all cards are placed and open.
func write(s state, path []move) []solitaire.Move {
	line := make([]solitaire.Move, 0, len(path)+cardset.Count)
	for s.home != cardset.Deck {
		m, isForced := s.forced()
		switch {
		case isForced:
		case len(path) > 0:
			m, path = path[0], path[1:]
		default:
			lowest := (cardset.Deck &^ s.home).Lowest()
			m = move{lowest, s.pileOf(lowest), atHome}
		}
		public := solitaire.Run(int(m.from), int(m.to), s.carried(m).Len())
		if m.from == atHome {
			public.From = solitaire.Foundation(m.card.Suit())
		} else if m.to == atHome {
			public.To = solitaire.Home
		}
		line = append(line, public)
		s.play(m)
	}
	return line
}
