package solvers

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

func text(t *testing.T, value any) string {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

func TestAdviceIsWrittenAsTheCommandWritesIt(t *testing.T) {
	for _, v := range []*solitaire.Variant{classic.Yukon, classic.Pyramid, classic.FreeCell} {
		view := v.Opening(1).View()
		advice, err := solver.New().Advise(t.Context(), view, 2)
		require.NoError(t, err)
		assert.JSONEq(t, text(t, advice), string(NewHandler().Call([]byte(`{"call":"advise","effort":2,"view":`+text(t, view.Snapshot())+`}`))))
	}
}

func TestSlicesOfJudgementsMakeAFairReview(t *testing.T) {
	start, moves := classic.TriPeaks.Opening(1), make([]solitaire.Move, 20)
	review, err := solver.New().Review(t.Context(), start, moves, solver.Options{Fair: true})
	require.NoError(t, err)
	require.NotNil(t, review.LosingMove)
	for from := 0; from < len(moves); from += 8 {
		answer := NewHandler().Call(fmt.Appendf(nil, `{"call":"judge","position":%s,"moves":%s,"last_winnable":%d,"certain":true,"from":%d,"count":8}`,
			enginetest.Spell(start), text(t, moves), *review.LastWinnable, from))
		assert.JSONEq(t, text(t, map[string]any{"judgements": review.Judgements[from:min(from+8, len(moves))], "rough": review.Rough}), string(answer))
	}
}
