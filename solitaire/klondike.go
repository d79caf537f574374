package solitaire

import (
	"errors"
	"fmt"
	"slices"

	"fairdeal/card"
)

const klondikeSummary = "Build down in alternating colours; any face-up run may move, and only a king fills an empty pile. " +
	"Send every card to the foundations, by suit from the ace; a card may come back from them."

type klondike struct{}

func (klondike) deal(r Rules, deck []card.Card) Layout {
	piles := 7
	if r.decks == 2 {
		piles = 9
	}
	tableau := newTableau(piles)
	for row := range tableau {
		dealAcross(tableau[row:], deck[:piles-row])
		deck = deck[piles-row:]
	}
	hideAllButTops(tableau)
	return Layout{Tableau: tableau, Stock: deck}
}

func (klondike) won(p *Position) bool { return p.allHome() }

func (k klondike) play(p *Position, m Move) error {
	switch {
	case m.isDraw():
		return p.drawOrRecycle()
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
	if len(p.waste) == 0 {
		return errEmptyWaste
	}
	last := len(p.waste) - 1
	if err := k.place(p, to, p.waste[last:]...); err != nil {
		return err
	}
	p.waste = p.waste[:last]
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
	p.tableau[m.From.Index].take(len(cards))
	return nil
}

// takeBack moves a foundation's top card to the tableau. With two decks it is the card that fits.
func (k klondike) takeBack(p *Position, suit card.Suit, to Place) error {
	if !p.rules.returns {
		return errors.New("under these house rules nothing comes back from the foundations")
	}
	err := fmt.Errorf("no foundation holds %s", suit.Name())
	for deck, heights := range slices.Backward(p.Foundations()) { // so the first deck's stays the higher
		if heights[suit] == 0 {
			continue
		}
		if err = k.place(p, to, card.New(heights[suit], suit)); err == nil {
			p.foundations[deck][suit]--
			p.cardsHome--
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

func (klondike) appendMoves(moves []Move, p *Position) []Move {
	takes := func(c, top card.Card) bool { return fits(c, top) || top == card.None && c.Rank() == card.King }
	appendFrom := func(from Place, faceUp []card.Card) {
		moves = p.appendMoveHome(moves, from)
		for i, c := range faceUp {
			moves = p.appendMovesOnto(moves, from, len(faceUp)-i, func(_ Place, top card.Card) bool { return takes(c, top) })
		}
	}
	for i, pile := range p.tableau {
		appendFrom(Tableau(i), pile.Cards[pile.FaceDown:])
	}
	appendFrom(Waste, p.waste[max(len(p.waste)-1, 0):])
	if p.rules.returns {
		for suit := range card.Suit(card.Suits) {
			moves = p.appendMovesOnto(moves, Foundation(suit), 1, func(_ Place, top card.Card) bool {
				return slices.ContainsFunc(p.Foundations(), func(h Heights) bool { return h[suit] > 0 && takes(card.New(h[suit], suit), top) })
			})
		}
	}
	if p.canDraw() {
		moves = append(moves, Draw)
	}
	return moves
}

func (klondike) check(p *Position) error {
	if err := p.census().check(p.rules); err != nil {
		return err
	}
	for i, pile := range p.tableau {
		if bottom := len(pile.Cards) - pile.runLength(fits); bottom > pile.FaceDown {
			return fmt.Errorf("the face-up cards of pile %d are no run, since the %s lies on the %s: mend its cards or its face_down",
				i+1, pile.Cards[bottom].Name(), pile.Cards[bottom-1].Name())
		}
	}
	return nil
}
