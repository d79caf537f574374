package solver_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/seed"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

func reviewFairly(t *testing.T, start *solitaire.Position, moves []solitaire.Move) solver.Review {
	review, err := solver.New().Review(t.Context(), start, moves, solver.Options{Fair: true})
	require.NoError(t, err)
	require.Len(t, review.Judgements, len(moves))
	return review
}

func called(review solver.Review, kind solver.Kind) []solver.Judgement {
	return slices.DeleteFunc(slices.Clone(review.Judgements), func(j solver.Judgement) bool { return j.Kind == nil || *j.Kind != kind })
}

// The table can be cleared at once, and the player turns the stock's last card instead.
func TestAPlainBlunderIsAMistake(t *testing.T) {
	s := solver.New()
	for deal := range 200 {
		start := enginetest.Opening(classic.TriPeaks.Rules(), "blunder", deal)
		moves, won, err := s.PlayBlind(t.Context(), start, 1)
		require.NoError(t, err)
		if end := start.Clone(); !won || end.Replay(moves).Illegal != nil || len(end.Stock()) != 1 {
			continue
		}
		blunder := append(slices.Clone(moves[:len(moves)-1]), solitaire.Draw)
		if review := reviewFairly(t, start, blunder); review.LosingMove != nil {
			j := review.Judgements[len(blunder)-1]
			require.Equal(t, new(solver.Mistake), j.Kind)
			assert.True(t, j.LostGame)
			assert.Equal(t, moves[len(moves)-1:], j.Better)
			assert.InDelta(t, 1, j.BestChance, 0)
			assert.Less(t, j.WinChance, 0.5)
			assert.Empty(t, called(review, solver.BadLuck))
			return
		}
	}
	require.Fail(t, "no deal had such an ending")
}

// The coach makes no mistake by its own lights, so each winnable deal that it loses is lost to a guess.
func TestAGuessThatLostIsBadLuck(t *testing.T) {
	s, guesses := solver.New(), 0
	for deal := range 8 {
		start := enginetest.Opening(classic.KlondikeTurn3.Rules(), "luck", deal)
		moves, won, err := s.PlayBlind(t.Context(), start, 1)
		require.NoError(t, err)
		if won {
			continue
		}
		review := reviewFairly(t, start, moves)
		assert.Empty(t, called(review, solver.Mistake))
		if review.LosingMove != nil {
			luck := called(review, solver.BadLuck)
			require.Len(t, luck, 1)
			assert.Equal(t, review.LosingMove.Index, luck[0].Index)
			guesses++
		}
	}
	assert.Positive(t, guesses)
}

// The 9 of diamonds goes on the 10 of clubs, and turns up a card.
func TestATextbookMoveThatLostIsBadLuck(t *testing.T) {
	code, err := seed.Parse("2D6FBG18ZX3KN")
	require.NoError(t, err)
	review := reviewFairly(t, classic.KlondikeTurn1.Opening(code), []solitaire.Move{solitaire.Single(solitaire.Tableau(2), solitaire.Home), solitaire.Run(1, 6, 1)})
	assert.Nil(t, review.Judgements[0].Kind)
	assert.Equal(t, new(solver.BadLuck), review.Judgements[1].Kind)
}

func TestWithEveryCardInSightNothingIsLuck(t *testing.T) {
	start := enginetest.Opening(enginetest.Cells(2), "sight", 1)
	var moves []solitaire.Move
	for game := start.Clone(); len(game.LegalMoves()) > 0 && len(moves) < 30; game.Replay(moves[len(moves)-1:]) {
		moves = append(moves, game.LegalMoves()[0])
	}
	review := reviewFairly(t, start, moves)
	mistakes := called(review, solver.Mistake)
	require.Len(t, mistakes, 1)
	assert.Equal(t, review.LosingMove.Index, mistakes[0].Index)
	enginetest.RequireWin(t, start, append(moves[:mistakes[0].Index], mistakes[0].Better...))
	assert.Empty(t, called(review, solver.BadLuck))
}
