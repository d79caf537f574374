package precompute

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/library"
	"fairdeal/seed"
	"fairdeal/seeds/proofs"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

func shipped(t testing.TB, v *solitaire.Variant) *library.Library {
	catalog, err := library.Open(proofs.Source())
	require.NoError(t, err)
	return catalog.Versions(v)[0]
}

// prove returns a shipped deal with its two lines.
func prove(t *testing.T, lib *library.Library, index int) (code seed.Seed, own library.Proof, strict []solitaire.Move) {
	entry, err := lib.Entry(index)
	require.NoError(t, err)
	own, err = entry.Proof()
	require.NoError(t, err)
	strict, err = ProveStrict(t.Context(), solver.New(), lib.Variant, entry.Seed, own.Moves, lib.StateBudget)
	require.NoError(t, err)
	return entry.Seed, own, strict
}

func TestADealHoldsUnderEachLimitThatTheSolverWinsItUnder(t *testing.T) {
	for _, v := range []*solitaire.Variant{classic.KlondikeTurn1, classic.KlondikeTurn3, classic.FreeCell, classic.Pyramid} {
		lib, stored := shipped(t, v), 0
		for i := range 6 {
			code, own, strict := prove(t, lib, i)
			added := false
			for rules := range tightestFirst(withoutReturns(v.Rules())) {
				if wins(rules, code, own.Moves) {
					break
				} else if wins(rules, code, strict) {
					added = true
					continue
				}
				result, err := solver.New().Solve(t.Context(), rules.Opening(code), solver.Options{})
				require.NoError(t, err)
				assert.Equal(t, solver.Unwinnable, result.Verdict, "%s under %s", code, rules)
			}
			if assert.Equal(t, added, strict != nil, "a line is kept only if it adds something to %s's own", code); added {
				stored++
			}
		}
		assert.Positive(t, stored, v)
	}
}

func TestAProofThatTakesACardBackGetsOneThatDoesNot(t *testing.T) {
	lib := shipped(t, classic.Yukon)
	code, own, strict := prove(t, lib, 970)
	require.True(t, own.UsesFoundationReturn)
	assert.True(t, wins(withoutReturns(lib.Variant.Rules()), code, strict))
}

func TestACardComesBackOnlyWhereNothingElseWinsInOnePass(t *testing.T) {
	lib := shipped(t, classic.KlondikeTurn1)
	onePass, err := lib.Variant.With(solitaire.HouseRules{MaxPasses: new(1)})
	require.NoError(t, err)
	code, _, strict := prove(t, lib, 6)
	assert.True(t, wins(onePass, code, strict))
	result, err := solver.New().Solve(t.Context(), withoutReturns(onePass).Opening(code), solver.Options{})
	require.NoError(t, err)
	assert.Equal(t, solver.Unwinnable, result.Verdict)
}

func TestAGameWithNoLimitToTightenGetsNone(t *testing.T) {
	for _, v := range []*solitaire.Variant{classic.Yukon, classic.Spider1Suit, classic.TriPeaks} {
		_, _, strict := prove(t, shipped(t, v), 0)
		assert.Empty(t, strict, v)
	}
}

func TestLimitsOnCellsBeginWithThoseThatTheDealFills(t *testing.T) {
	v, err := solitaire.Find("eight-off", "")
	require.NoError(t, err)
	var cells []int
	for rules := range tightestFirst(v.Rules()) {
		cells = append(cells, rules.Spec().FreeCells)
	}
	assert.Equal(t, []int{4, 5, 6, 7, 8}, cells)
}

func TestASearchThatWasStoppedIsNoAnswer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := ProveStrict(ctx, solver.New(), classic.FreeCell, 1, nil, StrictStateBudget)
	assert.ErrorIs(t, err, context.Canceled)
}
