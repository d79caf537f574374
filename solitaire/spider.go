package solitaire

import (
	"errors"
	"fmt"
	"slices"

	"fairdeal/card"
)

const spiderSummary = "Build down regardless of suit; only a run in one suit moves together, and anything fills an empty pile. " +
	"The stock deals a card onto each pile, but not while one is empty. " +
	"A run from king to ace in one suit is removed, and eight such runs win."

const spiderPiles = 10

type spider struct{}

func (spider) deal(_ Rules, deck []card.Card) Layout {
	const dealt = 54
	tableau := newTableau(spiderPiles)
	dealAcross(tableau, deck[:dealt])
	hideAllButTops(tableau)
	return Layout{Tableau: tableau, Stock: deck[dealt:]}
}

func (spider) won(p *Position) bool { return p.runsRemoved == card.Suits*p.rules.Decks() }

func (s spider) play(p *Position, m Move) error {
	var err error
	switch {
	case m.isDraw():
		err = s.dealRow(p)
	case m.From.Area == InTableau && m.To.Area == InTableau:
		err = s.moveRun(p, m)
	default:
		err = p.noSuchMove(m)
	}
	if err == nil {
		s.removeFinishedRuns(p)
	}
	return err
}

func (spider) dealRow(p *Position) error {
	if len(p.stock) == 0 {
		return errEmptyStock
	}
	for i, pile := range p.tableau {
		if len(pile.Cards) == 0 {
			return fmt.Errorf("the stock cannot deal while pile %d is empty: move a card there first", i+1)
		}
	}
	row := len(p.tableau)
	dealAcross(p.tableau, p.stock[:row])
	p.stock = p.stock[row:]
	return nil
}

var errEmptyStock = errors.New("the stock is empty")

func (spider) moveRun(p *Position, m Move) error {
	cards, err := p.faceUpCards(m.From, m.Count)
	if err != nil {
		return err
	}
	if !isSuitRun(cards) {
		return fmt.Errorf("the top %d cards of pile %d cannot move together: a run goes down in one suit",
			m.Count, m.From.Index+1)
	}
	target, err := p.pile(m.To)
	if err != nil {
		return err
	}
	if len(target.Cards) > 0 {
		if err := checkRank(cards[0], target.Top()); err != nil {
			return err
		}
	}
	target.put(cards...)
	p.tableau[m.From.Index].take(len(cards))
	return nil
}

func (spider) removeFinishedRuns(p *Position) {
	const length = int(card.King)
	for i := range p.tableau {
		pile := &p.tableau[i]
		if start := len(pile.Cards) - length; start >= pile.FaceDown && isSuitRun(pile.Cards[start:]) {
			pile.take(length)
			p.runsRemoved++
		}
	}
}

// isSuitRun reports whether cards go down one rank at a time in one suit.
func isSuitRun(cards []card.Card) bool {
	for i := 1; i < len(cards); i++ {
		if !followsInSuit(cards[i], cards[i-1]) {
			return false
		}
	}
	return true
}

func followsInSuit(upper, lower card.Card) bool {
	return upper.Suit() == lower.Suit() && upper.Rank()+1 == lower.Rank()
}

func (spider) appendMoves(moves []Move, p *Position) []Move {
	for i, pile := range p.tableau {
		for count := 1; count <= pile.runLength(followsInSuit); count++ {
			moves = p.appendMovesOnto(moves, Tableau(i), count, func(_ Place, top card.Card) bool {
				return top == card.None || top.Rank() == pile.Cards[len(pile.Cards)-count].Rank()+1
			})
		}
	}
	if len(p.stock) > 0 && !slices.ContainsFunc(p.tableau, func(pile Pile) bool { return len(pile.Cards) == 0 }) {
		moves = append(moves, Draw)
	}
	return moves
}

func (spider) check(p *Position) error {
	// A position does not say which suits its finished runs were of, so take those with the most cards absent.
	absent := p.census()
	for range p.runsRemoved {
		var ofSuit [card.Suits]int
		for c, count := range absent {
			ofSuit[card.Card(c).Suit()] += count
		}
		suit := card.Suit(slices.Index(ofSuit[:], slices.Max(ofSuit[:])))
		for rank := card.Ace; rank <= card.King; rank++ {
			absent[card.New(rank, suit)]--
		}
	}
	if err := absent.check(p.rules); err != nil {
		return fmt.Errorf("with %s removed, %w", plural(p.runsRemoved, "run", "runs"), err)
	}
	if len(p.stock)%spiderPiles != 0 {
		return fmt.Errorf("the stock has %d cards, but it deals them %d at a time: move some to the piles", len(p.stock), spiderPiles)
	}
	for i, pile := range p.tableau {
		for ; len(pile.Cards) > 0; pile.Cards = pile.Cards[:len(pile.Cards)-1] {
			if pile.runLength(followsInSuit) == int(card.King) {
				return fmt.Errorf("pile %d holds a finished run, which leaves by itself: count it in runs_removed", i+1)
			}
		}
	}
	return nil
}
