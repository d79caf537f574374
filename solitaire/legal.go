package solitaire

import (
	"slices"

	"fairdeal/card"
)

// LegalMoves lists every legal move, once each. A pair, which may be written either way round, has its lower pile or slot
// first, and the stock before the waste.
func (p *Position) LegalMoves() (moves []Move) {
	if p.Won() {
		return nil
	}
	sources := p.sources()
	for i, from := range sources {
		if p.rules.spec.Goal == ToPairs {
			moves = p.appendPairs(moves, from, sources[i+1:])
		} else {
			moves = p.appendMovesFrom(moves, from)
		}
	}
	if p.rules.spec.FoundationReturns {
		for suit := range card.Suit(card.Suits) {
			moves = p.appendReturns(moves, suit)
		}
	}
	if p.whyNoDraw() == nil {
		moves = append(moves, Draw)
	}
	return moves
}

// sources lists the places, other than foundations, whose top card is in play.
func (p *Position) sources() []Place {
	places := make([]Place, 0, 32)
	for i := range p.tableau {
		places = append(places, Tableau(i))
	}
	for i := range p.slots {
		if _, covered := p.rules.variant.deal.cover(p.slots, i); !covered {
			places = append(places, Slot(i))
		}
	}
	for i := range p.rules.spec.FreeCells {
		places = append(places, Cell(i))
	}
	for i := range p.reserve {
		places = append(places, Reserve(i))
	}
	if p.rules.has(InStock) {
		places = append(places, Stock)
	}
	if p.rules.spec.Goal != ToWaste {
		places = append(places, Waste)
	}
	return slices.DeleteFunc(places, func(at Place) bool { return p.Top(at) == card.None })
}

func (p *Position) appendPairs(moves []Move, from Place, others []Place) []Move {
	rank := p.Top(from).Rank()
	if rank == card.King {
		return append(moves, Single(from, Home))
	}
	for _, to := range others {
		if rank+p.Top(to).Rank() == card.King {
			moves = append(moves, Single(from, to))
		}
	}
	return moves
}

func (p *Position) appendMovesFrom(moves []Move, from Place) []Move {
	s, group := &p.rules.spec, []card.Card{p.Top(from)}
	if s.Goal == ToFoundations && p.foundationFor(group[0]) >= 0 {
		moves = append(moves, Single(from, Home))
	} else if s.Goal == ToWaste && s.Neighbours(group[0], top(p.waste)) {
		moves = append(moves, Single(from, Waste))
	}
	if from.Area == InTableau {
		pile := &p.tableau[from.Index]
		group = pile.Cards[len(pile.Cards)-pile.runLength(p.Joins):]
	}
	for count := 1; count <= len(group); count++ {
		for to := range p.tableau {
			if Tableau(to) != from && p.takes(group[len(group)-count], p.tableau[to].Top()) && count <= p.mostCardsOnto(to) {
				moves = append(moves, Move{from, Tableau(to), uint8(count)})
			}
		}
	}
	for i, held := range p.cells[:s.FreeCells] {
		if held == card.None {
			moves = append(moves, Single(from, Cell(i)))
		}
	}
	return moves
}

func (p *Position) appendReturns(moves []Move, suit card.Suit) []Move {
	for to := range p.tableau {
		if slices.ContainsFunc(p.foundations[:], func(h Heights) bool {
			return h[suit] > 0 && p.takes(p.atHeight(h[suit], suit), p.tableau[to].Top())
		}) {
			moves = append(moves, Single(Foundation(suit), Tableau(to)))
		}
	}
	return moves
}
