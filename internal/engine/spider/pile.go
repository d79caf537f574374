package spider

import (
	"unsafe"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

const (
	maxColumns = 10 // piles on the table, and so cards in a row of the stock
	maxRows    = 5  // rows in a full stock
	rankStep   = 4  // the difference between a card and the next higher one of its suit
	fullRun    = int(card.King)
)

// A run is a stretch of cards that move together, and stands for the whole pile that it tops. Runs
// never change, so positions share all that lies below the cards that they have moved.
//
// A face-down card is a run of its own, and runs merge only when one is put on another. That is all
// there is to hidden cards: nothing needs turning up.
//
// A chain is a stretch of runs that goes down in rank, whatever the suits; a break is where one chain
// lies on another.
type run struct {
	hash      uint64    // of the whole pile
	cards     uint64    // the set of cards in the whole pile
	chain     uint64    // the set of cards in the top chain
	below     pileID    // the pile without this run
	score     int32     // the sum of linkScore over the pile's runs
	head, top card.Card // the run's highest and lowest cards
	under     card.Card // the card on which the head lies
	height    uint8     // runs in the pile, so 0 for an empty pile
	links     uint8     // runs in the top chain
	size      uint8     // cards in the pile
	breaks    uint8
	onKing    uint8 // 1 if the pile's bottom card is a king
}

func (r *run) length() int { return int(r.head-r.top)/rankStep + 1 }

// runOf returns the set of a suit's cards from head down to top.
func runOf(head, top card.Card) uint64 { return clubs << (top & 63) & (2<<(head&63) - 1) }

// A pileID is the place of a pile's top run in the store.
type pileID int32

// A tableau is the piles of a position. Any that the game does not have stay empty.
type tableau [maxColumns]pileID

// A move takes count cards from one column to another. The zero move deals a row.
type move struct{ from, to, count uint8 }

var deal move

func (m move) public() solitaire.Move {
	if m == deal {
		return solitaire.Draw
	}
	return solitaire.Run(int(m.from), int(m.to), int(m.count))
}

// A store holds the piles of one search.
type store struct {
	runs            []run
	weights         *linkWeights
	columns         int
	dealsOverSpaces bool
}

// load empties the store, and adds the piles of a position.
func (s *store) load(start *solitaire.Position) (t tableau) {
	piles := start.Tableau()
	s.runs, s.columns, s.dealsOverSpaces = append(s.runs[:0], run{}), len(piles), start.Rules().Spec().DealOverSpaces
	for column, pile := range piles {
		for i, c := range pile.Cards {
			var r run
			if i <= pile.FaceDown {
				s.stack(&r, t[column], c, c)
			} else {
				s.put(&r, t[column], c, c)
			}
			t[column] = s.add(&r)
		}
	}
	return t
}

func (s *store) add(r *run) pileID {
	s.runs = append(s.runs, *r)
	return pileID(len(s.runs) - 1)
}

// stack sets r to a pile with the cards from head to top on it, as a run of their own.
func (s *store) stack(r *run, on pileID, head, top card.Card) {
	below := &s.runs[on]
	cards := runOf(head, top)
	r.hash = search.Mix(below.hash + uint64(head)<<8 + uint64(top))
	r.cards, r.chain = below.cards|cards, cards
	r.below, r.head, r.top, r.under = on, head, top, below.top
	r.height, r.links, r.breaks, r.onKing = below.height+1, 1, below.breaks, below.onKing
	r.size = below.size + uint8(r.length())
	switch {
	case below.height == 0:
		r.onKing = uint8(head.Rank() / card.King)
	case below.top.Rank() == head.Rank()+1:
		r.chain |= below.chain
		r.links += below.links
	default:
		r.breaks++
	}
	r.score = below.score + s.weights.linkScore(r, below)
}

// put sets r to a pile after the cards from head to top have landed on it: they join a run that they
// continue, and a full run leaves the table.
func (s *store) put(r *run, on pileID, head, top card.Card) {
	if target := &s.runs[on]; target.top == head+rankStep {
		on, head = target.below, target.head
	}
	if int(head-top) == (fullRun-1)*rankStep {
		*r = s.runs[on]
		return
	}
	s.stack(r, on, head, top)
}

// take returns a pile without its top count cards, which it adds to the store if that splits a run.
func (s *store) take(from pileID, count int) pileID {
	source := &s.runs[from]
	if count == source.length() {
		return source.below
	}
	var rest run
	s.stack(&rest, source.below, source.head, source.top+card.Card(count*rankStep))
	return s.add(&rest)
}

// land sets r to the pile onto which the top count cards of another have moved.
func (s *store) land(r *run, from, to pileID, count int) {
	top := s.runs[from].top
	s.put(r, to, top+card.Card((count-1)*rankStep), top)
}

// play makes a legal move. A deal takes the given row.
func (s *store) play(t *tableau, m move, row []card.Card) {
	var r run
	if m == deal {
		for column, c := range row {
			s.put(&r, t[column], c, c)
			t[column] = s.add(&r)
		}
		return
	}
	s.land(&r, t[m.from], t[m.to], int(m.count))
	t[m.from], t[m.to] = s.take(t[m.from], int(m.count)), s.add(&r)
}

// cards counts the cards on the table.
func (s *store) cards(t *tableau) (cards int) {
	for _, id := range t {
		cards += int(s.runs[id].size)
	}
	return cards
}

func (s *store) bytes() int { return len(s.runs) * int(unsafe.Sizeof(run{})) }

// firstEmpty returns the leftmost empty column, or -1.
func (s *store) firstEmpty(t *tableau) int {
	for column, id := range t[:s.columns] {
		if s.runs[id].height == 0 {
			return column
		}
	}
	return -1
}
