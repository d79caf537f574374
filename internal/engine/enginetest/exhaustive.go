package enginetest

import (
	"slices"
	"strconv"
	"strings"

	"fairdeal/card"
	"fairdeal/internal/engine/search"
	"fairdeal/solitaire"
)

// Exhaustive decides a position by visiting everything that the referee lets it reach. It
// prunes nothing, so it is the yardstick for every pruning rule. Past limit positions it gives up.
func Exhaustive(start *solitaire.Position, limit int) search.Verdict {
	seen := map[string]bool{key(start): true}
	for stack := []*solitaire.Position{start}; len(stack) > 0; {
		position := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if position.Won() {
			return search.Winnable
		}
		if len(seen) > limit {
			return search.Inconclusive
		}
		successors := Successors(position)
		// Moves home are tried first, which finds most wins soon.
		slices.SortStableFunc(successors, func(a, b *solitaire.Position) int { return a.CardsHome() - b.CardsHome() })
		for _, next := range successors {
			if k := key(next); !seen[k] {
				seen[k] = true
				stack = append(stack, next)
			}
		}
	}
	return search.Unwinnable
}

// Successors returns the position after each legal move.
func Successors(p *solitaire.Position) []*solitaire.Position {
	moves := p.LegalMoves()
	successors := make([]*solitaire.Position, len(moves))
	for i := range moves {
		successors[i] = p.Clone()
		successors[i].Replay(moves[i : i+1])
	}
	return successors
}

// key spells out a position. The order of the cells never matters, nor that of the piles unless
// the stock or the reserve may deal onto them, nor the pass unless passes are limited.
func key(p *solitaire.Position) string {
	rules, parts := p.Rules(), make([]string, len(p.Tableau()))
	for i, pile := range p.Tableau() {
		parts[i] = string(rune('0'+pile.FaceDown)) + spell(pile.Cards)
	}
	if s := rules.Spec(); !s.ReserveFillsSpaces && (!s.DealsOntoPiles || len(p.Stock()) == 0) {
		slices.Sort(parts)
	}
	if rules.Spec().MaxPasses > 0 {
		parts = append(parts, strconv.Itoa(p.StockPasses()))
	}
	waste, cells := p.Waste(), slices.Sorted(slices.Values(p.Cells()))
	if rules.Spec().Goal == solitaire.ToWaste {
		waste = waste[len(waste)-1:] // the cards beneath never come back
	}
	// The foundations hold whatever is not listed here.
	return strings.Join(append(parts, spell(cells), spell(p.Slots()), spell(p.Reserve()), spell(waste), spell(p.Stock())), "\xff")
}

func spell(cards []card.Card) string {
	letters := make([]byte, len(cards))
	for i, c := range cards {
		letters[i] = byte(c)
	}
	return string(letters)
}
