package spider

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// The beam wins most positions before the complete search has seen them, so these tests call that directly.

var variants = []*solitaire.Variant{classic.Spider1Suit, classic.Spider2Suit, classic.Spider4Suit}

func (s *spider) plant(p *solitaire.Position) *tree {
	s.prepare(p)
	s.tree.begin(p, s.beam.stages, search.NewMeter(search.Budget{States: 5000}))
	return &s.tree
}

// anyShape deals some of the runs afresh, onto the stock and a few of the piles.
func anyShape(t *testing.T, v *solitaire.Variant, random *rand.Rand, runs, rows, piles int) *solitaire.Position {
	s := v.Opening(0).Snapshot()
	var cards []card.Card
	for run := range runs {
		for rank := card.Ace; rank <= card.King; rank++ {
			cards = append(cards, card.New(rank, card.Spades-card.Suit(run%v.Spec().Suits)))
		}
	}
	random.Shuffle(len(cards), func(a, b int) { cards[a], cards[b] = cards[b], cards[a] })
	clear(s.Tableau)
	s.RunsRemoved, s.Stock = new(8-runs), cards[:rows*maxColumns]
	for _, c := range cards[rows*maxColumns:] {
		pile := &s.Tableau[random.IntN(piles)]
		pile.Cards = append(pile.Cards, c)
		pile.FaceDown = random.IntN(min(len(pile.Cards), 6))
	}
	p, err := s.Position()
	require.NoError(t, err)
	return p
}

func TestTheTreeTellsApartEveryMoveWhileTheStockLasts(t *testing.T) {
	s, random := &spider{}, rand.New(rand.NewPCG(1, 1))
	for i := range enginetest.Scaled(150) {
		p := anyShape(t, variants[i%3], random, 3, 1+i%2, 7+random.IntN(4))
		enginetest.Stray(p, random, random.IntN(10))
		if len(p.Stock()) > 0 {
			require.Len(t, p.LegalMoves(), s.plant(p).branches, enginetest.Spell(p))
		}
	}
}

func TestTooFewCardsToDealOnAreLost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	nine := anyShape(t, classic.Spider1Suit, random, 3, 3, maxColumns)
	verdict, _ := new(spider).plant(nine).resume(0)
	assert.Equal(t, search.Unwinnable, verdict)
}

// Each position on the way to a win can be won. The wins are of tight positions, where a wrong bound would show.
func TestNoSketchOfAWinIsLost(t *testing.T) {
	s, random, wins, losses := &spider{}, rand.New(rand.NewPCG(1, 1)), 0, 0
	for i := range enginetest.Scaled(300) {
		p := anyShape(t, variants[i%3], random, 3+random.IntN(3), 0, 8+random.IntN(3))
		enginetest.Stray(p, random, random.IntN(20))
		verdict, line := enginetest.Solve(s, p, 3000)
		if verdict == search.Unwinnable {
			losses++
			if enginetest.Exhaustive(p, 100) == search.Winnable {
				require.Fail(t, "a position that can be won is called lost", enginetest.Spell(p))
			}
		}
		for _, m := range line {
			if s.plant(p).branches == 0 {
				require.Fail(t, "a position on a winning line is called lost", enginetest.Spell(p))
			}
			require.NoError(t, p.Play(m))
		}
		wins += min(len(line), 1)
	}
	t.Logf("%d wins and %d losses", wins, losses)
	assert.Positive(t, min(wins, losses))
}

func TestALineThatIsCalledShortestIs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var positions []*solitaire.Position
	for range enginetest.Scaled(10) {
		p := anyShape(t, classic.Spider2Suit, random, 2, 0, maxColumns)
		if _, line := enginetest.Solve(New(), p, 0); len(line) > 0 {
			p.Replay(line[:len(line)-2])
			if enginetest.Stray(p, random, random.IntN(2)); !p.Won() {
				positions = append(positions, p)
			}
		}
	}
	enginetest.CheckShortest(t, New(), positions, 1, 300)
}

func TestTheTreeWinsAcrossADeal(t *testing.T) {
	s, random, wins := &spider{}, rand.New(rand.NewPCG(1, 1)), 0
	for i := range enginetest.Scaled(12) {
		p := anyShape(t, variants[i%3], random, 3, 1, 9)
		if verdict, line := s.plant(p).resume(5000); verdict == search.Winnable {
			enginetest.RequireWin(t, p, line)
			wins++
		}
	}
	assert.Positive(t, wins)
}
