package solitaire_test

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/classic"
	"fairdeal/solitaire"
)

func TestAHouseRuleMustSuitItsGame(t *testing.T) {
	for want, c := range map[string]struct {
		variant *solitaire.Variant
		house   solitaire.HouseRules
	}{
		"from 1 to 99": {classic.KlondikeTurn1, solitaire.HouseRules{MaxPasses: new(0)}}, "no building": {classic.Pyramid, solitaire.HouseRules{Space: new(solitaire.AnyCard)}},
		"no stock": {classic.Yukon, solitaire.HouseRules{MaxPasses: new(1)}}, "no cells": {classic.KlondikeTurn1, solitaire.HouseRules{FreeCells: new(4)}},
		"from 0 to 8": {classic.FreeCell, solitaire.HouseRules{FreeCells: new(9)}}, "cannot be 7": {classic.FreeCell, solitaire.HouseRules{Space: new(solitaire.Space(7))}},
		"no foundations": {classic.TriPeaks, solitaire.HouseRules{FoundationReturns: new(false)}},
	} {
		_, err := c.variant.With(c.house)
		assert.ErrorContains(t, err, want)
	}
	for v, kept := range map[*solitaire.Variant]solitaire.HouseRules{
		classic.FreeCell: {FoundationReturns: new(false), FreeCells: new(4)}, classic.TriPeaks: {MaxPasses: new(3)}, classic.Pyramid: {MaxPasses: new(3)},
	} {
		rules, err := v.With(kept)
		require.NoError(t, err)
		assert.Equal(t, v.Rules(), rules)
		assert.Zero(t, rules.House())
	}
}

func TestTheRefereeKeepsHouseRules(t *testing.T) {
	under := func(p *solitaire.Position, h solitaire.HouseRules, line string) string {
		require.Nil(t, p.Clone().Replay(moves(t, line)).Illegal)
		p, err := p.With(h)
		require.NoError(t, err)
		report := p.Replay(moves(t, line))
		require.Equal(t, len(moves(t, line))-1, report.MovesPlayed)
		return report.Illegal.Reason
	}
	assert.Contains(t, under(classic.KlondikeTurn3.Opening(1), solitaire.HouseRules{MaxPasses: new(2)}, strings.Repeat("draw ", 18)), "only 2 passes")
	assert.Contains(t, under(classic.Pyramid.Opening(1), solitaire.HouseRules{MaxPasses: new(1)}, strings.Repeat("draw ", 25)), "only 1 pass ")
	assert.Contains(t, under(solitaire.MicrosoftDeal(1).Opening(), solitaire.HouseRules{FreeCells: new(1)}, "t1-c1 t2-c2"), "no cell 2")
	assert.Contains(t, under(endgame(t, "klondike", "turn-1"), solitaire.HouseRules{FoundationReturns: new(false)}, "fd-t2"), "nothing comes back")
}

func TestTheTableHasARowForEachField(t *testing.T) {
	var house solitaire.HouseRules
	for i, rule := range solitaire.AllHouseRules() {
		require.NoError(t, house.Set(rule.Name, rule.Value(classic.KlondikeTurn3.Rules())))
		assert.Equal(t, rule.Name+",omitempty", reflect.TypeOf(house).Field(i).Tag.Get("json"))
		assert.False(t, reflect.ValueOf(house).Field(i).IsNil(), rule.Name)
	}
	assert.Len(t, solitaire.AllHouseRules(), reflect.TypeOf(house).NumField())
	assert.EqualError(t, house.Set("space", "queen"), `space: "queen" is unknown: use one of any, king, none`)
}

func TestALooserRuleKeepsEveryLine(t *testing.T) {
	random, loosened := rand.New(rand.NewPCG(2, 2)), 0
	for _, v := range everyVariant(t) {
		for range 8 {
			rules := randomHouseRules(t, v, random)
			if rules.WithoutLooser() != rules {
				loosened++
			}
			tight, loose := rules.WithoutLooser().Opening(1), rules.Opening(1)
			for range 100 {
				legal := tight.LegalMoves()
				require.Subset(t, loose.LegalMoves(), legal, "%s", rules)
				if legal == nil {
					break
				}
				move := legal[random.IntN(len(legal))]
				require.NoError(t, cmp.Or(tight.Play(move), loose.Play(move)))
			}
		}
	}
	assert.Greater(t, loosened, 100)
}
