package klondike

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// wander makes some strides at random.
func wander(k *klondike, s state, returns bool, random *rand.Rand, strides int) state {
	for range strides {
		steps := k.deal.appendSteps(nil, &s)
		if returns && random.IntN(3) == 0 {
			steps = appendReturns(steps, &s)
		}
		var options []stride
		for _, m := range steps {
			options = k.deal.appendStrides(options, &s, m)
		}
		if len(options) > 0 {
			k.deal.play(&s, &options[random.IntN(len(options))])
		}
	}
	return s
}

// checkTraps learns traps near a position, and holds each against all the states near it that the search of
// states wins. It returns the number of pairs.
func checkTraps(t *testing.T, k *klondike, p *solitaire.Position, m model, random *rand.Rand) int {
	start, returns, meter := k.deal.load(p), p.Rules().Spec().FoundationReturns, search.NewMeter(search.Budget{})
	var easier *prover
	if m != spareTalon && random.IntN(2) == 0 {
		easier = k.beginEasier(&start, meter)
	}
	k.prover.begin(&k.deal, &start, m, easier, meter)
	var traps []pattern
	var won []sketch
	for range 12 {
		s := wander(k, start, returns, random, random.IntN(10))
		if trap, verdict := k.prover.solve(&s, 150, random.Uint64()); verdict == search.Unwinnable {
			require.True(t, trap.matches(new(k.prover.sketchOf(&s))), "a trap does not hold the state that it is for")
			traps = append(traps, trap)
		}
		if k.depthFirst.search(s, dfsSettings{returns: returns, states: 300}, meter) == search.Winnable {
			for _, m := range k.depthFirst.path {
				won = append(won, k.prover.sketchOf(&s))
				k.deal.play(&s, &m)
			}
		}
	}
	traps = append(traps, k.prover.traps.all...)
	for i := range traps {
		for j := range won {
			if traps[i].matches(&won[j]) {
				require.Fail(t, "a trap holds a state that can be won", "%+v\n%+v\nfrom %s", traps[i], won[j], enginetest.Spell(p))
			}
		}
	}
	return len(traps) * len(won)
}

// A trap speaks of many states, and an unsound one changes a verdict only now and then. So each is checked.
func TestNoTrapHoldsAStateThatCanBeWon(t *testing.T) {
	for _, v := range []*solitaire.Variant{classic.KlondikeTurn1, classic.KlondikeTurn3, classic.KlondikeDouble} {
		for _, r := range []solitaire.Rules{v.Rules(), enginetest.Passes(v.Rules(), 1), enginetest.Passes(v.Rules(), 3)} {
			for _, r := range []solitaire.Rules{r, enginetest.NoReturns(r)} {
				t.Run(r.String(), func(t *testing.T) {
					k, random, pairs := New().(*klondike), rand.New(rand.NewPCG(1, 1)), 0
					check := func(p *solitaire.Position) {
						if pairs += checkTraps(t, k, p, model(one(r.Spec().FoundationReturns)), random); r.Spec().Decks == 1 {
							checkTraps(t, k, p, spareTalon, random)
						}
					}
					for _, p := range enginetest.Endgames(r, random, 100) {
						check(p)
					}
					for deal := range enginetest.Scaled(15) {
						p := enginetest.Opening(r, "traps", deal)
						_, line := enginetest.Solve(k, p, 500)
						p.Replay(line[:random.IntN(len(line)/2+1)])
						enginetest.Blunder(p, random, random.IntN(20*r.Spec().Decks*r.Spec().Decks))
						check(p)
					}
					t.Log(pairs, "pairs")
					require.Greater(t, pairs, 1000)
				})
			}
		}
	}
}
