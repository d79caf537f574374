package solitaire

import (
	"fmt"

	"fairdeal/card"
)

const pyramidSummary = "Remove pairs that add up to 13, and kings alone, from the uncovered cards, the top of the stock and the top of the waste. " +
	"The stock may be gone through three times. Clear the pyramid to win."

var pyramidBoard = board{
	1,
	3, 4,
	6, 7, 8,
	10, 11, 12, 13,
	15, 16, 17, 18, 19,
	21, 22, 23, 24, 25, 26,
}

type pyramid struct{}

func (pyramid) deal(_ Rules, deck []card.Card) Layout {
	return Layout{Slots: deck[:SlotCount:SlotCount], Waste: []card.Card{}, Stock: deck[SlotCount:]}
}

func (pyramid) won(p *Position) bool { return p.slotsCleared() }

func (y pyramid) play(p *Position, m Move) error {
	if m.isDraw() {
		return p.drawOrRecycle()
	}
	first, err := y.playable(p, m, m.From)
	if err != nil {
		return err
	}
	if m.To == Home {
		if first.Rank() != card.King {
			return fmt.Errorf("the %s needs a partner: only a king goes alone", first.Name())
		}
		y.remove(p, m.From)
		return nil
	}
	second, err := y.playable(p, m, m.To)
	if err != nil {
		return err
	}
	if sum := first.Rank() + second.Rank(); sum != card.King {
		return fmt.Errorf("the %s and the %s add up to %d, not 13", first.Name(), second.Name(), sum)
	}
	y.remove(p, m.From)
	y.remove(p, m.To)
	return nil
}

// playable returns the card at one end of a move.
func (pyramid) playable(p *Position, m Move, at Place) (card.Card, error) {
	switch at.Area {
	case InSlots:
		return pyramidBoard.freeCard(p, at)
	case InStock:
		if len(p.stock) == 0 {
			return card.None, errEmptyStock
		}
		return p.stock[0], nil
	case InWaste:
		if len(p.waste) == 0 {
			return card.None, errEmptyWaste
		}
		return top(p.waste), nil
	default:
		return card.None, p.noSuchMove(m)
	}
}

func (pyramid) remove(p *Position, at Place) {
	switch at {
	case Stock:
		p.stock = p.stock[1:]
	case Waste:
		p.waste = p.waste[:len(p.waste)-1]
	default:
		p.slots[at.Index] = card.None
	}
}

func (pyramid) appendMoves(moves []Move, p *Position) []Move {
	places := append(pyramidBoard.freeSlots(p), Stock, Waste)
	for i, from := range places {
		rank := p.cardAt(from).Rank() // 0 if the stock or the waste is empty
		if rank == card.King {
			moves = append(moves, Single(from, Home))
			continue
		}
		for _, to := range places[i+1:] {
			if rank > 0 && rank+p.cardAt(to).Rank() == card.King {
				moves = append(moves, Single(from, to))
			}
		}
	}
	if p.canDraw() {
		moves = append(moves, Draw)
	}
	return moves
}

// check cannot name a missing card, since a position does not list those removed; but they left in pairs.
func (pyramid) check(p *Position) error {
	absent := p.census()
	var gone [card.King + 1][]card.Card
	for c := range card.New(card.King+1, 0) {
		if absent[c] > 0 {
			absent[c], gone[c.Rank()] = 0, append(gone[c.Rank()], c)
		}
	}
	if err := absent.check(p.rules); err != nil {
		return err
	}
	for low, high := card.Ace, card.Queen; low < high; low, high = low+1, high-1 {
		if len(gone[low]) != len(gone[high]) {
			return fmt.Errorf("a card is missing, since those that are gone do not pair up: look for it among %s",
				card.Spell(append(gone[low], gone[high]...)))
		}
	}
	return pyramidBoard.check(p)
}
