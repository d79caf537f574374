package solitaire_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/solitaire"
)

func TestAViewHoldsNothingOfWhereTheUnseenCardsLie(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, v := range everyVariant(t) {
		walk(t, v.Rules(), func(p *solitaire.Position) {
			view := p.View()
			guess := view.Guess(random.Shuffle)
			require.Equal(t, view.Snapshot(), guess.View().Snapshot())
			require.Equal(t, p.LegalMoves(), guess.LegalMoves())

			text, err := json.Marshal(view.Snapshot())
			require.NoError(t, err)
			require.Len(t, view.Unseen(), strings.Count(string(text), "??"))
			var read solitaire.Snapshot
			require.NoError(t, json.Unmarshal(text, &read))
			for _, given := range []solitaire.Snapshot{read, p.Snapshot()} {
				again, err := given.ViewIn(v)
				require.NoError(t, err)
				require.Equal(t, view.Snapshot(), again.Snapshot())
			}

			read.Unseen = nil
			if inferred, err := read.ViewIn(v); err != nil {
				require.ErrorContains(t, err, "which cards have left the table")
			} else {
				require.Equal(t, view.Unseen(), inferred.Unseen())
			}
		})
	}
}

func TestWhatAViewHides(t *testing.T) {
	all := everyVariant(t)
	for _, c := range []struct {
		game, variant string
		draws, unseen int
	}{
		{"klondike", "turn-3", 0, 21 + 24}, {"klondike", "turn-3", 1, 21 + 21}, {"klondike", "turn-3", 9, 21},
		{"pyramid", "", 0, 23}, {"tripeaks", "", 0, 18 + 23}, {"canfield", "", 0, 12 + 34}, {"king-albert", "", 0, 0},
	} {
		v, err := all.Find(c.game, c.variant)
		require.NoError(t, err)
		p := v.Opening(1)
		require.Nil(t, p.Replay(make([]solitaire.Move, c.draws)).Illegal)
		assert.Len(t, p.View().Unseen(), c.unseen, "%+v", c)
	}
}

func TestAWrongViewIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*solitaire.Snapshot){
		"that the player has seen":       func(s *solitaire.Snapshot) { s.Tableau[0].Cards[0] = card.Unseen },
		"?? for 44 cards, but 45 are un": func(s *solitaire.Snapshot) { s.Stock, s.Unseen = s.Stock[1:], nil },
		"too often":                      func(s *solitaire.Snapshot) { s.Unseen[0] = s.Unseen[1] },
	} {
		s := classic.KlondikeTurn1.Opening(1).View().Snapshot()
		spoil(&s)
		_, err := s.View()
		assert.ErrorContains(t, err, want)
	}
}
