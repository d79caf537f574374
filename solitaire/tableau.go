package solitaire

import (
	"errors"
	"fmt"

	"fairdeal/card"
)

// This file holds the steps that the tableau games have in common. Each game checks a whole move
// with the functions that return errors, and only then changes the position.

// pile returns the tableau pile at a place.
func (p *Position) pile(at Place) (*Pile, error) {
	if int(at.Index) >= len(p.tableau) {
		return nil, fmt.Errorf("there is no pile %d: this game has %d", at.Index+1, len(p.tableau))
	}
	return &p.tableau[at.Index], nil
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
		if !fits(cards[i], cards[i-1]) {
			return fmt.Errorf("the %s and the %s cannot move together: a run goes down in alternating colours",
				cards[i-1].Name(), cards[i].Name())
		}
	}
	return nil
}

// fits reports whether upper can lie on lower in a pile built down in alternating colours.
func fits(upper, lower card.Card) bool {
	return upper.Rank()+1 == lower.Rank() && upper.Red() != lower.Red()
}

// foundationFor returns the deck whose foundation takes a card, or -1.
func (p *Position) foundationFor(c card.Card) int {
	for deck := range int(p.rules.decks) {
		if p.foundations[deck][c.Suit()]+1 == c.Rank() {
			return deck
		}
	}
	return -1
}

// sendHome puts a card on a foundation that takes it.
func (p *Position) sendHome(c card.Card) error {
	deck := p.foundationFor(c)
	if deck < 0 {
		return fmt.Errorf("the %s cannot go to a foundation until one shows the %s",
			c.Name(), card.New(c.Rank()-1, c.Suit()).Name())
	}
	p.foundations[deck][c.Suit()]++
	p.cardsHome++
	return nil
}

// allHome reports whether every card is on a foundation.
func (p *Position) allHome() bool { return p.cardsHome == deckSize*int(p.rules.decks) }

// appendMoveHome adds the move of the card at a place to its foundation, if there is a card and it can go.
func (p *Position) appendMoveHome(moves []Move, from Place) []Move {
	if p.foundationFor(p.cardAt(from)) >= 0 {
		moves = append(moves, Single(from, Home))
	}
	return moves
}

// appendMovesOnto adds a move of count cards from a place onto each other pile that takes them.
func (p *Position) appendMovesOnto(moves []Move, from Place, count int, takes func(to Place, top card.Card) bool) []Move {
	for i := range p.tableau {
		if to := Tableau(i); to != from && takes(to, p.tableau[i].Top()) {
			moves = append(moves, Move{from, to, uint8(count)})
		}
	}
	return moves
}

// runLength counts the face-up cards at the top of a pile of which each follows the one beneath it.
func (p *Pile) runLength(follows func(upper, lower card.Card) bool) int {
	bottom := max(len(p.Cards)-1, 0)
	for bottom > p.FaceDown && follows(p.Cards[bottom], p.Cards[bottom-1]) {
		bottom--
	}
	return len(p.Cards) - bottom
}

var errNoStock = errors.New("this game has no stock to draw from")

var areaNames = map[Area]string{
	InTableau: "a tableau pile", InCells: "a free cell", InSlots: "a slot",
	InWaste: "the waste", InStock: "the stock", InFoundations: "a foundation",
}

// noSuchMove refuses a move between areas that the game does not connect.
func (p *Position) noSuchMove(m Move) error {
	return fmt.Errorf("%s has no move from %s to %s",
		p.rules.Variant().Title, areaNames[m.From.Area], areaNames[m.To.Area])
}
