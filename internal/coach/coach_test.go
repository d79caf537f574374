package coach

import (
	"io/fs"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/card"
	"fairdeal/internal/classic"
	"fairdeal/internal/coach/spider"
	"fairdeal/internal/engine"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

func forEachVariant(t *testing.T, test func(*testing.T, *solitaire.Variant, *rand.Rand)) {
	for i, v := range solitaire.Variants() {
		t.Run(v.String(), func(t *testing.T) {
			t.Parallel()
			test(t, v, rand.New(rand.NewPCG(uint64(i), 1)))
		})
	}
}

func advise(t *testing.T, c *Coach, p *solitaire.Position) Advice {
	advice, err := c.Advise(t.Context(), p.View(), 1)
	require.NoError(t, err)
	return advice
}

func TestShufflingTheUnseenCardsLeavesAdviceAsItIs(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *solitaire.Variant, random *rand.Rand) {
		c := New()
		for deal := range enginetest.Scaled(2) {
			p := enginetest.Opening(v.Rules(), "peek", deal)
			enginetest.Stray(p, random, 3+12*(deal%4))
			shuffled := p.View().Guess(random.Shuffle)
			if p.CountUnseen() > 6 {
				require.NotEqual(t, p.Snapshot(), shuffled.Snapshot())
			}
			assert.Equal(t, advise(t, c, p), advise(t, New(), shuffled))
		}
	})
}

func TestWeighingAMoveDoesNotDependOnTheOneBefore(t *testing.T) {
	for _, v := range []*solitaire.Variant{classic.KlondikeTurn3, classic.Spider4Suit} {
		c, game, random := New(), v.Opening(1), rand.New(rand.NewPCG(1, 3))
		for range 15 {
			legal := game.LegalMoves()
			move := legal[random.IntN(len(legal))]
			require.Equal(t, New().Weigh(game.View(), move), c.Weigh(game.View(), move))
			require.NoError(t, game.Play(move))
		}
	}
}

// A play-out has a guess at the unseen cards to hand. If it looked, the networks would learn a game that nobody plays.
func TestAPlayOutDoesNotLookAtItsGuess(t *testing.T) {
	check := func(t *testing.T, r solitaire.Rules, random *rand.Rand) {
		net, _ := networkFor(r)
		a, b := newPlayer(r, net), newPlayer(r, net)
		game := enginetest.Opening(r, "guess", 0)
		for plans := 0; plans < 25 && game.CountUnseen() > 0; plans++ {
			a.load(game.Clone())
			b.load(game.View().Guess(random.Shuffle))
			a.plan(a.Look(), 20, 400)
			b.plan(b.Look(), 20, 400)
			if require.Equal(t, a.plans, b.plans, enginetest.Spell(game)); len(a.plans) == 0 {
				break
			}
			a.walkTo(a.plans[0].node)
			require.Nil(t, game.Replay(a.Line()).Illegal)
		}
	}
	forEachVariant(t, func(t *testing.T, v *solitaire.Variant, random *rand.Rand) { check(t, v.Rules(), random) })
	check(t, enginetest.Passes(classic.KlondikeTurn3.Rules(), 3), rand.New(rand.NewPCG(1, 1)))
}

// follow plays advice to the end. Each plan must end with its first move that shows a card, so no position can come again.
func follow(t *testing.T, c *Coach, game *solitaire.Position) (last Advice) {
	for !game.Won() {
		if last = advise(t, c, game); len(last.Moves) == 0 {
			require.Zero(t, last.WinChance)
			break
		}
		require.NotContains(t, last.Reason.Text, "{")
		require.NotContains(t, last.Reason.Text, "reason.")
		unseen := game.CountUnseen()
		require.Nil(t, game.Replay(last.Moves[:len(last.Moves)-1]).Illegal)
		require.Equal(t, unseen, game.CountUnseen(), "%v shows a card before its end", last.Moves)
		require.Nil(t, game.Replay(last.Moves[len(last.Moves)-1:]).Illegal)
		require.True(t, game.CountUnseen() < unseen || game.Won(), "%v ends in nothing new", last.Moves)
	}
	return last
}

func TestEveryPlanEndsInSomethingNew(t *testing.T) {
	forEachVariant(t, func(t *testing.T, v *solitaire.Variant, _ *rand.Rand) {
		for deal := range enginetest.Scaled(1) {
			follow(t, New(), enginetest.Opening(v.Rules(), "follow", deal))
		}
	})
}

func TestAnyRulesGetAdvice(t *testing.T) {
	reasons := map[string]bool{}
	for _, p := range enginetest.SmallPositions(60, solitaire.ToFoundations, solitaire.ToRuns, solitaire.ToWaste, solitaire.ToPairs) {
		c := New()
		if first := advise(t, c, p); first.Verdict != Unknown {
			verdict, _ := enginetest.Solve(engine.For(p.Rules()).New(), p, 0)
			require.Equal(t, verdict, first.Verdict, enginetest.Spell(p))
		}
		reasons[follow(t, c, p).Reason.Code] = true
	}
	assert.Subset(t, reasons, map[string]bool{"reason.wins": true, "reason.stuck": true, "reason.lost": true})
}

