package engine

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/games"
	"fairdeal/internal/classic"
	"fairdeal/internal/engine/building"
	"fairdeal/internal/engine/clearing"
	"fairdeal/internal/engine/enginetest"
	"fairdeal/internal/engine/klondike"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
	"fairdeal/vectors"
)

func rulesOf(t testing.TB, game string) solitaire.Rules {
	file, err := games.File(game)
	require.NoError(t, err)
	variants, err := solitaire.ParseGame(file)
	require.NoError(t, err)
	return variants[0].Rules()
}

type catalogue struct {
	Games []struct{ Game, Label, Verdicts string }
}

func TestNoVerdictContradictsTheCatalogue(t *testing.T) {
	compared := 0
	for _, row := range vectors.Load[catalogue](t, "catalogue.json").Games {
		rules := rulesOf(t, row.Game)
		e := For(rules).New()
		for i, published := range row.Verdicts {
			if published == '?' {
				continue
			}
			p := enginetest.Opening(rules, row.Label, i)
			verdict, line := enginetest.Solve(e, p, enginetest.Scaled(20_000))
			if verdict == search.Winnable {
				enginetest.RequireWin(t, p, line)
			}
			if verdict != search.Inconclusive {
				compared++
				assert.Equal(t, published == 'W', verdict == search.Winnable, "%s deal %d", row.Game, i)
			}
		}
	}
	assert.Greater(t, compared, 500)
}

func TestTheGeneralEnginesAnswerAsTheirVersionsDid(t *testing.T) {
	for design, digests := range map[*search.Design]map[int]string{&building.Design: {1: "59a4339d893e684c"}, &clearing.Design: {1: "ee44234daf801a33"}} {
		f := enginetest.Fingerprint{Engine: design.New(), Version: design.Version, Deals: 2, States: 10_000, ByVersion: digests}
		for _, row := range vectors.Load[catalogue](t, "catalogue.json").Games {
			if rules := rulesOf(t, row.Game); design.Supports(rules) {
				f.Rules = append(f.Rules, rules)
			}
		}
		t.Run("", f.Check)
	}
}

func generalFor(r solitaire.Rules) search.Engine {
	if building.Design.Supports(r) {
		return building.Design.New()
	}
	return clearing.Design.New()
}

func TestAGeneralEngineNeverContradictsATunedOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rules := range []solitaire.Rules{
		classic.KlondikeTurn1.Rules(), classic.KlondikeTurn3.Rules(), enginetest.Passes(classic.KlondikeTurn3.Rules(), 2),
		enginetest.Passes(classic.KlondikeDouble.Rules(), 2), enginetest.Cells(2), enginetest.Cells(1), classic.Spider2Suit.Rules(),
		rulesOf(t, "spiderette"), rulesOf(t, "will-o-the-wisp"), rulesOf(t, "simple-simon"),
		classic.Yukon.Rules(), classic.Pyramid.Rules(), enginetest.Passes(classic.Pyramid.Rules(), 1), classic.TriPeaks.Rules(),
	} {
		tuned, general, compared := For(rules).New(), generalFor(rules), 0
		require.NotEqual(t, general, tuned)
		for _, p := range append(enginetest.Wander(rules, random, 6, 30), enginetest.LatePositions(rules, tuned, random, 6)...) {
			want, _ := enginetest.Solve(tuned, p, 20_000)
			got, line := enginetest.Solve(general, p, 20_000)
			if got == search.Winnable {
				enginetest.RequireWin(t, p, line)
			}
			if got != search.Inconclusive && want != search.Inconclusive {
				compared++
				require.Equal(t, want, got, enginetest.Spell(p))
			}
		}
		assert.Greater(t, compared, 2, "%s", rules)
	}
}

func TestATunedEngineGetsOnlyTheRulesThatItSupports(t *testing.T) {
	with := func(house solitaire.HouseRules) solitaire.Rules {
		rules, err := classic.KlondikeTurn3.With(house)
		require.NoError(t, err)
		return rules
	}
	assert.Same(t, &klondike.Design, For(with(solitaire.HouseRules{MaxPasses: new(2)})))
	assert.Same(t, &klondike.Design, For(rulesOf(t, "klondike")), "the same rules from another file")
	assert.Same(t, &building.Design, For(with(solitaire.HouseRules{Draw: new(2)})))

	looser, gained := with(solitaire.HouseRules{Space: new(solitaire.AnyCard)}), 0
	for deal, e := 0, For(looser).New(); deal < 12; deal++ {
		p := enginetest.Opening(looser, "looser", deal)
		standard, _ := enginetest.Solve(klondike.New(), enginetest.Opening(classic.KlondikeTurn3.Rules(), "looser", deal), 50_000)
		if verdict, line := enginetest.Solve(e, p, 100_000); verdict != search.Winnable {
			require.NotEqual(t, search.Winnable, standard)
		} else if enginetest.RequireWin(t, p, enginetest.Shorten(e, p, line)); standard == search.Unwinnable {
			gained++
		}
	}
	assert.Positive(t, gained)
}

func BenchmarkDeals(b *testing.B) {
	for _, row := range vectors.Load[catalogue](b, "catalogue.json").Games {
		rules := rulesOf(b, row.Game)
		enginetest.Bench{Rules: rules, Engine: For(rules).New(), Deals: 100, States: For(rules).StateBudget(rules), Limit: 10 * time.Second}.Run(b)
	}
}
