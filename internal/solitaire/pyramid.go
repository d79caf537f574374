package solitaire

import (
	"errors"
	"fmt"

	"fairdeal/internal/card"
)

const pyramidSummary = "Remove pairs that add up to 13, and kings alone, from the uncovered cards, the top of the stock and the top of the waste. " +
	"The stock may be gone through three times. Clear the pyramid to win."

const pyramidPasses = 3

var pyramidBoard = board{
	1,
	3, 4,
	6, 7, 8,
	10, 11, 12, 13,
	15, 16, 17, 18, 19,
	21, 22, 23, 24, 25, 26,
}

type pyramid struct{}

func (pyramid) deal(deck []card.Card) Layout {
	return Layout{Slots: deck[:SlotCount:SlotCount], Waste: []card.Card{}, Stock: deck[SlotCount:]}
}

func (pyramid) won(p *Position) bool { return p.slotsCleared() }

func (y pyramid) play(p *Position, m Move) error {
	if m == Draw {
		if len(p.Stock) == 0 && p.Recycles == pyramidPasses-1 {
			return errors.New("the stock is empty, and all three passes through it are used")
		}
		return p.drawOrRecycle(1)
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
		if len(p.Stock) == 0 {
			return card.None, errEmptyStock
		}
		return p.Stock[0], nil
	case InWaste:
		if len(p.Waste) == 0 {
			return card.None, errEmptyWaste
		}
		return top(p.Waste), nil
	default:
		return card.None, p.noSuchMove(m)
	}
}

func (pyramid) remove(p *Position, at Place) {
	switch at {
	case Stock:
		p.Stock = p.Stock[1:]
	case Waste:
		p.Waste = p.Waste[:len(p.Waste)-1]
	default:
		p.Slots[at.Index] = card.None
	}
}
