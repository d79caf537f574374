package klondike

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
)

// A homing is a sketch, and a step that it may take from a column or the talon to a foundation.
type homing struct {
	sketch
	step step
}

// homingsNear groups the homings near a state by the copy of the card that leaves.
func homingsNear(k *klondike, start state, random *rand.Rand) map[facts][]homing {
	byCopy := map[facts][]homing{}
	for range 40 {
		s := wander(k, start, false, random, random.IntN(15))
		sketch := k.prover.sketchOf(&s)
		for _, m := range k.deal.appendSteps(nil, &s) {
			if m.toHome && m.from != fromTableau {
				leaves := k.prover.leaves(&sketch, m)
				byCopy[leaves] = append(byCopy[leaves], homing{sketch, m})
			}
		}
	}
	return byCopy
}

// With two decks, a step home fills the first foundation or the second, by what is home already. A fault here
// spoils too few traps for TestNoTrapHoldsAStateThatCanBeWon to meet one.
func TestAReasonHoldsOnlyWhereItsStepHomeLeadsIntoTheTrap(t *testing.T) {
	rules := enginetest.NoReturns(classic.KlondikeDouble.Rules())
	k, random, unlike := New().(*klondike), rand.New(rand.NewPCG(1, 1)), 0
	for _, p := range enginetest.Endgames(rules, random, 100) {
		start := k.deal.load(p)
		k.prover.begin(&k.deal, &start, exact, nil, search.NewMeter(search.Budget{}))
		for _, homings := range homingsNear(k, start, random) {
			for _, a := range homings {
				// This trap asks only whether both copies are home.
				second := facts{second: a.step.card.Bit()}
				done := k.prover.after(&a.sketch, a.step, 0).done
				trap := pattern{done: second.among(done), undone: second.without(done)}
				why := trap
				(&enclosure{prover: &k.prover, k: &a.sketch}).regress(a.step, 0, &why)
				require.True(t, why.matches(&a.sketch))
				for _, b := range homings {
					if !trap.matches(new(k.prover.after(&b.sketch, b.step, 0))) {
						unlike++
						require.False(t, why.matches(&b.sketch), "%+v\nfrom %s", why, enginetest.Spell(p))
					}
				}
			}
		}
	}
	require.Greater(t, unlike, 100, "too few steps went to another foundation")
}
