package klondike

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// Solve seldom reaches the complete search of states, which is its last resort. So this test goes to it directly,
// from positions along winning lines, where a wrong loss cannot hide.
func TestTheSearchOfStatesLosesNoWin(t *testing.T) {
	for _, v := range []*solitaire.Variant{classic.KlondikeTurn1, classic.KlondikeTurn3} {
		for _, r := range []solitaire.Rules{v.Rules(), enginetest.Passes(v.Rules(), 2), enginetest.Passes(v.Rules(), 3)} {
			k, games := New().(*klondike), 0
			for p, line := range enginetest.Wins(r, k, "states") {
				for played := 0; played < len(line); played += 10 {
					how := dfsSettings{returns: search.FirstReturn(line) < len(line), states: 500}
					if k.depthFirst.search(k.deal.load(p), how, search.NewMeter(search.Budget{})) == search.Unwinnable {
						require.Fail(t, "a position on a winning line is called lost", enginetest.Spell(p))
					}
					p.Replay(line[played:min(played+10, len(line))])
				}
				if games++; games == enginetest.Scaled(25) {
					break
				}
			}
		}
	}
}

// Draws change only the waste and the pass, and under a limit each of them may lose the game.
func TestAKeyKnowsTheWasteAndThePass(t *testing.T) {
	var d deal
	p, keys := enginetest.Opening(enginetest.Passes(classic.KlondikeTurn3.Rules(), 3), "keys", 0), map[uint64]bool{}
	for more := true; more; more = p.Play(solitaire.Draw) == nil {
		s := d.load(p)
		require.NotContains(t, keys, s.key(), "pass %d, with %d in the waste", p.StockPasses(), len(p.Waste()))
		keys[s.key()] = true
	}
	require.Len(t, keys, 3*9)
}
