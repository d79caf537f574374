package building

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// witnesses numbers, for each condition, a small position that is called lost without it. Where a rule merges positions, that
// depends on which is met first, so new weights may need a new number.
var witnesses = map[condition]int{
	safeNeedsFreeDeals: 89, safeNeedsNoLoad: 113170, safeNeedsGuestsHome: 3838, safeNeedsNoReturns: 2239, safeNeedsBothCopies: 253,
	safeNeedsFreeTalon: 253, orderNeedsNoDeal: 6983, cursorNeedsNoLimit: 41053,
	splitNeedsRuns: 284, splitNeedsNoDeal: 34258, splitNeedsNoCells: 28500, splitNeedsOneWay: 6079,
	lazyNeedsNoDeal: 1539, twinsNeedNoSuits: 60628, twinsNeedRefining: 10560,
	sketchNeedsNoGroups: 29, sketchNeedsOneWay: 96, sketchNeedsNoDeal: 65, sketchNeedsReturns: 2640, sketchNeedsCycle: 6257,
	sketchNeedsCarrying: 13, deadlockNeedsNoCells: 62,
}

// acesInReserve has two runs that lack only their aces, on which nothing can be built.
func acesInReserve(t *testing.T) *solitaire.Position {
	variants, err := solitaire.ParseGame([]byte(`{"game": "a", "goal": "runs", "suits": 1, "piles": [25, 25], "reserve": 2, "build": "same-suit", "space": "none"}`))
	require.NoError(t, err)
	var run solitaire.Pile
	for rank := card.King; rank > card.Ace; rank-- {
		run.Cards = append(run.Cards, card.New(rank, card.Spades))
	}
	ace := new(card.New(card.Ace, card.Spades))
	p, err := solitaire.Snapshot{Tableau: []solitaire.Pile{run, run}, Reserve: []*card.Card{ace, ace}, RunsRemoved: new(2)}.PositionIn(variants[0])
	require.NoError(t, err)
	return p
}

func TestEachPruningRuleIsWrongWithoutItsCondition(t *testing.T) {
	defer func() { dropped = 0 }()
	for c := range conditions {
		p := acesInReserve(t)
		if c != lazyNeedsFoundations {
			require.Contains(t, witnesses, c)
			p = enginetest.SmallPosition(witnesses[c], goals...)
		}
		dropped = 0
		_, line := enginetest.Solve(Design.New(), p, smallStates)
		enginetest.RequireWin(t, p, line)
		dropped = 1 << c
		assert.Equal(t, search.Unwinnable, verdictOn(Design.New(), p), "condition %d", c)
	}
}
