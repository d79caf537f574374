package solitaire

import (
	"errors"
	"fmt"

	"fairdeal/internal/card"
)

// This file holds the steps that the tableau games have in common. Each game checks a whole move
// with the functions that return errors, and only then changes the position.

// pile returns the tableau pile at a place.
func (p *Position) pile(at Place) (*Pile, error) {
	if int(at.Index) >= len(p.Tableau) {
		return nil, fmt.Errorf("there is no pile %d: this game has %d", at.Index+1, len(p.Tableau))
	}
	return &p.Tableau[at.Index], nil
}

// faceUpCards returns the top count cards of a pile, bottom first, without removing them.
func (p *Position) faceUpCards(at Place, count uint8) ([]card.Card, error) {
	pile, err := p.pile(at)
	if err != nil {
		return nil, err
	}
	switch faceUp := len(pile.Cards) - pile.FaceDown; {
	case faceUp == 0:
		return nil, fmt.Errorf("pile %d is empty", at.Index+1)
	case faceUp < int(count):
		return nil, fmt.Errorf("%d cards cannot move from pile %d, which has only %d face up", count, at.Index+1, faceUp)
	}
	return pile.Cards[len(pile.Cards)-int(count):], nil
}

// take removes the top count cards and turns up the card beneath.
func (p *Pile) take(count int) {
	p.Cards = p.Cards[:len(p.Cards)-count]
	if p.FaceDown > 0 && p.FaceDown == len(p.Cards) {
		p.FaceDown--
	}
}

// put adds cards to the top of the pile.
func (p *Pile) put(cards ...card.Card) { p.Cards = append(p.Cards, cards...) }

// checkRank says why upper is not one rank below lower.
func checkRank(upper, lower card.Card) error {
	if upper.Rank()+1 != lower.Rank() {
		return fmt.Errorf("the %s cannot go on the %s: piles build down, one rank at a time", upper.Name(), lower.Name())
	}
	return nil
}

// checkAlternating says why upper cannot lie on lower in a pile built down in alternating colours.
func checkAlternating(upper, lower card.Card) error {
	if err := checkRank(upper, lower); err != nil {
		return err
	}
	if upper.Red() == lower.Red() {
		return fmt.Errorf("the %s cannot go on the %s: colours must alternate", upper.Name(), lower.Name())
	}
	return nil
}

// checkAlternatingRun says why cards are not a run in alternating colours.
func checkAlternatingRun(cards []card.Card) error {
	for i := 1; i < len(cards); i++ {
		if checkAlternating(cards[i], cards[i-1]) != nil {
			return fmt.Errorf("the %s and the %s cannot move together: a run goes down in alternating colours",
				cards[i-1].Name(), cards[i].Name())
		}
	}
	return nil
}

// foundations returns the heights of the foundations in play, one row a deck.
func (p *Position) foundations() [][card.Suits]card.Rank {
	return p.Foundations[:len(p.Variant.suits)/card.Suits]
}

// sendHome puts a card on a foundation that takes it.
func (p *Position) sendHome(c card.Card) error {
	for deck, heights := range p.foundations() {
		if heights[c.Suit()]+1 == c.Rank() {
			p.Foundations[deck][c.Suit()]++
			return nil
		}
	}
	return fmt.Errorf("the %s cannot go to a foundation until one shows the %s",
		c.Name(), card.New(c.Rank()-1, c.Suit()).Name())
}

// allHome reports whether every card is on a foundation.
func (p *Position) allHome() bool {
	for _, heights := range p.foundations() {
		if heights != [card.Suits]card.Rank{card.King, card.King, card.King, card.King} {
			return false
		}
	}
	return true
}

var errNoStock = errors.New("this game has no stock to draw from")

var areaNames = map[Area]string{
	InTableau: "a tableau pile", InCells: "a free cell", InSlots: "a slot",
	InWaste: "the waste", InStock: "the stock", InFoundations: "a foundation",
}

// noSuchMove refuses a move between areas that the game does not connect.
func (p *Position) noSuchMove(m Move) error {
	return fmt.Errorf("%s has no move from %s to %s",
		p.Variant.Title, areaNames[m.From.Area], areaNames[m.To.Area])
}