func TestAVerdictHoldsHoweverTheUnseenCardsLie(t *testing.T) {
	c, verdicts := New(), map[search.Verdict]int{}
	for _, v := range []*solitaire.Variant{classic.KlondikeTurn3, classic.Yukon, classic.TriPeaks} {
		random, solver := rand.New(rand.NewPCG(1, 2)), engine.For(v.Rules()).New()
		for deal := range enginetest.Scaled(8) {
			game := enginetest.Opening(v.Rules(), "verdict", deal)
			for game.CountUnseen() > 0 && !game.Won() {
				advice := advise(t, c, game)
				verdicts[advice.Verdict]++
				for i := 0; i < 5 && advice.Verdict != Unknown; i++ {
					verdict, _ := enginetest.Solve(solver, game.View().Guess(random.Shuffle), 0)
					require.Equal(t, advice.Verdict, verdict, enginetest.Spell(game))
				}
				if game.Replay(advice.Moves); len(advice.Moves) == 0 {
					break
				}
			}
		}
	}
	assert.Greater(t, verdicts[search.Winnable], 5)
	assert.Greater(t, verdicts[search.Unwinnable], 5)
}

func TestEachVariantThatHidesCardsHasItsOwnWeights(t *testing.T) {
	wanted := []string{"nets/spider-2-suit" + networkExtension} // for the house rules that Spider's planner cannot play by
	for _, v := range solitaire.Variants() {
		if v.Opening(0).CountUnseen() == 0 {
			continue
		}
		c, file := New(), "nets/"+v.String()+networkExtension
		if c.prepare(v.Rules()); c.tuned != nil {
			file = "nets/" + v.String() + spiderExtension
		}
		wanted = append(wanted, file)
		assert.True(t, slices.IsSorted(c.calibration.chances[:]) && c.calibration.chances[knots-1] > 500, "%s is not calibrated", v)
		assert.NotZero(t, c.checked, "%s is not checked", v)
	}
	found, err := fs.Glob(nets, "nets/*")
	require.NoError(t, err)
	assert.ElementsMatch(t, wanted, found)
}

func TestSpiderIsPlayedUnderAnyHouseRules(t *testing.T) {
	for house, own := range map[solitaire.HouseRules]bool{{DealOverSpaces: new(true)}: true, {Wrap: new(true)}: false} {
		rules, err := classic.Spider2Suit.With(house)
		require.NoError(t, err)
		c, game := New(), rules.Opening(1)
		for range 12 {
			advice := advise(t, c, game)
			require.True(t, advice.Rough)
			require.Nil(t, game.Replay(advice.Moves).Illegal)
		}
		assert.Equal(t, own, c.tuned != nil)
		assert.Less(t, game.CountUnseen(), rules.Opening(1).CountUnseen()-11)
	}
}

func TestAChanceIsRoughUnderOtherRules(t *testing.T) {
	assert.True(t, advise(t, New(), enginetest.Passes(classic.KlondikeTurn3.Rules(), 3).Opening(1)).Rough)
	assert.False(t, advise(t, New(), classic.FreeCell.Opening(1)).Rough)
}

func TestAChanceIsRoughInATenthThatDidNotHold(t *testing.T) {
	c, opening := New(), classic.KlondikeTurn3.Opening(1)
	advice := advise(t, c, opening)
	require.False(t, advice.Rough || c.Rough(opening.Rules()))

	c.checked = 1 << tenthOf(advice.WinChance)
	assert.False(t, advise(t, c, opening).Rough)
	assert.True(t, c.Rough(opening.Rules()))
	c.checked ^= allTenths
	assert.True(t, advise(t, c, opening).Rough)
}

func TestGuessesPutEachCardOnceInEachPlace(t *testing.T) {
	view := classic.Yukon.Opening(1).View()
	var first, last []card.Card
	for n := range view.Unseen() {
		guess := nthGuess(view, len(view.Unseen())+n)
		first, last = append(first, guess.Pile(1).Cards[0]), append(last, guess.Pile(6).Cards[5])
	}
	assert.ElementsMatch(t, view.Unseen(), first)
	assert.ElementsMatch(t, view.Unseen(), last)
}

func TestAllGuessesAreEveryOrder(t *testing.T) {
	game := classic.Pyramid.Opening(1)
	for game.CountUnseen() > 4 {
		require.NoError(t, game.Play(solitaire.Draw))
	}
	orders := map[string]bool{}
	for guess := range allGuesses(game.View()) {
		orders[enginetest.Spell(guess)] = true
	}
	assert.Len(t, orders, 24)
}

func FuzzNetwork(f *testing.F) {
	f.Add([]byte{2, 0, 0, 0})
	f.Add(make([]byte, 4+knots+heads))
	f.Fuzz(func(t *testing.T, file []byte) {
		if n, err := parseNetwork(file); err == nil {
			assert.LessOrEqual(t, n.score([]uint16{always, 7}, heads-1), score(topScore))
		}
	})
}

func FuzzSpiderModel(f *testing.F) {
	f.Add([]byte{2, 0, 0, 0})
	f.Add(make([]byte, 3+knots+spider.Stages*spider.Features))
	f.Fuzz(func(t *testing.T, file []byte) {
		if m, err := parseSpiderModel(file); err == nil {
			assert.GreaterOrEqual(t, len(file), spider.Stages*spider.Features)
			assert.LessOrEqual(t, m.chance(certain/2), 1.0)
		}
	})
}
