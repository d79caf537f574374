package solitaire

import (
	"errors"
	"fmt"

	"fairdeal/internal/card"
)

const klondikeSummary = "Build down in alternating colours; any face-up run may move, and only a king fills an empty pile. " +
	"Send every card to the foundations, by suit from the ace; a card may come back from them."

type klondike struct {
	piles int
	turn  int // cards turned by one draw
}

func (k klondike) deal(deck []card.Card) Layout {
	tableau := newTableau(k.piles)
	for row := range tableau {
		piles := tableau[row:]
		dealAcross(piles, deck[:len(piles)])
		deck = deck[len(piles):]
	}
	hideAllButTops(tableau)
	return Layout{Tableau: tableau, Stock: deck}
}

func (klondike) won(p *Position) bool { return p.allHome() }

func (k klondike) play(p *Position, m Move) error {
	switch {
	case m == Draw:
		return p.drawOrRecycle(k.turn)
	case m.To.Area != InTableau && m.To != Home:
		return p.noSuchMove(m)
	case m.From == Waste:
		return k.playWaste(p, m.To)
	case m.From.Area == InTableau:
		// Every face-up part of a pile was built by the rules, so it is a run already.
		return k.playTableau(p, m)
	case m.From.Area == InFoundations && m.To != Home:
		return k.takeBack(p, card.Suit(m.From.Index), m.To)
	}
	return p.noSuchMove(m)
}

func (k klondike) playWaste(p *Position, to Place) error {
	if len(p.Waste) == 0 {
		return errEmptyWaste
	}
	last := len(p.Waste) - 1
	if err := k.place(p, to, p.Waste[last:]...); err != nil {
		return err
	}
	p.Waste = p.Waste[:last]
	return nil
}

var errEmptyWaste = errors.New("the waste is empty")

func (k klondike) playTableau(p *Position, m Move) error {
	cards, err := p.faceUpCards(m.From, m.Count)
	if err != nil {
		return err
	}
	if err := k.place(p, m.To, cards...); err != nil {
		return err
	}
	p.Tableau[m.From.Index].take(len(cards))
	return nil
}

// takeBack moves a foundation's top card to the tableau. With two decks it is the card that fits.
func (k klondike) takeBack(p *Position, suit card.Suit, to Place) error {
	err := fmt.Errorf("no foundation holds %s", suit.Name())
	for deck, heights := range p.foundations() {
		if heights[suit] == 0 {
			continue
		}
		if err = k.place(p, to, card.New(heights[suit], suit)); err == nil {
			p.Foundations[deck][suit]--
			break
		}
	}
	return err
}

// place puts cards on a foundation or a pile, if the first of them fits there.
func (klondike) place(p *Position, to Place, cards ...card.Card) error {
	if to == Home {
		return p.sendHome(cards[0])
	}
	pile, err := p.pile(to)
	switch {
	case err != nil:
		return err
	case len(pile.Cards) > 0:
		if err := checkAlternating(cards[0], pile.Top()); err != nil {
			return err
		}
	case cards[0].Rank() != card.King:
		return fmt.Errorf("the %s cannot fill an empty pile: only a king can", cards[0].Name())
	}
	pile.put(cards...)
	return nil
}
