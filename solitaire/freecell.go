package solitaire

import (
	"errors"
	"fmt"

	"fairdeal/card"
)

const freeCellSummary = "Build down in alternating colours; any card fills an empty pile, and each of four cells holds one card. " +
	"A run moves as one when the empty cells and piles could carry it. " +
	"Send every card to the foundations, by suit from the ace; nothing comes back from them."

type freeCell struct{}

func (freeCell) deal(_ Rules, deck []card.Card) Layout {
	tableau := newTableau(8)
	dealAcross(tableau, deck)
	return Layout{Tableau: tableau, Stock: []card.Card{}}
}

func (freeCell) won(p *Position) bool { return p.allHome() }

func (f freeCell) play(p *Position, m Move) error {
	if m.isDraw() {
		return errNoStock
	}
	cards, err := f.source(p, m)
	if err != nil {
		return err
	}
	switch m.To.Area {
	case InFoundations:
		err = p.sendHome(cards[0])
	case InCells:
		err = f.putInCell(p, m.To, cards[0])
	case InTableau:
		err = f.putOnPile(p, m.To, cards)
	default:
		err = p.noSuchMove(m)
	}
	if err != nil {
		return err
	}
	if m.From.Area == InCells {
		p.cells[m.From.Index] = card.None
	} else {
		p.tableau[m.From.Index].take(len(cards))
	}
	return nil
}

// source returns the cards that a move would pick up.
func (f freeCell) source(p *Position, m Move) ([]card.Card, error) {
	switch m.From.Area {
	case InTableau:
		cards, err := p.faceUpCards(m.From, m.Count)
		if err != nil {
			return nil, err
		}
		return cards, checkAlternatingRun(cards)
	case InCells:
		held, err := f.cell(p, m.From)
		if err != nil {
			return nil, err
		} else if held == card.None {
			return nil, fmt.Errorf("cell %d is empty", m.From.Index+1)
		}
		return p.cells[m.From.Index:][:1], nil
	case InFoundations:
		return nil, errors.New("in FreeCell nothing comes back from the foundations")
	default:
		return nil, p.noSuchMove(m)
	}
}

func (freeCell) cell(p *Position, at Place) (card.Card, error) {
	if at.Index >= p.rules.freeCells {
		return card.None, fmt.Errorf("there is no cell %d: this game has %d", at.Index+1, p.rules.freeCells)
	}
	return p.cells[at.Index], nil
}

func (f freeCell) putInCell(p *Position, to Place, c card.Card) error {
	held, err := f.cell(p, to)
	if err != nil {
		return err
	}
	if held != card.None {
		return fmt.Errorf("cell %d already holds the %s", to.Index+1, held.Name())
	}
	p.cells[to.Index] = c
	return nil
}

func (freeCell) putOnPile(p *Position, to Place, cards []card.Card) error {
	pile, err := p.pile(to)
	if err != nil {
		return err
	}
	if len(pile.Cards) > 0 {
		if err := checkAlternating(cards[0], pile.Top()); err != nil {
			return err
		}
	}
	if len(cards) > 1 && len(cards) > p.longestRunOnto(to) {
		return fmt.Errorf("%d cards cannot move together: the empty cells and piles can carry only %d", len(cards), p.longestRunOnto(to))
	}
	pile.put(cards...)
	return nil
}

func (freeCell) appendMoves(moves []Move, p *Position) []Move {
	appendFrom := func(from Place, cards []card.Card) {
		moves = p.appendMoveHome(moves, from)
		for count := 1; count <= len(cards); count++ {
			moves = p.appendMovesOnto(moves, from, count, func(to Place, top card.Card) bool {
				return (top == card.None || fits(cards[len(cards)-count], top)) && count <= p.longestRunOnto(to)
			})
		}
		for i, held := range p.Cells() {
			if held == card.None {
				moves = append(moves, Single(from, Cell(i)))
			}
		}
	}
	for i, pile := range p.tableau {
		if len(pile.Cards) > 0 {
			appendFrom(Tableau(i), pile.Cards[len(pile.Cards)-pile.runLength(fits):])
		}
	}
	for i, held := range p.Cells() {
		if held != card.None {
			appendFrom(Cell(i), p.cells[i:i+1])
		}
	}
	return moves
}

func (freeCell) check(p *Position) error { return p.census().check(p.rules) }

// longestRunOnto is the most cards that FreeCell lets move onto a pile at once.
func (p *Position) longestRunOnto(target Place) int {
	most := 1
	for _, held := range p.Cells() {
		if held == card.None {
			most++
		}
	}
	for i, pile := range p.tableau {
		if len(pile.Cards) == 0 && Tableau(i) != target {
			most *= 2
		}
	}
	return most
}
