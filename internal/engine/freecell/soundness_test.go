package freecell

import (
	"iter"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/internal/engine/cardset"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// A plainSearch moves one card at a time and prunes nothing. It shares the engine's states, and so is quick
// enough for the many positions that it takes to show a rule that is only seldom wrong.
type plainSearch struct {
	deal
	open search.Queue[state]
	seen search.Set
}

func (ps *plainSearch) decide(p *solitaire.Position, limit int) search.Verdict {
	ps.open.Reset()
	ps.seen.Reset()
	ps.offer(ps.load(p, &weights{}))
	for range limit {
		s, ok := ps.open.Pop()
		switch {
		case !ok:
			return search.Unwinnable
		case s.bases == [piles]baseID{}: // every pile is a run
			return search.Winnable
		}
		for _, next := range ps.successors(s) {
			ps.offer(next)
		}
	}
	return search.Inconclusive
}

// successors yields each move of one card, with the state that it leads to.
func (ps *plainSearch) successors(s state) iter.Seq2[move, state] {
	return func(yield func(move, state) bool) {
		for cards := s.tops() | s.cells; cards != 0; cards &= cards - 1 {
			for to := range uint8(atHome + 1) {
				if m, next := (move{cards.Lowest(), s.placeOf(cards.Lowest()), to}), s; to != m.from && ps.takes(&s, to, m.head) {
					if ps.play(&next, m); !yield(m, next) {
						return
					}
				}
			}
		}
	}
}

func (ps *plainSearch) takes(s *state, to uint8, c cardset.ID) bool {
	switch to {
	case inCells:
		return s.cells.Len() < ps.cells
	case atHome:
		return s.home.Wanted().Has(c)
	}
	return s.runs[to] == 0 || c.FitsOn(s.runs[to].Lowest())
}

func (ps *plainSearch) offer(s state) {
	if ps.seen.Add(s.key(0)) {
		cost := cardset.Count - s.home.Len() + s.cells.Len()
		for _, id := range s.bases {
			cost += 2 * int(ps.bases[id].runs)
		}
		ps.open.Push(cost, s)
	}
}

// tightPosition deals the cards that are not home, and then plays at random. The fewer the cells, the more
// cards are home, so that wins and losses are both common.
func tightPosition(t *testing.T, rules solitaire.Rules, random *rand.Rand) *solitaire.Position {
	s := enginetest.Opening(rules, "tight", 0).Snapshot()
	var cards []card.Card
	for suit := range card.Suit(card.Suits) {
		height := card.Rank(random.IntN(7 - rules.Spec().FreeCells))
		if height > 0 {
			s.Foundations = append(s.Foundations, card.New(height, suit))
		}
		for rank := height + 1; rank <= card.King; rank++ {
			cards = append(cards, card.New(rank, suit))
		}
	}
	clear(s.Tableau)
	for i, c := range random.Perm(len(cards)) {
		s.Tableau[i%piles].Cards = append(s.Tableau[i%piles].Cards, cards[c])
	}
	p, err := s.Position()
	require.NoError(t, err)
	enginetest.Stray(p, random, random.IntN(1+8*rules.Spec().FreeCells))
	return p
}

func TestNoPlainSearchWinsATightPositionThatIsCalledLost(t *testing.T) {
	for cells := range maxCells + 1 {
		random, e, plain := rand.New(rand.NewPCG(3, 3)), New(), &plainSearch{}
		var losses, confirmed int
		for range enginetest.Scaled(1500) {
			p := tightPosition(t, enginetest.Cells(cells), random)
			if verdict, _ := enginetest.Solve(e, p, 5000); verdict != search.Unwinnable {
				continue
			}
			losses++
			switch plain.decide(p, 3000) {
			case search.Winnable:
				require.Fail(t, "a position that can be won is called lost", enginetest.Spell(p))
			case search.Unwinnable:
				confirmed++
			}
		}
		t.Logf("%d cells: %d losses, of which the plain search confirmed %d", cells, losses, confirmed)
		require.Positive(t, confirmed)
	}
}

// Whatever lifts come before a move, the lists must hold one that gives the same state, but for lifts.
func TestTheListsLeaveOutNoMoveButLifts(t *testing.T) {
	random, ps := rand.New(rand.NewPCG(4, 4)), &plainSearch{}
	for i := range enginetest.Scaled(1000) {
		p := tightPosition(t, enginetest.Cells(i%(maxCells+1)), random)
		start := ps.load(p, &weights{})
		ps.settle(&start, safe)
		listed, r := map[uint64]bool{start.key(0): true}, room{}
		ps.measure(&r, &start)
		for _, m := range start.appendRearrangements(start.appendAdvances(nil, &r, eager), &r) {
			next := start
			ps.play(&next, m)
			listed[next.key(0)] = true
		}
		for lifted := []state{start}; len(lifted) > 0; lifted = lifted[1:] {
			for m, next := range ps.successors(lifted[0]) {
				if m.to == inCells && lifted[0].runs[m.from] != m.head.Bit() {
					lifted = append(lifted, next)
				} else if !ps.comesOfLifts(next, listed) {
					require.Fail(t, "a move is left out", "%+v in %s", m, enginetest.Spell(p))
				}
			}
		}
	}
}

// comesOfLifts reports whether a state is one of some others, once lifted cards are put back.
func (ps *plainSearch) comesOfLifts(s state, others map[uint64]bool) bool {
	if others[s.key(0)] {
		return true
	}
	for m, next := range ps.successors(s) {
		if m.from == inCells && m.to < piles && s.runs[m.to] != 0 && ps.comesOfLifts(next, others) {
			return true
		}
	}
	return false
}

func TestNoWinIsShorterThanTheLowerBound(t *testing.T) {
	e := &engine{}
	for deal := range enginetest.Scaled(5) {
		p := enginetest.Opening(classic.FreeCell.Rules(), "bound", deal)
		_, line := enginetest.Solve(e, p, 0)
		for line = enginetest.Shorten(e, p, line); len(line) > 0; line = line[1:] {
			s := e.load(p, &shortWeights)
			require.LessOrEqual(t, e.fewestMoves(&s), len(line), enginetest.Spell(p))
			require.NoError(t, p.Play(line[0]))
		}
	}
}
