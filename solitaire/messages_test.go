package solitaire_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/locales"
	"fairdeal/solitaire"
)

func TestEveryMessageIsWordedInFull(t *testing.T) {
	random, codes := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	check := func(m locales.Message) {
		if !codes[m.Code] {
			assert.NotRegexp(t, `[a-z]\.[a-zA-Z]|[{}]|<nil>|^$`, m.String(), m.Code)
		}
		codes[m.Code] = true
	}
	place := func() solitaire.Place {
		area := solitaire.Area("tttcprwsf"[random.IntN(9)])
		if area == solitaire.InWaste || area == solitaire.InStock || area == solitaire.InFoundations {
			return solitaire.Place{Area: area}
		}
		return solitaire.Place{Area: area, Index: uint8(random.IntN(1 + random.IntN(30)))}
	}
	for _, rules := range everyRules(t) {
		for _, m := range rules.Explain() {
			check(m)
		}
		walk(t, rules, func(p *solitaire.Position) {
			tries := append(p.LegalMoves(), solitaire.Draw)
			for range 20 {
				tries = append(tries, solitaire.Move{From: place(), To: place(), Count: uint8(1 + random.IntN(1+random.IntN(3)))})
			}
			for _, move := range tries {
				check(p.Describe(move))
				if refusal, ok := errors.AsType[*solitaire.Refusal](p.Clone().Play(move)); ok {
					require.Equal(t, refusal.Message, p.Describe(move))
				}
			}
		})
	}
	assert.Greater(t, len(codes), 75)
}
