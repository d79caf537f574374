package solitaire

import (
	"errors"
	"fmt"

	"fairdeal/internal/card"
)

const spiderSummary = "Build down regardless of suit; only a run in one suit moves together, and anything fills an empty pile. " +
	"The stock deals a card onto each pile, but not while one is empty. " +
	"A run from king to ace in one suit is removed, and eight such runs win."

type spider struct{}

func (spider) deal(deck []card.Card) Layout {
	const dealt = 54
	tableau := newTableau(10)
	dealAcross(tableau, deck[:dealt])
	hideAllButTops(tableau)
	return Layout{Tableau: tableau, Stock: deck[dealt:]}
}

func (spider) won(p *Position) bool { return p.RunsRemoved == len(p.Variant.suits) }

func (s spider) play(p *Position, m Move) error {
	var err error
	switch {
	case m == Draw:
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
	if len(p.Stock) == 0 {
		return errEmptyStock
	}
	for i, pile := range p.Tableau {
		if len(pile.Cards) == 0 {
			return fmt.Errorf("the stock cannot deal while pile %d is empty: move a card there first", i+1)
		}
	}
	row := len(p.Tableau)
	dealAcross(p.Tableau, p.Stock[:row])
	p.Stock = p.Stock[row:]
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
	p.Tableau[m.From.Index].take(len(cards))
	return nil
}

func (spider) removeFinishedRuns(p *Position) {
	const length = int(card.King)
	for i := range p.Tableau {
		pile := &p.Tableau[i]
		if start := len(pile.Cards) - length; start >= pile.FaceDown && isSuitRun(pile.Cards[start:]) {
			pile.take(length)
			p.RunsRemoved++
		}
	}
}

// isSuitRun reports whether cards go down one rank at a time in one suit.
func isSuitRun(cards []card.Card) bool {
	for i := 1; i < len(cards); i++ {
		if cards[i].Suit() != cards[i-1].Suit() || cards[i].Rank()+1 != cards[i-1].Rank() {
			return false
		}
	}
	return true
}
