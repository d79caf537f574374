package solvertest

import (
	"slices"
	"strings"

	"fairdeal/internal/card"
	"fairdeal/internal/solitaire"
	"fairdeal/internal/solver"
)

// Exhaustive decides a position by visiting everything that the plain engine lets it reach. It
// prunes nothing, so it is the yardstick for every pruning rule. Past limit positions it gives up.
func Exhaustive(start *solitaire.Position, limit int) solver.Verdict {
	seen := map[string]bool{key(start): true}
	for stack := []*solitaire.Position{start}; len(stack) > 0; {
		position := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if position.Won() {
			return solver.Winnable
		}
		if len(seen) > limit {
			return solver.Inconclusive
		}
		for _, next := range Successors(position) {
			if k := key(next); !seen[k] {
				seen[k] = true
				stack = append(stack, next)
			}
		}
	}
	return solver.Unwinnable
}

// Successors returns the position after each legal move.
func Successors(p *solitaire.Position) []*solitaire.Position {
	var successors []*solitaire.Position
	next := p.Clone()
	for _, move := range candidates(p) {
		// An illegal move changes nothing, so the copy serves again.
		if next.Play(move) == nil {
			successors = append(successors, next)
			next = p.Clone()
		}
	}
	return successors
}

// candidates lists every move between the places that the position has, legal or not. Moves to the
// foundations come last, so that a depth-first search tries them first.
func candidates(p *solitaire.Position) []solitaire.Move {
	var places []solitaire.Place
	for i := range p.Tableau {
		places = append(places, solitaire.Tableau(i))
	}
	for i, c := range p.Slots {
		if c != card.None {
			places = append(places, solitaire.Slot(i))
		}
	}
	if p.Variant == solitaire.FreeCell {
		for i := range p.Cells {
			places = append(places, solitaire.Cell(i))
		}
	}
	if len(p.Stock)+len(p.Waste) > 0 {
		places = append(places, solitaire.Waste, solitaire.Stock)
	}
	moves := []solitaire.Move{solitaire.Draw}
	for to := range p.Tableau {
		for suit := range card.Suit(card.Suits) {
			moves = append(moves, solitaire.Single(solitaire.Foundation(suit), solitaire.Tableau(to)))
		}
		for from, pile := range p.Tableau {
			for count := 2; count <= len(pile.Cards)-pile.FaceDown; count++ {
				moves = append(moves, solitaire.Run(from, to, count))
			}
		}
	}
	for _, to := range append(places, solitaire.Home) {
		for _, from := range places {
			moves = append(moves, solitaire.Single(from, to))
		}
	}
	return moves
}

// key spells out a position. The order of the cells never matters, nor that of the piles unless
// Spider has yet to deal onto them; and only Pyramid limits its passes.
func key(p *solitaire.Position) string {
	parts := make([]string, len(p.Tableau))
	for i, pile := range p.Tableau {
		parts[i] = string(rune('0'+pile.FaceDown)) + spell(pile.Cards)
	}
	if p.Variant.Game != solitaire.Spider1Suit.Game || len(p.Stock) == 0 {
		slices.Sort(parts)
	}
	waste := p.Waste
	switch p.Variant {
	case solitaire.Pyramid:
		parts = append(parts, string(rune('0'+p.Recycles)))
	case solitaire.TriPeaks:
		waste = waste[len(waste)-1:] // the cards beneath never come back
	}
	cells := p.Cells
	slices.Sort(cells[:])
	// The foundations hold whatever is not listed here.
	return strings.Join(append(parts, spell(cells[:]), spell(p.Slots), spell(waste), spell(p.Stock)), "|")
}

func spell(cards []card.Card) string {
	letters := make([]byte, len(cards))
	for i, c := range cards {
		letters[i] = byte(c)
	}
	return string(letters)
}
