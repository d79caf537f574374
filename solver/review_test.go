package solver_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// lostGames plays games that start along a winning line and go on at random, and returns those that end
// proven lost. The budget is small, so that the end is plainly lost, as it is when a player gives up.
func lostGames(tb testing.TB, rules solitaire.Rules, count int) (games []game) {
	const burst, bursts = 10, 40
	s, random := solver.New(), rand.New(rand.NewPCG(1, 1))
	solve := func(p *solitaire.Position, states int) solver.Result {
		result, err := s.Solve(tb.Context(), p, solver.Options{States: states})
		require.NoError(tb, err)
		return result
	}
	for deal := 0; len(games) < count; deal++ {
		start := enginetest.Opening(rules, "review", deal)
		line := solve(start, 100_000).Line
		if line == nil {
			continue
		}
		moves, p := line[:random.IntN(min(len(line)/2, 60))], start.Clone()
		p.Replay(moves)
		for range bursts {
			moves = append(moves, enginetest.Blunder(p, random, burst)...)
			if solve(p, 2000).Verdict == solver.Unwinnable {
				games = append(games, game{start, moves})
				break
			}
		}
	}
	return games
}

type game struct {
	start *solitaire.Position
	moves []solitaire.Move
}

func (g game) after(moves int) *solitaire.Position {
	p := g.start.Clone()
	p.Replay(g.moves[:moves])
	return p
}

func TestAReviewNamesTheMoveBetweenAWinAndALoss(t *testing.T) {
	s := solver.New()
	for _, v := range []*solitaire.Variant{classic.KlondikeTurn3, classic.Pyramid, classic.TriPeaks} {
		for _, g := range lostGames(t, v.Rules(), 4) {
			review, err := s.Review(t.Context(), g.start, g.moves, solver.Options{})
			require.NoError(t, err)
			last := *review.LastWinnable
			assert.Equal(t, solver.Unwinnable, review.Verdict)
			assert.Equal(t, &solver.LosingMove{Index: last, Move: g.moves[last], Certain: true}, review.LosingMove)
			enginetest.RequireWin(t, g.after(last), review.Moves)
			assert.Equal(t, solver.Unwinnable, solve(t, s, g.after(last+1), solver.Options{}).Verdict)
		}
	}
}

func TestAReviewOfAGameThatWasNotThrownAway(t *testing.T) {
	s, start := solver.New(), solitaire.MicrosoftDeal(1).Opening()
	line := solve(t, s, start, solver.Options{}).Line
	for _, played := range []int{0, 30, len(line)} {
		review, err := s.Review(t.Context(), start, line[:played], solver.Options{})
		require.NoError(t, err)
		assert.Equal(t, []any{solver.Winnable, played}, []any{review.Verdict, *review.LastWinnable})
		assert.Nil(t, review.LosingMove)
		enginetest.RequireWin(t, game{start, line}.after(played), review.Moves)
	}

	start = solitaire.MicrosoftDeal(11982).Opening()
	review, err := s.Review(t.Context(), start, start.LegalMoves()[:1], solver.Options{})
	require.NoError(t, err)
	assert.Equal(t, solver.Review{Verdict: solver.Unwinnable, LostFromStart: true, Moves: []solitaire.Move{}}, review)

	_, err = s.Review(t.Context(), start, []solitaire.Move{solitaire.Draw}, solver.Options{})
	assert.ErrorContains(t, err, "the move at index 0, draw, is illegal")
}

// BenchmarkReview reports the share of lost games in which a review is certain of the losing move.
func BenchmarkReview(b *testing.B) {
	for _, v := range solitaire.Variants() {
		b.Run(v.String(), func(b *testing.B) {
			s, games, certain := solver.New(), lostGames(b, v.Rules(), enginetest.Deals(200)), 0
			began := time.Now()
			for _, g := range games {
				review, err := s.Review(b.Context(), g.start, g.moves, solver.Options{})
				require.NoError(b, err)
				if review.LosingMove != nil && review.LosingMove.Certain {
					certain++
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*float64(certain)/float64(len(games)), "%-certain")
			b.ReportMetric(float64(time.Since(began).Milliseconds())/float64(len(games)), "mean-ms")
		})
	}
}
